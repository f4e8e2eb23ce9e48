package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A proof that says less than it seems to gets a warning, and no other does. */
class DoubtsTest {
  private static final String MUTEX =
      "\ninvariant mutex(i: tid, j: tid): (@in(i) /\\ @in(j)) -> i = j\n";

  static final String OPPOSITE_ORDER =
      """
      global tlock left := # tlock right := #
      procedure main() begin
        choice left := lock(left, me);
          right := lock(right, me);
        _or_ right := lock(right, me);
          left := lock(left, me);
        endchoice
        :in critical; left := unlock(left); right := unlock(right);
      end"""
          + MUTEX;

  @TempDir private Path folder;

  private List<String> warnings(String program, Object... options) throws IOException {
    Object[] all = Stream.concat(Stream.of(options), Stream.of("--json")).toArray();
    return Myriad.verify(program, folder, all).exits(0).warnings();
  }

  @Test
  void aDeadlockIsShownWithItsRun() throws IOException {
    Myriad.verify(OPPOSITE_ORDER, folder)
        .exits(0)
        .remarks(
            "main.myr:4:5: warning: deadlock: a thread waits here for ever, in a run of 4 steps by 2 threads")
        .prints("Then no thread can move any more.")
        .prints("proved for any number of threads, with 1 warning (");
    JsonObject warning =
        Myriad.verify(OPPOSITE_ORDER, folder, "--json").objects("diagnostics").get(0);
    assertEquals(4, warning.getAsJsonObject("trace").getAsJsonArray("steps").size());
  }

  @Test
  void theWarningsAreTheSameForAnyNumberOfWorkersAndFromTheCache() throws IOException {
    assertEquals(warnings(OPPOSITE_ORDER, "--jobs", 1), warnings(OPPOSITE_ORDER, "--jobs", 3));
    Path file = folder.resolve("cached.myr");
    String program =
        "global bool go := true procedure main() begin %s go; go := false; end invariant t: true";
    for (String word : List.of("assume", "assume", "await", "await")) {
      Files.writeString(file, program.formatted(word));
      Answer answer = Myriad.runCached(folder.resolve("cache"), "verify", file, "--json");
      assertEquals(word.equals("await") ? 1 : 0, answer.warnings().size(), word);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assume ~done; done := true;",
        "atomic { assume ~done; done := true; }",
        "rules once { await ~done; done := true; } endrules",
        "atomic { n := havocLevel(); await n * 3 = 7000 + 2; }",
        "spawn helper(); await done; end procedure helper() begin done := true;"
      })
  void aThreadThatMayRestOrCanMoveIsInNoDeadlock(String body) throws IOException {
    String program =
        "global bool done := false procedure main() int n begin %s end invariant t: true";
    assertEquals(List.of(), warnings(program.formatted(body)));
  }

  @ParameterizedTest
  @CsvSource({"turns > 3, 0", "go, 1"})
  void ghostCodeThatRunsDuringAWaitMayEndIt(String awaited, int deadlocks) throws IOException {
    String program =
        """
        global ghost int turns := 0 bool go := false
        procedure main() begin await %s $ turns := turns + 1; $ end
        invariant t: true
        """;
    assertEquals(deadlocks, warnings(program.formatted(awaited)).size());
  }

  @Test
  void createdThreadsDeadlock() throws IOException {
    String program =
        """
        global bool free := true
        threads run boss()
        procedure boss() begin spawn worker(); spawn worker(); end
        procedure worker() begin atomic { await free; free := false; } end
        invariant t: true
        """;
    List<String> expected =
        List.of("4: deadlock: a thread waits here for ever, in a run of 3 steps by 3 threads");
    assertEquals(expected, warnings(program));
    assertEquals(expected, warnings(program, "--threads", 5));
  }

  @Test
  void threePhilosophersDeadlock() throws IOException {
    List<String> warnings =
        warnings(
            """
            global lockarr forks := #
            thread a runs dine(0, 1) thread b runs dine(1, 2) thread c runs dine(2, 0)
            procedure dine(x: int, y: int) begin
              forks[x] := lock(forks[x], me); await forks[y].lockid = #;
            end
            invariant t: true
            """,
            "--method",
            "induction");
    assertTrue(warnings.get(0).startsWith("4: deadlock"), warnings.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "global bool on := false | if on then | on := false;",
        "global int n := 0       | if n < 0 then | n := n + 1;",
        "type C = {r, g, b} global C c := r | if c = b then | if c = r then c := g; else c := r; endif"
      })
  void aStatementThatNoRunReaches(String globals, String test, String other) throws IOException {
    String program =
        "%s procedure main() begin while true do %s %s\nskip; skip; endif endwhile end invariant t: true";
    assertEquals(
        List.of("2: no run reaches this statement"),
        warnings(program.formatted(globals, other, test)));
  }

  @Test
  void oneThatOnlyALongRunReachesGetsNoWarning() throws IOException {
    assertEquals(
        List.of(),
        warnings(
            """
            global int n := 0
            procedure main() begin
              while true do n := n + 1; if n > 1000000 then :far skip; endif endwhile
            end
            invariant counts: n >= 0
            invariant late: n > 5000 -> n > 1
            """));
  }

  @Test
  void aRuleThatCannotFireAndAPremiseThatNeverHolds() throws IOException {
    assertEquals(
        List.of(
            "6: this rule can never fire",
            "9: the left side of this implication can never hold, so it claims nothing"),
        warnings(
            """
            type S = {idle, asking, served}
            procedure main() S s := idle begin
              rules
                ask { await s = idle; s := asking; }
                quit { await s = asking; s := idle; }
                serve { rendezvous j != me { await s(j) = served; s := served; } }
              endrules
            end
            invariant one(i: tid, j: tid): (s(i) = served /\\ s(j) = served) -> i = j
            """));
  }

