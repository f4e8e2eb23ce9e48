package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input that swells past all bounds ends with the budget, and without an internal error. */
class BudgetTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @Timeout(60)
  @CsvSource(
      delimiter = '|',
      value = {
        "int x := 0       | x := x + x;                    | property p(k: tid): <> [] @done(k)",
        "int x := 2       | x := x * x;                    | invariant a: x < 5",
        "tidSet s tidSet u | s := tunion(s, tintr(s, u));  | invariant a(i: tid): tin(i, s)",
        "bool b bool c    | b := (b = c) \\/ (b /\\ ~c);   | invariant a(i: tid): @done(i) -> b"
      })
  void aBlockThatDoublesATerm(String globals, String statement, String claim) throws IOException {
    String program =
        "global %s procedure main() begin atomic { %s await true; } :done end %s"
            .formatted(globals, statement.repeat(40), claim);
    Answer answer = Myriad.verify(program, folder, "--timeout", 1);
    assertTrue(answer.exit() == 1 || answer.exit() == 3, answer.out() + answer.err());
  }

  @Test
  void aProductOfEndlesslyManyFactorsIsNotGivenToTheSolver() throws IOException {
    String program =
        "global int x := 1 procedure main() begin atomic { %s } end invariant a: x < 5";
    Myriad.verify(program.formatted("x := x * x;".repeat(40)), folder, "--method", "induction")
        .exits(3)
        .prints("a product has too many factors");
  }

  @Test
  void aMethodThatIsSkippedSaysWhy() throws IOException {
    Myriad.verify(
            """
            global int n := 0 int sum := 0 set[int] seen := {}
            procedure main()
            begin atomic { sum := sum + 2 * n + 1; n := n + 1; seen := seen + {n}; } end
            invariant noSquare: sum != 1000003
            """,
            folder,
            "--timeout",
            4)
        .exits(1)
        .prints("note: The method of views was skipped at line 1: views need finite data");
  }

  @Test
  void besideAGraphANoteNamesTheOption() {
    Myriad.run("verify", Myriad.sample("too-weak")).exits(1).prints("add --method infer");
  }
}
