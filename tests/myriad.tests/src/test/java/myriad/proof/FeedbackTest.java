package myriad.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.lang.Request;
import myriad.lang.ide.proof.Approach;
import myriad.lang.ide.proof.Mark;
import myriad.lang.ide.proof.Marks;
import myriad.lang.ide.proof.Problem;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofService;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.ide.proof.Row;
import myriad.lang.ide.proof.Rows;
import myriad.lang.ide.proof.Standing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the list of problems, the margin and the tree say of real results. */
class FeedbackTest {
  private static final String PROGRAM =
      """
      global int n := 0  int m := 0
      procedure main()
      begin
        n := n + 1;
        m := m + n;
        n := n - m;
      end
      """;
  private static final String PROVED =
      PROGRAM.replace("n - m", "n + m") + "invariant first: n >= 0\ninvariant second: m >= 0\n";
  private static final Duration NO_SEARCH = Duration.ZERO;
  private static final Duration SEARCH = Duration.ofSeconds(30);

  @TempDir private Path folder;

  @Test
  void aViolationIsOneRunHoweverManyConditionsFail() throws Exception {
    Proof proof = verify(PROGRAM + "invariant small: n + m < 1\n", SEARCH);

    assertEquals(List.of("ERROR n := n + 1", "ERROR n + m < 1"), problems(proof));
    assertTrue(proof.problems().stream().allMatch(it -> it.failure().orElseThrow().reachable()));
    assertTrue(proof.failures().count() > 1);
  }

  @Test
  void besideAViolationAFailedInductionIsOneWarning() throws Exception {
    String claims = "invariant zero: n = 0\ninvariant far: m != 1000\n";

    Proof proof =
        verify(
            PROGRAM.replace("n := n - m", "m := m + 2").replace("m + n", "m + 1") + claims, SEARCH);

    assertEquals(List.of("ERROR n := n + 1", "ERROR n = 0", "WARNING m != 1000"), problems(proof));
  }

  @Test
  void aFailedInductionMarksEachStatementAndItsClauseOnce() throws Exception {
    Proof proof = verify(PROGRAM + "invariant odd: n != 1000\n", NO_SEARCH);

    assertEquals(
        List.of("ERROR n := n + 1", "ERROR n != 1000", "ERROR n := n - m"), problems(proof));
    assertEquals(
        List.of(Standing.FAILED, Standing.PROVED, Standing.FAILED, Standing.FAILED),
        standings(proof, Optional.empty()));
  }

  @Test
  void eachRuleThatFailsHasASignAndSoHasTheirStatement() throws Exception {
    String rules =
        """
        global int n := 0
        procedure main() begin
          rules up { n := n + 2; } stay { n := n; } down { n := n - 3; } endrules
        end
        invariant low: n < 1000
        invariant high: n > -1000
        """;

    Proof proof = verify(rules, NO_SEARCH);

    assertEquals(
        List.of("rules", "up", "down", "low", "high"),
        Marks.of(file(), List.of(proof), path -> Optional.empty()).stream()
            .filter(mark -> mark.standing() == Standing.FAILED)
            .sorted(Comparator.comparingInt(mark -> mark.span().offset()))
            .map(mark -> mark.span().text())
            .toList());
  }

  @Test
  void whatLeansOnAFailedClaimIsNotGreen() throws Exception {
    Proof proof =
        verify(PROGRAM + "invariant first: n >= 0\ninvariant second: m >= 0\n", NO_SEARCH);

    assertEquals(
        List.of(
            Standing.PROVED, Standing.UNKNOWN, Standing.FAILED, Standing.FAILED, Standing.UNKNOWN),
        standings(proof, Optional.empty()));
  }

  @Test
  void nothingIsGreenWithoutAnInitialState() throws Exception {
    Proof proof = verify(PROGRAM + "assume n = 1\ninvariant any: n = 7\n", NO_SEARCH);

    assertEquals(
        List.of(Standing.UNKNOWN, Standing.UNKNOWN, Standing.UNKNOWN, Standing.FAILED),
        standings(proof, Optional.empty()));
  }

  @Test
  void greenIsOnlyForTheTextThatWasProved() throws Exception {
    Proof proof = verify(PROVED, NO_SEARCH);

    assertEquals(Set.of(Standing.PROVED), Set.copyOf(standings(proof, Optional.of(PROVED))));
    assertEquals(
        Set.of(Standing.OUT_OF_DATE), Set.copyOf(standings(proof, Optional.of(PROVED + " "))));
    assertEquals(Set.of(Standing.OUT_OF_DATE), standingsIn(Rows.of(proof).outOfDate()));
  }

