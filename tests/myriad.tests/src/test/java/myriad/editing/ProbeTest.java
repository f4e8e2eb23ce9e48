package myriad.editing;

import java.util.OptionalInt;
import myriad.engine.result.Failure;
import myriad.lang.Request;
import myriad.lang.ide.edit.FormulaProbe;
import myriad.lang.ide.proof.Proof;
import myriad.logic.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbeTest extends EditingCase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          n + 1 | Int[value=9]
          step(t1) + step | Int[value=2]
          @1(i) | Bool[value=false]
          me = t1 /\\ i = t1 | Bool[value=true]
          n / 0 | Undefined
          n + nn | Region[start=4, end=6], message='nn' is not declared
          n + | expected an expression
          """)
  void evaluatesInTheStateOfAFailure(String text, String expected) {
    Proof proof =
        editor
            .open(
                """
                global int n := 7
                procedure main() int step := 1 begin n := n + step; end
                invariant one(i: tid): step(i) = 1
                invariant same(i: tid): n = 7 /\\ (@1(i) \\/ n < 8)
                """)
            .verify(Request.Settings.of(OptionalInt.of(1)));
    Failure failure =
        proof.report().orElseThrow().results().stream()
            .flatMap(result -> result.failures().stream())
            .filter(each -> each.claimSpan().text().contains("@1"))
            .findFirst()
            .orElseThrow();
    FormulaProbe.Answer answer =
        new FormulaProbe(proof.run())
            .evaluate(text, failure.trace().end(), failure.witness(), new Value.Tid(1));
    assertHolds(expected, answer.toString());
  }
}
