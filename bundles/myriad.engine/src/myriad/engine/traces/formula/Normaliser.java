package myriad.engine.traces.formula;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.analysis.Linear;
import myriad.engine.analysis.LinearReader;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * Puts formulas without quantifiers, whose locals belong to known threads, in disjunctive normal
 * form.
 */
public record Normaliser(Literals literals) {

  public Dnf of(Term formula) {
    return of(formula, true);
  }

  private Dnf of(Term formula, boolean truth) {
    if (!(formula instanceof Term.Apply apply)) {
      return literals.atom(formula, truth);
    }
    if (Rewriting.isConnective(apply)) {
      return connective(apply, truth);
    }
    if (apply.op() == Op.DEFINED) {
      return defined(apply.operands().get(0), truth);
    }
    // An atom with an undefined operand is false, which no arithmetic may hide.
    return apply.operands().stream().allMatch(Rewriting::isTotal)
        ? totalAtom(apply, truth)
        : literals.atom(formula, truth);
  }

  private Dnf connective(Term.Apply apply, boolean truth) {
    List<Term> parts = apply.operands();
    return switch (apply.op()) {
      case TRUE, DEFINED -> Dnf.of(truth);
      case FALSE -> Dnf.of(!truth);
      case NOT -> of(parts.get(0), !truth);
      case AND, OR ->
          truth == (apply.op() == Op.AND)
              ? Dnf.all(parts, part -> of(part, truth))
              : Dnf.any(parts, part -> of(part, truth));
      case IMPLIES -> of(Terms.apply(Op.OR, Terms.not(parts.get(0)), parts.get(1)), truth);
      case EQUAL, NOT_EQUAL -> {
        boolean alike = truth == (apply.op() == Op.EQUAL);
        yield Dnf.any(
            List.of(true, false),
            first -> of(parts.get(0), first).and(of(parts.get(1), first == alike)));
      }
      default -> literals.atom(apply, truth);
    };
  }

  private Dnf defined(Term term, boolean truth) {
    if (Rewriting.isTotal(term)) {
      return Dnf.of(truth);
    }
    boolean divides = Terms.is(term, Op.DIVIDE) || Terms.is(term, Op.MODULO);
    if (!divides && term instanceof Term.Apply apply && apply.op().isPartial()) {
      return literals.atom(Terms.apply(Op.DEFINED, term), truth);
    }
    List<Term> needs = new ArrayList<>();
    term.operands().forEach(operand -> needs.add(Terms.apply(Op.DEFINED, operand)));
    if (divides) {
      needs.add(Terms.notEqual(term.operands().get(1), Terms.ZERO));
    }
    return of(Terms.apply(Op.AND, needs), truth);
  }

  private Dnf totalAtom(Term.Apply atom, boolean truth) {
    List<Term> sides = atom.operands();
    Sort sort = sides.get(0).sort();

    boolean equation = atom.op() == Op.EQUAL || atom.op() == Op.NOT_EQUAL;
    if (equation) {
      boolean equal = truth == (atom.op() == Op.EQUAL);
      return sort == Sort.INT || sort == Sort.TID
          ? literals.compare(difference(sides), equal ? Relation.EQUAL : Relation.DIFFERENT)
          : literals.atom(Terms.apply(Op.EQUAL, sides), equal);
    }
    if (sort != Sort.INT || atom.op() != Op.LESS && atom.op() != Op.LESS_EQUAL) {
      return literals.atom(atom, truth);
    }
    Linear<Unknown> excess =
        difference(sides).plus(atom.op() == Op.LESS ? BigInteger.ONE : BigInteger.ZERO);
    return truth
        ? literals.compare(excess, Relation.AT_MOST)
        : literals.compare(excess.plus(BigInteger.ONE.negate()), Relation.AT_LEAST);
  }

  private Linear<Unknown> difference(List<Term> sides) {
    return new Reader(this).difference(sides).orElseThrow();
  }

  private Linear<Unknown> linear(Term term) {
    return new Reader(this).read(term).orElseThrow();
  }

  /** Whatever is not linear is an unknown of its own. */
  private record Reader(Normaliser of) implements LinearReader<Unknown> {
    @Override
    public Optional<Linear<Unknown>> atom(Term term) {
      List<Term> parts = term.operands();
      return Optional.of(
          Terms.is(term, Op.MODULO)
              ? of.remainder(of.linear(parts.get(0)), of.linear(parts.get(1)).constant().abs())
              : of.literals.leaf(term));
    }

    @Override
    public Optional<Linear<Unknown>> nonlinear(Linear<Unknown> left, Linear<Unknown> right) {
      return atom(Terms.apply(Op.MULTIPLY, Literals.termOf(left), Literals.termOf(right)));
    }
  }

  /** With the dividend reduced, a loop has only so many preconditions. */
  private Linear<Unknown> remainder(Linear<Unknown> dividend, BigInteger divisor) {
    Linear<Unknown> flat = dividend;
    for (Unknown unknown : dividend.factors().keySet()) {
      List<Term> parts = unknown.term().operands();
      if (Terms.is(unknown.term(), Op.MODULO) && parts.get(1).equals(new Term.Numeral(divisor))) {
        Linear<Unknown> multiples = linear(parts.get(0)).minus(Linear.variable(unknown));
        flat = flat.plus(multiples.times(dividend.factor(unknown)));
      }
    }
    Linear<Unknown> reduced = flat.map(number -> number.mod(divisor));
    return reduced.isConstant()
        ? reduced
        : literals.leaf(
            Terms.apply(Op.MODULO, Literals.termOf(reduced), new Term.Numeral(divisor)));
  }
}
