package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import myriad.engine.task.Threads;
import myriad.engine.work.SolverContext;
import myriad.logic.Sort;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Type;
import myriad.smt.solver.ModelBounds;
import myriad.smt.solver.ModelFinder;
import myriad.smt.solver.Prover;

/** Holds the prover and the finite search to what is known to be true of one state. */
final class Referee implements AutoCloseable {
  private static final Duration AMPLE = Duration.ofMinutes(1);

  /** A contradiction in so small a state shows at once, and where there is none it tries on. */
  static final Prover.Effort PATIENT = new Prover.Patient(Duration.ofMillis(60), true);

  private final Descriptions descriptions;
  private final SolverContext smt;

  Referee(Descriptions descriptions, boolean fixesThreads) {
    this.descriptions = descriptions;
    Threads threads = Threads.exactly(descriptions.universe().threads());
    smt = SolverContext.open(descriptions.levels(), fixesThreads ? threads : Threads.ANY);
  }

  Vocabulary vocabulary() {
    return smt.vocabulary();
  }

  /** The state in which the names of the descriptions have their meaning. */
  SymbolicState withNames(SymbolicState state) {
    SymbolicState named = state;
    for (Map.Entry<Variable, Value> name : descriptions.names().entrySet()) {
      named = named.bind(name.getKey(), constant(name.getKey().sort(), name.getValue()));
    }
    return named;
  }

  /**
   * Checks a fact that is true of the one state that a premise describes.
   *
   * @param subject says what the case is, should it fail
   */
  void check(Expr premise, Expr fact, Supplier<String> subject) {
    Expr falsehood = smt.exprs().not(fact);
    checkProver(new Prover.Quick(), premise, fact, subject);
    assertFalse(
        hasModel(premise, falsehood), () -> "the search has a model against " + subject.get());
    assertTrue(hasModel(premise, fact), () -> "the search has no model of " + subject.get());
  }

  /** Checks only that a prover does not refute a fact of the state. */
  void checkProver(Prover.Effort effort, Expr premise, Expr fact, Supplier<String> subject) {
    try (Prover prover = new Prover(smt.z3(), effort)) {
      prover.assume(withNames(new SymbolicState(vocabulary())).holds(descriptions.census()));
      prover.assume(premise);
      assertFalse(
          prover.prove(fact, smt.exprs().truth(false)) instanceof Prover.Proved,
          () -> "the prover proves the opposite of " + subject.get());
    }
  }

  private boolean hasModel(Expr premise, Expr formula) {
    Universe universe = descriptions.universe();
    ModelBounds bounds =
        new ModelBounds(
            universe.threads(), universe.addresses(), universe.elements(), RandomStates.INTEGERS);
    return new ModelFinder(smt.z3(), vocabulary(), smt.exprs().and(premise, formula))
        .find(bounds, AMPLE, List.of(), reader -> true)
        .isPresent();
  }

  private Expr constant(Sort sort, Value value) {
    if (value instanceof Value.Tid thread) {
      return vocabulary().thread(thread.index());
    } else if (value instanceof Value.Addr address) {
      return vocabulary().address(address.index());
    }
    int rank = ((Value.Elem) value).rank();
    int count = descriptions.universe().elements();
    return sort == Sort.ELEM
        ? vocabulary().element(rank, count)
        : vocabulary().abstractValues(Type.ofAbstract(sort.keyword()), count).get(rank);
  }

  @Override
  public void close() {
    smt.close();
  }
}
