package myriad.cli;

import static myriad.cli.Myriad.runWithoutSearch;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What induction alone says of small programs at the edges of the method. */
class InductionTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int n      int x := 10 / n  |                       | violated",
        "int n > 0  int x := 10 / n  |                       | proved",
        "intSet s                    | int m := setIntMin(s) | violated",
        "intSet s := isingle(3)      | int m := setIntMin(s) | proved"
      })
  void anUndefinedInitialValueIsAFault(String globals, String local, String status)
      throws IOException {
    String locals = local == null ? "" : local;
    Answer answer = verify("global %s procedure main() %s begin skip; end", globals, locals);
    assertStatus(status, answer, "no-fault");
  }

  @ParameterizedTest
  @CsvSource({
    "'int n int x := 0', int x := x + n",
    "'int n int a := b + n int b := a', int x",
    "'int n', int x := y + n int y := z int z := x"
  })
  void aCircularInitialValueIsRefused(String globals, String locals) throws IOException {
    verify("global %s procedure main() %s begin skip; end invariant c: n = 0", globals, locals)
        .exits(2)
        .prints("depends on itself");
  }

  @Test
  void aOneThreadProofAboutTwoThreadsGetsAWarning() throws IOException {
    verify(
            """
            procedure main() begin :inside critical; end
            invariant alone(i: tid, j: tid): (@inside(i) /\\ @inside(j)) -> i = j
            graph -> alone
            """)
        .exits(0)
        .prints("relates several threads");
  }

  @Test
  void anInitialValueRulesOutNoState() throws IOException {
    Answer answer =
        verify("global int n int x := 10 / n procedure main() begin skip; end invariant c: n != 0");
    assertStatus("violated", answer, "c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "       { p->next := null; await p != null; } | proved",
        "atomic { await p != null; p->next := null; } | proved",
        "atomic { p->next := null; await p != null; } | failed"
      })
  void aBlockFaultsInTheOrderInWhichItRuns(String block, String status) throws IOException {
    assertStatus(status, verify("global addr p procedure main() begin %s end", block), "no-fault");
  }

  @Test
  void aMaskedRegionTellsTheLevelsOfACellApart() throws IOException {
    Answer answer =
        verify(
            """
            global addr node ghost mrgn held := mrempty
            assume node != null
            procedure main() int l
            begin
              l := havocLevel();
              node->lock[l] $ held := mrunion(held, mrsingle((node, l))); $
              :inside node->unlock[l] $ held := mrdiff(held, mrsingle((node, l))); $
            end
            invariant owns(i: tid):
              node != null
              @inside(i) -> (node->lockid[l(i)] = i /\\ mrin((node, l(i)), held))
            invariant locked(a: addr, n: int): mrin((a, n), held) -> a->lockid[n] != #
            invariant oneLevel(i: tid, n: int):
              (@inside(i) /\\ n != l(i)) -> mrdisjoint(held, mrsingle((node, n)))
            """);
    assertStatus("proved", answer, "owns");
    assertStatus("proved", answer, "locked");
    assertStatus("proved", answer, "no-fault");
    assertStatus("failed", answer, "oneLevel");
  }

  @ParameterizedTest
  @CsvSource({"1, proved", "2, failed"})
  void aVariableThatAnEquationFixesIsInstantiatedThere(int stride, String status)
      throws IOException {
    Answer answer =
        verify(
            """
            global addrarr line int at := 0 int last := 0 addr p
            assume p = line[0]
            procedure main() begin { await at < last; p := p->next; at := at + %d; last := 0; } end
            invariant linked(n: int, m: int):
              (0 <= n /\\ m = n + 1 /\\ m <= last) -> line[n]->next = line[m]
            invariant follows: 0 <= at /\\ p = line[at]
            """,
            stride);
    assertStatus("proved", answer, "linked");
    assertStatus(status, answer, "follows");
  }

  @Test
  void anAxiomMayNotLeanOnTheProgram() throws IOException {
    Answer answer =
        verify(
            """
            assume hashCode(lowestElem) = 7
            procedure main() begin skip; end
            axiom seven: hashCode(lowestElem) = 7
            """);
    assertStatus("failed", answer, "seven");
  }

  @Test
  void aModelHasRoomForAllThatTheProgramNames() throws IOException {
    StringBuilder globals = new StringBuilder("intSet s elem e0");
    StringBuilder facts = new StringBuilder("true");
    for (int i = 1; i <= 20; i++) {
      globals.append(" elem e%d".formatted(i));
      facts.append(" /\\ iin(%d, s) /\\ e%d < e%d".formatted(i, i - 1, i));
    }
    Answer answer =
        verify("global %s assume %s procedure main() begin assert iin(0, s); end", globals, facts);
    assertStatus("proved", answer, "initial-state");
  }

  @Test
  void aProofMayUseTheProvedPartOfAFailedInvariant() throws IOException {
    Answer answer =
        verify(
            """
            global int x := 0 int y := 0
            procedure main() begin x := x + 1; y := x; end
            invariant mixed:
              x >= 0
              x <= 5
            invariant copy: y >= 0
            """);
    assertStatus("failed", answer, "mixed");
    assertStatus("proved", answer, "copy");
    assertEquals("[\"line 4 of mixed\"]", answer.property("copy").get("uses").toString());
  }

  @Test
  void whatLeansOnAnUndecidedClaimIsUnknownAndNotBlocked() throws IOException {
    Answer answer =
        verify(
            """
            global int x := 0 int y := 0
            procedure main() begin y := x; x := 0; end
            invariant crowd(a: tid, b: tid, c: tid, d: tid, e: tid, f: tid, g: tid, h: tid, i: tid):
              (a = b /\\ b = c /\\ c = d /\\ d = e /\\ e = f /\\ f = g /\\ g = h /\\ h = i) -> x = 0
            invariant copy: y = 0
            """);
    answer.exits(3);
    assertStatus("unknown", answer, "crowd");
    assertStatus("unknown", answer, "copy");
    assertTrue(answer.property("copy").get("reason").getAsString().contains("crowd"));
  }

  private Answer verify(String text, Object... parts) throws IOException {
    Path file = Files.writeString(folder.resolve("program.myr"), text.formatted(parts));
    return runWithoutSearch("verify", file, "--json");
  }

  private static void assertStatus(String expected, Answer answer, String property) {
    assertEquals(expected, answer.property(property).get("status").getAsString(), answer.out());
  }
}