  @Test
  void aPremiseOfOnePartIsToldApartAndInferenceHasNoneInDoubt() throws IOException {
    String program =
        """
    global int n := 0
    procedure main() begin :adding n := n + 1; end
    invariant %s(i: tid): @adding(i) -> (n >= 0 /\\ (n < 0 -> n = 7))
    invariant natural: n >= 0
    """;
    assertEquals(
        List.of("3: the left side of an implication in this formula can never hold"),
        warnings(program.formatted("mine")));
    assertEquals(List.of(), warnings(program.formatted("inferred2")));
  }

  @Test
  void aRuleOfANetThatLacksTokens() throws IOException {
    assertEquals(
        List.of("4: this rule can never fire"),
        warnings(
            """
            net place a := 1 place b := 0 place c := 0
            rule forth { a := a - 1; b := b + 1; }
            rule back { b := b - 1; a := a + 1; }
            rule both { a := a - 1; b := b - 1; c := c + 1; }
            invariant few: c <= 1
            """));
  }

  @Test
  void premisesThatExcludeEachOtherAreTheClaim() throws IOException {
    assertEquals(
        List.of(),
        warnings(
            """
            global bool taken := false
            procedure main() begin
              atomic { await ~taken; taken := true; } :a skip; :b skip; taken := false;
              if taken /\\ ~taken then assert false; endif
            end
            invariant apart(i: tid, j: tid): (@a(i) /\\ @b(j)) -> i = j
            """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "global tid a assume forall j: j = a | 2 threads",
        "global tid a tid b assume a != b | 1 thread",
        "global tid a tid b tid c assume forall j: j = a \\/ j = b \\/ j = c | 4 threads",
        "assume forall i: forall j != i: mine(i) != mine(j) | 3 threads"
      })
  void assumptionsThatLeaveOnlySomeNumbersOfThreads(String start, String missing)
      throws IOException {
    Myriad.verify(start + " procedure main() bool mine begin skip; end invariant t: true", folder)
        .exits(0)
        .remarks("this leaves no initial state with " + missing + ",")
        .prints("proved for the numbers of threads that the assumptions allow, with 1 warning");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "global tid a assume forall j: mine(j) = (j = a) threads run p()+ | any number of threads",
        "threads run p() p()+    | any number of threads",
        "threads run p() p()     | 2 threads",
        "assume exists j: mine(j) threads run p() p() | 2 threads",
        "threads run (p() p())+  | the numbers of threads that the pattern allows"
      })
  void theSummarySaysWhichNumbersAreCovered(String start, String scope) throws IOException {
    Myriad.verify(start + " procedure p() bool mine begin skip; end invariant t: true", folder)
        .exits(0)
        .prints("proved for " + scope + " (");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@ask(k) -> <> @in(k)       | in the first state only",
        "~@in(k)                    | speaks only of the first state",
        "[] (@no(k) -> <> @in(k))   | can never hold",
        "[] (@ask(k) -> <> @in(k))  |",
        "n > 0 -> <> @in(k)         |",
        "@1(k) -> <> @in(k)         |"
      })
  void aTemporalPropertyThatSaysLittle(String formula, String words) throws IOException {
    String program =
        """
        global int n >= 0
        procedure main() begin skip; :ask skip; :in skip; if n < 0 then :no assert false; endif end
        property p(k: tid): %s
        """;
    List<String> warnings = Myriad.verify(program.formatted(formula), folder, "--json").warnings();
    assertEquals(words == null ? 0 : 1, warnings.size(), warnings.toString());
    assertTrue(
        warnings.stream().allMatch(it -> it.startsWith("3: ") && it.contains(words)),
        warnings.toString());
  }

  @Test
  void anAssumptionLimitsTheStartOfAProgramThatCreatesThreads() throws IOException {
    Myriad.verify(
            """
            global tid owner
            threads run work()+
            assume forall j: j = owner
            procedure work() begin :in critical; spawn log(); end
            procedure log() begin skip; end"""
                + MUTEX,
            folder)
        .exits(0)
        .remarks("this leaves no initial state with 2 threads, so no run starts with that number")
        .prints("proved for the numbers of threads that the assumptions allow, with 1 warning");
  }

  @Test
  void aLookThatRunsOutOfTimeDoesNotWidenTheSummary() throws IOException {
    String slow =
        IntStream.range(0, 25).mapToObj("forall j%d: "::formatted).collect(Collectors.joining());
    String program =
        """
        global int x := 0 tid a tid b tid c
        assume forall j: j = a \\/ j = b \\/ j = c
        procedure main() begin await %s x = 0; end
        invariant t: x = 0
        """;
    Myriad.verify(program.formatted(slow), folder, "--timeout", 3)
        .exits(0)
        .prints("proved for the numbers of threads that the assumptions allow");
  }

  @Test
  void aClaimAboutAGlobalThatALocalHides() throws IOException {
    assertEquals(
        List.of(
            "2: this is the global 'n', which a local hides in 'main'; rename one, or write 'main::n(i)' for the local"),
        warnings(
            "global int n := 0 procedure main() int n begin n := 1; end\ninvariant zero: n = 0 /\\ n < 1"));
  }

  @Test
  void aProgramWithoutAClaim() throws IOException {
    Myriad.verify("procedure main() begin skip; end", folder)
        .exits(0)
        .remarks("warning: the program has no invariant, assertion or property")
        .prints("proved for any number of threads, but only faults were excluded, with 1 warning");
  }
}
