package myriad.engine.task;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The abstraction function for one variable of a sequential specification: its value in terms of
 * the program's state. A collection has an item for each record or integer that satisfies a
 * formula: for a map, a pair of a key and its value. A sequence has them in the order of the
 * integers, or of the first chain in that formula, or in the opposite one.
 *
 * @param indexOrNull the logical variable for that record or integer, if there is one
 */
public record Abstraction(
    Variable variable, Variable indexOrNull, Term member, Term item, boolean isReversed)
    implements Serializable {
  /** An abstraction that gives the whole value by one term. */
  public Abstraction(Variable variable, Term value) {
    this(variable, null, Terms.TRUE, value, false);
  }

  public Optional<Variable> index() {
    return Optional.ofNullable(indexOrNull);
  }

  public Term isMember(Term index) {
    return Terms.substitute(member, Map.of(indexOrNull, index));
  }

  public Term itemOf(Term index) {
    return Terms.substitute(item, Map.of(indexOrNull, index));
  }

  /** Whether it reads a sequence, item by item. */
  public boolean isOrdered() {
    return indexOrNull != null && variable.sort().kind() == Sort.Kind.SEQUENCE;
  }

  public Abstraction reversed() {
    return new Abstraction(variable, indexOrNull, member, item, !isReversed);
  }

  /** The first chain in the formula. */
  public Optional<Term> chain() {
    List<Term> chains = new ArrayList<>();
    Terms.visit(
        member, part -> chains.addAll(Terms.is(part, Op.CHAIN) ? List.of(part) : List.of()));
    return chains.stream().findFirst();
  }

  /** The integers from one up to, and without, another. */
  public record Interval(Term from, Term until) {}

  /** The members, if the formula only bounds an integer on both sides. */
  public Optional<Interval> interval() {
    Term index = Terms.own(indexOrNull);
    Term[] bounds = new Term[2];
    for (Term part : Terms.conjuncts(member)) {
      boolean isStrict = Terms.is(part, Op.LESS);
      int side = isStrict || Terms.is(part, Op.LESS_EQUAL) ? part.operands().indexOf(index) : -1;
      if (side < 0 || index.sort() != Sort.INT || bounds[1 - side] != null) {
        return Optional.empty();
      }
      Term bound = part.operands().get(1 - side);
      bounds[1 - side] =
          isStrict == (side == 1) ? Terms.apply(Op.ADD, bound, Terms.number(1)) : bound;
    }
    return Stream.of(bounds).allMatch(it -> it != null && Terms.parameters(it).isEmpty())
        ? Optional.of(new Interval(bounds[0], bounds[1]))
        : Optional.empty();
  }

  /** That one member of a sequence comes before another. */
  public Term precedes(Term one, Term other) {
    Term first = isReversed ? other : one;
    Term second = isReversed ? one : other;
    if (first.sort() == Sort.INT) {
      return Terms.less(first, second);
    }
    List<Term> operands = new ArrayList<>(chain().orElseThrow().operands());
    operands.set(1, first);
    return Terms.and(
        Terms.apply(Op.MEMBER, second, Terms.apply(Op.CHAIN, operands)),
        Terms.notEqual(first, second));
  }
}
