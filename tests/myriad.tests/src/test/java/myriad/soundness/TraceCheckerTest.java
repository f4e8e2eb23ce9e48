package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.task.Task;
import myriad.engine.traces.check.Checker;
import myriad.engine.traces.check.LocationVector;
import myriad.engine.traces.check.ThreadSet;
import myriad.engine.traces.check.TraceCertificate;
import myriad.engine.traces.check.TraceCertificate.Move;
import myriad.engine.traces.check.TraceCertificate.Triple;
import myriad.engine.work.SolverContext;
import myriad.lang.Tasks;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checker accepts a right certificate, and nothing that is one change away from it. */
class TraceCheckerTest {
  private static final String PROGRAM =
      """
      global int x := 0
      thread a runs raise()
      thread b runs look()
      procedure raise() begin x := x + 1; end
      procedure look() begin assert x > -1; end
      invariant large: x > -5
      """;
  private static final int STOPPED = 3;
  private static final Term NATURAL =
      Terms.apply(Op.LESS_EQUAL, Terms.ZERO, Terms.own(Variable.global("x", Sort.INT)));

  @TempDir private Path folder;

  /** Checks the certificate which says that x is never negative, after a change to it. */
  private Optional<String> flaw(String program, Consumer<TraceCertificate> change)
      throws IOException {
    Task task = Tasks.of(program, folder);
    FiniteInstance subject =
        new FiniteInstance(task.system(), task.invariants(), task.threads(), 2);
    LocationVector start = ThreadSet.of(task.system().threadSetup(), 2).start();
    BitSet natural = BitSet.valueOf(new long[] {1});
    Map<LocationVector, List<BitSet>> points = new HashMap<>();
    for (LocationVector at : List.of(start, start.with(1, STOPPED))) {
      points.put(at, List.of(natural));
      points.put(at.with(2, STOPPED), List.of(natural));
    }
    Map<Move, List<Triple>> triples = new HashMap<>();
    triples.put(new Move(1, subject.stepsAt(1).get(0)), List.of(new Triple(List.of(natural), 0)));
    TraceCertificate certificate = new TraceCertificate(List.of(NATURAL), natural, triples, points);
    change.accept(certificate);
    Property assertion = Property.assertion(task.system().statements().get(1), task.threads());
    try (SolverContext smt = SolverContext.open(Levels.of(task.terms()), task.threads())) {
      return Checker.flaw(smt, subject, Set.of(assertion), certificate);
    }
  }

  @Test
  void aRightCertificateIsAccepted() throws IOException {
    assertEquals(Optional.empty(), flaw(PROGRAM, certificate -> {}));
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource({
    "x := 0,     x := -1,    its start",
    "x := x + 1, x := x - 1, a triple",
    "x > -1,     x > 0,      a claim",
    "x > -5,     x = 0,      a claim"
  })
  void itProvesNoOtherProgram(String right, String wrong, String flaw) throws IOException {
    assertTrue(
        flaw(PROGRAM.replace(right, wrong), certificate -> {}).orElseThrow().startsWith(flaw));
  }

  @Test
  void noTripleMayBeMissing() throws IOException {
    assertEquals(
        Optional.of("it does not cover every interleaving"),
        flaw(PROGRAM, certificate -> certificate.triples().clear()));
  }

  @Test
  void noOrderOfDependentStepsMayBeSkipped() throws IOException {
    assertEquals(
        Optional.of("it does not cover every interleaving"),
        flaw(
            PROGRAM,
            certificate ->
                certificate
                    .points()
                    .keySet()
                    .removeIf(at -> at.of(1) == 1 && at.of(2) == STOPPED)));
  }
}
