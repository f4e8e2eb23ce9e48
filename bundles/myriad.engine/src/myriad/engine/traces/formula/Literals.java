package myriad.engine.traces.formula;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.analysis.Linear;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** A factory that normalises literals, and turns them back into terms. It is not thread-safe. */
public final class Literals {
  private final List<Term> threads = new ArrayList<>(List.of(Terms.NO_THREAD));
  private final Map<Term, Unknown> unknowns = new HashMap<>();
  private final Map<Linear<Unknown>, Sum> sums = new HashMap<>();
  private final Map<Literal, Term> terms = new HashMap<>();

  /** A factory for formulas in which these constants stand for the threads. */
  public Literals(List<Term> threads) {
    this.threads.addAll(threads);
  }

  /** The number of a global, or of one thread's copy of a local. */
  public int number(Term variable) {
    return unknown(variable).id();
  }

  Unknown unknown(Term term) {
    return unknowns.computeIfAbsent(term, key -> new Unknown(unknowns.size(), key));
  }

  /** A term that is not arithmetic. */
  Linear<Unknown> leaf(Term term) {
    int thread = term.sort() == Sort.TID ? threads.indexOf(term) : -1;
    return thread < 0
        ? Linear.variable(unknown(term))
        : Linear.constant(BigInteger.valueOf(thread));
  }

  /** That an atom which is no comparison has a truth value. */
  Dnf atom(Term atom, boolean truth) {
    return truth
        ? compare(leaf(atom).plus(BigInteger.ONE.negate()), Relation.AT_LEAST)
        : compare(leaf(atom), Relation.AT_MOST);
  }

  /** That a value is in a relation with zero. */
  Dnf compare(Linear<Unknown> value, Relation relation) {
    if (value.isConstant()) {
      return Dnf.of(relation.admits(value.constant().signum()));
    }
    BigInteger content = value.content();
    if (content.signum() < 0) {
      return compare(value.negated(), relation.mirrored());
    }
    BigInteger right = value.constant().negate();
    BigInteger remainder = right.mod(content);
    BigInteger bound = right.subtract(remainder).divide(content);
    if (remainder.signum() != 0 && relation == relation.mirrored()) {
      return Dnf.of(relation == Relation.DIFFERENT);
    }
    if (remainder.signum() != 0 && relation == Relation.AT_LEAST) {
      bound = bound.add(BigInteger.ONE);
    }
    Sum sum = sum(value.plus(right).map(factor -> factor.divide(content)));
    return Dnf.of(LinearCube.of(new Literal(sum, relation, bound)));
  }

  private Sum sum(Linear<Unknown> linear) {
    return sums.computeIfAbsent(
        linear,
        key -> {
          BitSet variables = new BitSet();
          key.factors().keySet().forEach(unknown -> addVariables(unknown.term(), variables));
          return new Sum(sums.size(), key, variables);
        });
  }

  /** Adds the numbers of the variables that a term reads. */
  public void addVariables(Term term, BitSet variables) {
    if (!Rewriting.isVariable(term)) {
      term.operands().forEach(operand -> addVariables(operand, variables));
    } else if (!threads.contains(term)) {
      variables.set(number(term));
    }
  }

  /** The formula that says that a cube is false. */
  public Term denial(LinearCube cube) {
    List<Term> ways = cube.literals().stream().map(literal -> term(literal.negated())).toList();
    return ways.isEmpty() ? Terms.FALSE : ways.size() == 1 ? ways.get(0) : Terms.apply(Op.OR, ways);
  }

  public Term term(Literal literal) {
    return terms.computeIfAbsent(literal, this::write);
  }

  static Term termOf(Linear<Unknown> linear) {
    List<Term> multiples = new ArrayList<>();
    linear
        .factors()
        .forEach(
            (unknown, factor) ->
                multiples.add(
                    factor.equals(BigInteger.ONE)
                        ? unknown.term()
                        : Terms.apply(Op.MULTIPLY, new Term.Numeral(factor), unknown.term())));
    BigInteger constant = linear.constant();
    Op sign = constant.signum() < 0 ? Op.SUBTRACT : Op.ADD;
    return multiples.stream()
        .reduce((left, right) -> Terms.apply(Op.ADD, left, right))
        .map(
            sum ->
                constant.signum() == 0
                    ? sum
                    : Terms.apply(sign, sum, new Term.Numeral(constant.abs())))
        .orElse(new Term.Numeral(constant));
  }

  private Term write(Literal literal) {
    Linear<Unknown> sum = literal.sum().linear();
    if (literal.sum().sort() == Sort.BOOL) {
      return literal.relation() == Relation.AT_LEAST ? termOf(sum) : Terms.not(termOf(sum));
    }
    Linear<Unknown> positive = sum.map(BigInteger.ZERO::max);
    Linear<Unknown> rest = positive.minus(sum).plus(literal.bound());
    Term left = termOf(positive);
    Term right =
        literal.sum().sort() == Sort.TID && rest.isConstant()
            ? threads.get(rest.constant().intValueExact())
            : termOf(rest);
    return switch (literal.relation()) {
      case EQUAL -> Terms.equal(left, right);
      case DIFFERENT -> Terms.notEqual(left, right);
      case AT_MOST ->
          rest.constant().signum() < 0
              ? Terms.apply(Op.LESS, left, termOf(rest.plus(BigInteger.ONE)))
              : Terms.apply(Op.LESS_EQUAL, left, right);
      case AT_LEAST ->
          rest.constant().equals(BigInteger.ONE)
              ? Terms.apply(Op.LESS, termOf(rest.plus(BigInteger.ONE.negate())), left)
              : Terms.apply(Op.LESS_EQUAL, right, left);
    };
  }
}
