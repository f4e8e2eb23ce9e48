package myriad.smt.encoding;

import java.util.function.Function;
import myriad.logic.Sort;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * A symbolic set, as a membership predicate and a bounded quantifier. Quantifying follows the set's
 * structure, so that only set variables and walks through the heap need a solver quantifier.
 *
 * @param membership says whether a value is a member
 * @param every says that a property holds of all members
 */
record SymbolicSet(Exprs exprs, Property membership, Function<SymbolicSet.Property, Expr> every)
    implements Symbolic {

  /** A formula about a value. */
  @FunctionalInterface
  interface Property {
    Expr of(Symbolic value);
  }

  static SymbolicSet empty(Exprs exprs) {
    return new SymbolicSet(exprs, value -> exprs.truth(false), property -> exprs.truth(true));
  }

  static SymbolicSet of(Exprs exprs, Symbolic member) {
    return new SymbolicSet(
        exprs, value -> SymbolicValues.same(exprs, value, member), property -> property.of(member));
  }

  /** The values of a sort that have a property. */
  static SymbolicSet where(Exprs exprs, Sort sort, Property membership) {
    return new SymbolicSet(
        exprs,
        membership,
        property ->
            SymbolicValues.forAll(
                exprs,
                sort,
                Domain.MEMBER,
                value -> exprs.implies(membership.of(value), property.of(value))));
  }

  Expr contains(Symbolic value) {
    return membership.of(value);
  }

  Expr contains(Expr scalar) {
    return contains(new Scalar(scalar));
  }

  Expr forAll(Property property) {
    return every.apply(property);
  }

  Expr exists(Property property) {
    return exprs.not(forAll(value -> exprs.not(property.of(value))));
  }

  Expr isSubsetOf(SymbolicSet other) {
    return forAll(other::contains);
  }

  SymbolicSet union(SymbolicSet other) {
    return new SymbolicSet(
        exprs,
        value -> exprs.or(contains(value), other.contains(value)),
        property -> exprs.and(forAll(property), other.forAll(property)));
  }

  SymbolicSet filter(Property kept) {
    return new SymbolicSet(
        exprs,
        value -> exprs.and(contains(value), kept.of(value)),
        property -> forAll(value -> exprs.implies(kept.of(value), property.of(value))));
  }

  SymbolicSet minus(SymbolicSet other) {
    return filter(value -> exprs.not(other.contains(value)));
  }

  /** The image under a function. Quantifiers range over this set, where the triggers are. */
  SymbolicSet map(Function<Symbolic, Symbolic> function) {
    return new SymbolicSet(
        exprs,
        image -> exists(value -> SymbolicValues.same(exprs, function.apply(value), image)),
        property -> forAll(value -> property.of(function.apply(value))));
  }

  /**
   * The same set, with every quantifier also instantiated explicitly at one value, which no trigger
   * might match.
   */
  SymbolicSet startingAt(Expr start) {
    Symbolic first = new Scalar(start);
    return new SymbolicSet(
        exprs,
        membership,
        property ->
            exprs.and(exprs.implies(contains(first), property.of(first)), forAll(property)));
  }
}
