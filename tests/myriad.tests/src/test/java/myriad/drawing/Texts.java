package myriad.drawing;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sheets;

/** Texts to draw on, with comments in awkward places. */
final class Texts {
  static final String MYR =
      """
      global
        int count := 0
        bool busy
      procedure main()
      begin
        while true do
          count := count + 1;
        endwhile
      end
      property rests(k: tid): [] <> ~busy
      diagram d: // its proof
        Nodes:
          idle { count >= 0 /\\ // never negative
                 ~busy },
          work { busy } // works
        // one for each thread
        Boxes:
          { b[t]: work }
        Initial: idle
        Edges:
          idle -{2(k)}-> work Good;
          [work --> work] Bad;
          work --> idle; // back
        Acceptance:
          << [count] >>
      invariant natural: count >= 0
      invariant sane: count > -1
      invariant small: count < 9
      graph
        => natural
        natural => small [2: sane] // leans
      """;

  static final String PVD =
      """
      Diagram[leap] // déjà vu
      Nodes: a { @1(k). }, // first
      \tb, c { // third
      \t@2(k). }
      Boxes: {box[t]:b, // in it
             c}
      Initial: a
      Edges: a -{1(k)}-> b; a --> b;
             [b // on the way
              --> c];
             b --> a;
      Acceptance: <<Bad:{(a,b,any),(b,c,pres)}; // they fall
        Good:{(b,a,any), (a,a,any), // they may rise
        }; [(count, less_op)] >> // the end""";

  private static final Sheets SHEETS = new Sheets();

  private Texts() {}

  static Sheet sheet(String name, String text) {
    Path file = Path.of("no such folder", name).toAbsolutePath();
    return SHEETS.read(file, Map.of(file, text), List.of());
  }

  static Sheet after(Sheet sheet, String sketch, Operation... operations) {
    EditOutcome outcome = sheet.apply(sketch, List.of(operations));
    return assertInstanceOf(EditOutcome.Accepted.class, outcome, outcome::toString).sheet();
  }
}
