package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import myriad.lang.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoverTest extends EditingCase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          ‸count > 0 ¦ int count | A global. | How many have come.
          tin(i, ‸inside) ¦ ghost tidSet inside | A ghost global.
          ‸place(i) = null ¦ addr place | A parameter of visit. Each thread has its own.
          nothing = ‸node(i) ¦ addr node | A local of main. Each thread has its own.
          ‸tin(i, inside) ¦ tin(x: tid, s: set[tid]): bool | Whether x is a member of s.
          head->‸data = lowestElem ¦ data: elem | The element that the cell holds.
          head = ‸null ¦ null: addr | The address of no cell,
          open ‸-> open ¦ -> | Implies.
          @‸start(i) ¦ Statements 1 to 2, on lines 12 to 13.
          @‸done(i) ¦ :done count := count + 1 | Statement 3, on line 15.
          @‸2(i) ¦ call visit(node) | Statement 2, on line 13.
          open graph => a [‸4: a] ¦ key := place->data | Statement 4, on line 20.
          ‸visit::key(i) = lowestElem ¦ procedure visit(place: addr)
          """)
  void saysWhatAWordIs(String formula, String expected) {
    assertHolds(expected, editor.after("invariant a(i: tid): " + formula).hover());
  }

  @Test
  void eachInvariantOfAProcedureShowsTheStatusOfThemAll() {
    editor
        .open(
            "procedure main() int n := 0 begin invariant n = 0; n := 1; ‸invariant n = 1; skip; end")
        .verify(Request.Settings.DEFAULT);
    assertHolds("in-main is proved", editor.hover());
  }

  @Test
  void aClaimShowsItsStatusOnlyForTheTextThatWasVerified() {
    String text =
        "global int n := 0\nprocedure main() begin n := n + 1; end\ninvariant ‸up: n >= 0";
    editor.open(text).verify(Request.Settings.DEFAULT);
    assertEquals("invariant up | up is proved for any number of threads.", editor.hover());
    assertHolds("changed since it was verified", editor.open(text.replace("+", "-")).hover());
  }
}
