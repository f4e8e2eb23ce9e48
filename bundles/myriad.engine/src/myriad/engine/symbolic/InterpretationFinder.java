package myriad.engine.symbolic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.SolverContext;
import myriad.logic.Sort;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.StateReader;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.solver.ModelBounds;
import myriad.smt.solver.ModelFinder;

/**
 * Bounded model finding: the smallest interpretation that satisfies a formula and that the
 * evaluator confirms.
 */
public final class InterpretationFinder {
  private static final Duration LIMIT = Duration.ofSeconds(3);

  /** The variables of a claim, and the state that binds them. */
  public record Witness(SymbolicState bindings, List<Variable> variables) {}

  private final SolverContext smt;
  private final TransitionSystem system;
  private final SymbolicStep step;
  private final Witness witness;
  private final Predicate<Interpretation> confirmed;
  private final ModelFinder finder;

  /**
   * Prepares a search.
   *
   * @param confirmed evaluates an interpretation, without trust in the solver or the encoding
   */
  public InterpretationFinder(
      SolverContext smt,
      TransitionSystem system,
      SymbolicStep step,
      Expr formula,
      Witness witness,
      Predicate<Interpretation> confirmed) {
    this.smt = smt;
    this.system = system;
    this.step = step;
    this.witness = witness;
    this.confirmed = confirmed;
    Expr wellFormed = smt.exprs().and(step.holdsOfAllThreads(system.wellFormed()), formula);
    this.finder = new ModelFinder(smt.z3(), smt.vocabulary(), wellFormed);
  }

  /**
   * Tries sizes in order. A size is the number of addresses, and the other domains grow with it.
   *
   * @param named how many threads the formula names
   */
  public Optional<Interpretation> smallest(List<Integer> sizes, int named) {
    return first(sizes, named, UnaryOperator.identity());
  }

  /** The same, but with as many elements and members of sets as the formula can need. */
  public Optional<Interpretation> roomy(List<Integer> sizes, int named) {
    return first(sizes, named, finder::widened);
  }

  /** An interpretation of one size, with more elements and members only if it needs them. */
  public Optional<Interpretation> ofSize(ModelBounds bounds) {
    return find(bounds).or(() -> find(finder.widened(bounds)));
  }

  private Optional<Interpretation> first(
      List<Integer> sizes, int named, UnaryOperator<ModelBounds> widening) {
    int least = Math.max(named, smt.threads().least());
    for (int size : sizes) {
      // Other threads are needed only to be named by a variable or to hold a lock.
      int most = Math.min(least + 1 + size / 4, smt.threads().most());
      for (int threads = least; threads <= most; threads++) {
        Optional<Interpretation> interpretation =
            find(widening.apply(new ModelBounds(threads, size, size + 3, size + 1)));
        if (interpretation.isPresent()) {
          return interpretation;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Interpretation> find(ModelBounds bounds) {
    return finder.find(bounds, LIMIT, integers(bounds.threads()), this::read).filter(confirmed);
  }

  private Interpretation read(StateReader reader) {
    return new Interpretation(
        reader.state(step.before(), system.globals(), system.locals()),
        reader.values(step.before(), step.choices()),
        reader.values(witness.bindings(), witness.variables()),
        reader.thread(smt.vocabulary().thread(SymbolicStep.MOVER)));
  }

  /** The integers that are data, unlike locations and return sites. */
  private List<Expr> integers(int threads) {
    List<Variable> variables = system.variables();
    variables.addAll(step.choices());
    variables.addAll(witness.variables());
    List<Expr> integers = new ArrayList<>();
    for (int thread = 1; thread <= threads; thread++) {
      SymbolicState state = step.before().bind(Variable.ME, smt.vocabulary().thread(thread));
      for (Variable variable : variables) {
        if (variable.sort() == Sort.INT
            && !variable.equals(Variable.LOCATION)
            && !TransitionSystem.isReturnSite(variable)) {
          integers.add(state.scalar(Terms.own(variable)));
        }
      }
    }
    return integers;
  }
}
