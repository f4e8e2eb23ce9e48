package myriad.smt.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import myriad.smt.encoding.StateReader;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** Bounded model finding for one formula. That it finds no model proves nothing. */
public final class ModelFinder {
  /** A person reads small numbers most easily, so these limits on their size are tried first. */
  private static final int[] MAGNITUDES = {1, 2, 4, 16, 256};

  /** Where Z3 has given up on so many sizes, it would on larger ones too. */
  private static final int MOST_SURRENDERS = 2;

  private final Z3 z3;
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Expr formula;
  private final ValueCounter counter;
  private final Set<Expr> tried = new HashSet<>();
  private int surrenders;

  public ModelFinder(Z3 z3, Vocabulary vocabulary, Expr formula) {
    this.z3 = z3;
    this.vocabulary = vocabulary;
    this.exprs = vocabulary.exprs();
    this.formula = formula;
    this.counter = new ValueCounter(formula, vocabulary.address(0));
  }

  /** These bounds, with room for every element and every member that the formula names. */
  public ModelBounds widened(ModelBounds bounds) {
    return new ModelBounds(
        bounds.threads(),
        bounds.addresses(),
        Math.min(bounds.elements() + counter.elements(), Vocabulary.MOST_ELEMENTS),
        bounds.integers() + counter.members());
  }

  /**
   * Finds a model of a size within a time, and reads what the caller wants out of it.
   *
   * @param integers terms that should be near zero
   */
  public <T> Optional<T> find(
      ModelBounds bounds, Duration limit, List<Expr> integers, Function<StateReader, T> reading) {
    if (surrenders == MOST_SURRENDERS) {
      return Optional.empty();
    }
    Grounder grounder = new Grounder(z3, vocabulary, bounds, formula, counter);
    Expr problem = grounder.problem();
    // A formula without a heap is the same problem for every number of addresses.
    if (problem.isFalse() || !tried.add(problem)) {
      return Optional.empty();
    }
    List<Expr> small = new ArrayList<>(grounder.values(Domain.MEMBER));
    integers.forEach(integer -> small.add(grounder.ground(integer)));
    return z3.guarded(() -> solve(grounder, problem, limit, small, reading));
  }

  private <T> Optional<T> solve(
      Grounder grounder,
      Expr problem,
      Duration limit,
      List<Expr> small,
      Function<StateReader, T> reading) {
    try (Solver solver = new Solver(z3)) {
      solver.timeout(limit);
      solver.configure();
      grounder.constants().forEach(solver::addDistinct);
      solver.add(problem);
      Solver.Answer answer = solver.check(List.of());
      if (answer != Solver.Answer.SATISFIABLE) {
        surrenders += answer == Solver.Answer.UNSATISFIABLE ? 0 : 1;
        return Optional.empty();
      }
      try (Valuation valuation = withSmallIntegers(solver, small)) {
        FiniteModel model = new FiniteModel(grounder, valuation);
        return Optional.of(reading.apply(new StateReader(vocabulary, model)));
      }
    }
  }

  private Valuation withSmallIntegers(Solver solver, List<Expr> integers) {
    Valuation first = solver.valuation();
    for (int magnitude : MAGNITUDES) {
      List<Expr> limits = new ArrayList<>();
      for (Expr integer : integers) {
        limits.add(exprs.between(exprs.number(-magnitude), integer, exprs.number(magnitude)));
      }
      Expr small = exprs.and(limits);
      if (first.isTrue(small)) {
        return first;
      }
      solver.push();
      solver.add(small);
      Solver.Answer answer = solver.check(List.of());
      if (answer == Solver.Answer.SATISFIABLE) {
        first.close();
        return solver.valuation();
      }
      if (answer != Solver.Answer.UNSATISFIABLE) {
        return first;
      }
      solver.pop();
    }
    return first;
  }
}
