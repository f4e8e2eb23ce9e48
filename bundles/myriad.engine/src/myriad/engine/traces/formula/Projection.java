package myriad.engine.traces.formula;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.analysis.Linear;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * Fourier-Motzkin elimination of an integer variable from a cube. The result may over-approximate.
 */
public record Projection(Literals literals) {
  private static final Term ROUNDS = new Term.Named(Variable.logical("rounds.", Sort.INT));

  /** Existentially quantifies a variable in a cube. */
  public Dnf forget(Term variable, LinearCube cube) {
    Unknown unknown = literals.unknown(variable);
    List<Literal> others = new ArrayList<>();
    List<Literal> bounds = new ArrayList<>();
    for (Literal literal : cube.literals()) {
      if (!literal.variables().get(unknown.id())) {
        others.add(literal);
      } else if (literal.sum().linear().factor(unknown).signum() != 0) {
        bounds.add(literal);
      }
    }
    Dnf combined = Dnf.of(new LinearCube(others)).and(eliminate(unknown, bounds));
    // The variable may live on inside a product or an index.
    return Dnf.any(
        combined.cubes(),
        each ->
            Dnf.of(
                new LinearCube(
                    each.literals().stream()
                        .filter(literal -> !literal.variables().get(unknown.id()))
                        .toList())));
  }

  /**
   * Accelerates a loop: the union of a cube and its shifts by any number of further iterations.
   * Empty if no constraint on the shifted sums survives.
   *
   * @param next the cube after one round, which differs only in its bounds
   * @param bothWays whether to go on in the opposite direction as well
   */
  public Optional<Dnf> extrapolate(LinearCube cube, LinearCube next, boolean bothWays) {
    Linear<Unknown> rounds = literals.leaf(ROUNDS);
    Dnf moving = bothWays ? Dnf.TRUE : literals.compare(rounds, Relation.AT_LEAST);
    LinearCube still = cube;
    for (int i = 0; i < cube.literals().size(); i++) {
      Literal literal = cube.literals().get(i);
      BigInteger drift = next.literals().get(i).bound().subtract(literal.bound());
      if (drift.signum() != 0 && literal.sum().sort() == Sort.INT) {
        Linear<Unknown> excess = literal.excess().minus(rounds.times(drift));
        moving = moving.and(literals.compare(excess, literal.relation()));
        still = still.without(literal);
      }
    }
    Dnf union = Dnf.any(moving.cubes(), each -> forget(ROUNDS, each));
    Dnf widened = Dnf.of(still).and(union);
    return union.equals(Dnf.TRUE) || widened.equals(Dnf.of(cube))
        ? Optional.empty()
        : Optional.of(widened);
  }

  /** An equation gives the unknown a value, which spares splitting the disequalities. */
  private Dnf eliminate(Unknown unknown, List<Literal> bounds) {
    for (Literal equation : bounds) {
      BigInteger factor = equation.sum().linear().factor(unknown);
      if (equation.relation() == Relation.EQUAL) {
        Linear<Unknown> zero =
            factor.signum() > 0 ? equation.excess() : equation.excess().negated();
        return Dnf.all(
            bounds,
            bound -> {
              Linear<Unknown> multiple = zero.times(bound.sum().linear().factor(unknown));
              return literals.compare(
                  bound.excess().times(factor.abs()).minus(multiple), bound.relation());
            });
      }
    }
    return eliminate(unknown, bounds, List.of());
  }

  private Dnf eliminate(Unknown unknown, List<Literal> bounds, List<Linear<Unknown>> chosen) {
    if (bounds.isEmpty()) {
      return Dnf.all(pairs(unknown, chosen), sum -> literals.compare(sum, Relation.AT_MOST));
    }
    return Dnf.any(
        bounds.get(0).inequalities(),
        way -> {
          List<Linear<Unknown>> more = new ArrayList<>(chosen);
          more.addAll(way);
          return eliminate(unknown, bounds.subList(1, bounds.size()), more);
        });
  }

  /** Adds each upper bound of an unknown to each lower bound, so that it cancels out. */
  private static List<Linear<Unknown>> pairs(Unknown unknown, List<Linear<Unknown>> atMostZero) {
    List<Linear<Unknown>> sums = new ArrayList<>();
    for (Linear<Unknown> upper : atMostZero) {
      for (Linear<Unknown> lower : atMostZero) {
        BigInteger up = upper.factor(unknown);
        BigInteger down = lower.factor(unknown).negate();
        if (up.signum() > 0 && down.signum() > 0) {
          sums.add(upper.times(down).plus(lower.times(up)));
        }
      }
    }
    return sums;
  }
}