  @Test
  void aRunWithoutResultsIsRunningOrUnknownEverywhere() throws Exception {
    Proof done = verify(PROVED, NO_SEARCH);
    Proof waiting = new Proof(done.request(), done.run(), new ProofStage.Proving(List.of()));
    Proof stopped =
        new Proof(done.request(), done.run(), new ProofStage.Abandoned("it was stopped"));

    assertEquals(Set.of(Standing.RUNNING), Set.copyOf(standings(waiting, Optional.empty())));
    assertEquals(Set.of(Standing.RUNNING), standingsIn(Rows.of(waiting)));
    assertEquals(Set.of(Standing.UNKNOWN), Set.copyOf(standings(stopped, Optional.empty())));
    assertEquals(Set.of(Standing.UNKNOWN), standingsIn(Rows.of(stopped)));
  }

  @Test
  void aFailureShowsEverywhereBeforeTheRunHasEnded() throws Exception {
    Proof done = verify(PROGRAM + "invariant odd: n != 1000\n", NO_SEARCH);
    ProofStage early = new ProofStage.Proving(done.failures().limit(1).toList());

    Proof hopeful = new Proof(done.request(), done.run(), early);
    Proof proof =
        new Proof(
            done.request(),
            done.run(),
            new Approach(Optional.of(Method.INDUCTION), Optional.empty(), false),
            early);

    assertEquals(
        List.of(Problem.Role.PENDING), hopeful.problems().stream().map(Problem::role).toList());
    assertEquals(Set.of(Standing.RUNNING), standingsIn(Rows.of(hopeful)));

    assertEquals(List.of("ERROR n := n + 1", "ERROR n != 1000"), problems(proof));
    assertEquals(
        List.of(Standing.FAILED, Standing.RUNNING, Standing.RUNNING, Standing.RUNNING),
        standings(proof, Optional.empty()));
    assertEquals(Set.of(Standing.FAILED, Standing.RUNNING), standingsIn(Rows.of(proof)));
  }

  @Test
  void theTreeSaysWhatEachConditionUsed() throws Exception {
    Row run = Rows.of(verify(PROVED, NO_SEARCH));

    Row statement = child(child(run, "second"), "2: m := m + n");
    Row condition = child(statement, "m >= 0");

    assertEquals("proved", condition.verdict().orElseThrow().status());
    assertEquals("uses first", condition.detail());
    assertEquals(9, condition.span().orElseThrow().line());
  }

  @Test
  void theTreeLeadsToEachCounterModelAndKeepsTheNotes() throws Exception {
    Proof proof = verify(PROGRAM + "invariant odd: n != 1000\n", NO_SEARCH);
    Report noted = proof.report().orElseThrow().noting("A note.");

    Row run = Rows.of(new Proof(proof.request(), proof.run(), new ProofStage.Searching(noted)));

    assertEquals(3, child(child(run, "odd"), "3: n := n - m").failure().orElseThrow().statement());
    assertEquals(Optional.empty(), child(run, "A note.").verdict());
  }

  @Test
  void whatIsStillBeingDecidedIsNoProblemYet() throws Exception {
    Proof proof = verify(PROVED, NO_SEARCH);
    Cancellation cancelled = new Cancellation();
    cancelled.request();
    Report open;
    try (Verifier verifier = new LocalVerifier()) {
      Options options = new Options(1, Duration.ofSeconds(60), NO_SEARCH);
      open =
          verifier.verify(
              proof.run().task().orElseThrow(), options, Verifier.Listener.NONE, cancelled);
    }

    Proof pending = new Proof(proof.request(), proof.run(), new ProofStage.Searching(open));
    Proof ended = new Proof(proof.request(), proof.run(), new ProofStage.Done(open, Duration.ZERO));

    assertEquals(List.of(), problems(pending));
    assertTrue(problems(ended).contains("WARNING first"), problems(ended)::toString);
  }

  private Path file() {
    return folder.resolve("sums.myr");
  }

  private Proof verify(String text, Duration search) throws Exception {
    Files.writeString(file(), text);
    Options options = new Options(1, Duration.ofSeconds(60), search);
    Options chosen = search.isZero() ? options.only(Method.INDUCTION) : options;
    try (ProofService service = new ProofService(new LocalVerifier(), () -> chosen, () -> {})) {
      service.update(new Request.Myr(file(), Request.Settings.DEFAULT), Set.of());
      assertTrue(service.awaitIdle(options.budget()));
      return service.proofs().get(0);
    }
  }

  private static List<String> problems(Proof proof) {
    return proof.problems().stream().map(it -> it.severity() + " " + it.span().text()).toList();
  }

  /** From the top of the file to its bottom. */
  private List<Standing> standings(Proof proof, Optional<String> onScreen) {
    return Marks.of(file(), List.of(proof), path -> onScreen).stream()
        .sorted(Comparator.comparingInt(mark -> mark.span().offset()))
        .map(Mark::standing)
        .toList();
  }

  private static Set<Standing> standingsIn(Row row) {
    return Stream.concat(
            row.verdict().map(Row.Verdict::standing).stream(),
            row.children().stream().flatMap(child -> standingsIn(child).stream()))
        .collect(Collectors.toSet());
  }

  private static Row child(Row row, String label) {
    return row.children().stream()
        .filter(child -> child.label().equals(label))
        .findAny()
        .orElseThrow(() -> new AssertionError(label + " is not in " + row));
  }
}
