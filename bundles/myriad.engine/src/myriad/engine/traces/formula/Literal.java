package myriad.engine.traces.formula;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.analysis.Linear;

/**
 * A comparison of a linear sum with a constant. Any other atom is treated as an unknown that is 1
 * or 0.
 */
public record Literal(Sum sum, Relation relation, BigInteger bound) implements Comparable<Literal> {

  /** The variables that it reads, which the caller must not change. */
  public BitSet variables() {
    return sum.variables();
  }

  Literal negated() {
    return switch (relation) {
      case AT_MOST -> new Literal(sum, Relation.AT_LEAST, bound.add(BigInteger.ONE));
      case AT_LEAST -> new Literal(sum, Relation.AT_MOST, bound.subtract(BigInteger.ONE));
      case EQUAL -> new Literal(sum, Relation.DIFFERENT, bound);
      case DIFFERENT -> new Literal(sum, Relation.EQUAL, bound);
    };
  }

  /** Whether the two have the same sum, and the bounds show that this one implies the other. */
  boolean implies(Literal other) {
    if (sum != other.sum) {
      return false;
    }
    int sign = bound.compareTo(other.bound);
    return switch (relation) {
      case EQUAL -> other.relation.admits(sign);
      case DIFFERENT -> equals(other);
      case AT_MOST -> sign <= 0 && other.relation.admits(sign) && other.relation.admits(-1);
      case AT_LEAST -> sign >= 0 && other.relation.admits(sign) && other.relation.admits(1);
    };
  }

  /** One literal for the conjunction of two that do not exclude each other, if there is one. */
  Optional<Literal> merged(Literal other) {
    if (implies(other) || other.implies(this)) {
      return Optional.of(implies(other) ? this : other);
    }
    if (sum != other.sum || !bound.equals(other.bound)) {
      return Optional.empty();
    }
    if (relation != Relation.DIFFERENT && other.relation != Relation.DIFFERENT) {
      return Optional.of(new Literal(sum, Relation.EQUAL, bound));
    }
    Relation side = relation == Relation.DIFFERENT ? other.relation : relation;
    return Optional.of(new Literal(sum, side.mirrored(), bound).negated());
  }

  /** By how much the sum exceeds the bound. */
  Linear<Unknown> excess() {
    return sum.linear().plus(bound.negate());
  }

  /** The literal as a disjunction of conjunctions of sums that are at most zero. */
  List<List<Linear<Unknown>>> inequalities() {
    Linear<Unknown> excess = excess();
    Linear<Unknown> lack = excess.negated();
    return switch (relation) {
      case AT_MOST -> List.of(List.of(excess));
      case AT_LEAST -> List.of(List.of(lack));
      case EQUAL -> List.of(List.of(excess, lack));
      case DIFFERENT ->
          List.of(List.of(excess.plus(BigInteger.ONE)), List.of(lack.plus(BigInteger.ONE)));
    };
  }

  @Override
  public int compareTo(Literal other) {
    if (sum != other.sum) {
      return Integer.compare(sum.id(), other.sum.id());
    }
    return relation != other.relation
        ? relation.compareTo(other.relation)
        : bound.compareTo(other.bound);
  }

  // Literals are the keys of most lookups, and a record's own two methods are slow.
  @Override
  public boolean equals(Object other) {
    return other instanceof Literal that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return (4 * sum.id() + relation.ordinal()) * 0x9E3779B1 + bound.hashCode();
  }
}
