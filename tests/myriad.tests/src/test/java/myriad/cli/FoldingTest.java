package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldingTest {
  private static final Pattern ROW = Pattern.compile("(?m)^ +(\\w+( \\d)? +)?line \\d+  ");
  private static final Pattern FOLD = Pattern.compile("folded \\((\\d+) steps");

  private static final String COUNTER =
      """
      global int x := 0 int y := 0
      thread a runs p()
      procedure p() begin %s end
      invariant low: x < %s
      """;

  @TempDir Path folder;

  private Answer verify(String program, String... options) throws IOException {
    Path file = Files.writeString(folder.resolve("main.myr"), program);
    return (options.length == 0
            ? Myriad.runUntilFound("verify", file)
            : Myriad.runUntilFound("verify", file, options[0]))
        .exits(1);
  }

  /** Checks that every step is shown or counted, and gives the number of those that are shown. */
  private long shownSteps(String program) throws IOException {
    JsonObject trace = verify(program, "--json").firstFailure("low").getAsJsonObject("trace");
    int steps = trace.getAsJsonArray("steps").size();
    assertEquals(steps, ROW.matcher(verify(program, "-sm").out()).results().count());
    String out = verify(program).out();
    long shown = ROW.matcher(out).results().count();
    int folded = FOLD.matcher(out).results().mapToInt(it -> Integer.parseInt(it.group(1))).sum();
    assertEquals(steps, shown + folded, out);
    return shown;
  }

  @Test
  void aLoopKeepsItsFirstTurnAndItsLast() throws IOException {
    verify(COUNTER.formatted("while y < 9 do y := y + 1; endwhile x := 1;", 1))
        .prints(
            """
              It takes 20 steps:
                a  line 3  while y < 9
                   line 3  y := y + 1   y = 1
                ... 7 more turns folded (14 steps; -sm shows all), ending with y = 8
                   line 3  while y < 9
                   line 3  y := y + 1   y = 9
                   line 3  while y < 9
                   line 3  x := 1       x = 1
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while true do x := x + 1; endwhile | 4 | 8
          rules up { x := x + 1; } endrules | 20 | 3
          while true do if x = 6 then y := 1; endif x := x + 1; endwhile | 13 | 13
          while x < 9 do y := 0; while y < 5 do y := y + 1; endwhile x := x + 1; endwhile | 5 | 24
          """)
  void everyStepIsShownOrCounted(String body, int bound, int shown) throws IOException {
    assertEquals(shown, shownSteps(COUNTER.formatted(body, bound)));
  }

  @Test
  void aTurnMayHoldStepsOfOtherThreads() throws IOException {
    String program =
        """
        global int x := 0
        thread a runs p(0) thread b runs p(1)
        procedure p(own: int) begin rules up { await x % 2 = own; x := x + 1; } endrules end
        invariant low: x < 20
        """;
    assertEquals(6, shownSteps(program));
  }

  @Test
  void aLongBlockKeepsWhatFits() throws IOException {
    String block =
        "atomic { a := 1; b := 2; c := 3; d := 4; e := 5; f := 6; g := 7; h := 8; x := x + 1; }";
    String program =
        COUNTER.formatted("skip; " + block, 1).replace("thread a", "thread t")
            + "global int a int b int c int d int e int f int g int h";
    Answer folded =
        verify(program)
            .prints("atomic { a := 1; b := 2; c := 3; ... 6 more }  x = 1, a = 1,")
            .prints("e = 5, ... 3 more\n")
            .prints("f := 6; g := 7; ... 2 more }\n");
    assertFalse(folded.out().substring(folded.out().indexOf("A real run")).contains(block));
    String whole = verify(program, "-sm").prints("is at line 3: " + block).out();
    assertTrue(whole.contains(block + "  x = 1,") && !whole.contains("..."), whole);
    verify(program, "--json").prints(block);
  }
}
