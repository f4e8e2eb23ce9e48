package myriad.logic;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Shorthands to build and inspect terms. */
public final class Terms {
  public static final Term TRUE = apply(Op.TRUE);
  public static final Term FALSE = apply(Op.FALSE);
  public static final Term NULL = apply(Op.NULL);
  public static final Term NO_THREAD = apply(Op.NO_THREAD);
  public static final Term ZERO = number(0);
  public static final Term HEAP = new Term.Named(Variable.HEAP);
  public static final Term ME = new Term.Named(Variable.ME);

  private Terms() {}

  /** Applies an operator whose operands decide its sort. */
  public static Term apply(Op op, Term... operands) {
    return apply(op, List.of(operands));
  }

  /** Applies an operator whose operands decide its sort. */
  public static Term apply(Op op, List<Term> operands) {
    List<Sort> results = Signatures.results(op, operands);
    if (results.size() != 1) {
      throw new IllegalArgumentException(op + " gives " + results + " for " + operands);
    }
    return new Term.Apply(op, results.get(0), operands);
  }

  /** A variable as the executing thread sees it. */
  public static Term own(Variable variable) {
    return variable.kind() == Variable.Kind.LOCAL
        ? new Term.Local(variable, ME)
        : new Term.Named(variable);
  }

  public static Term number(long value) {
    return new Term.Numeral(BigInteger.valueOf(value));
  }

  public static Term empty(Sort set) {
    return new Term.Apply(Op.EMPTY, set, List.of());
  }

  public static Term not(Term formula) {
    return apply(Op.NOT, formula);
  }

  public static Term equal(Term left, Term right) {
    return apply(Op.EQUAL, left, right);
  }

  public static Term notEqual(Term left, Term right) {
    return apply(Op.NOT_EQUAL, left, right);
  }

  /** The cell of the heap at an address. */
  public static Term cellAt(Term address) {
    return apply(Op.READ, HEAP, address);
  }

  public static Term successor(Term cell, Term level) {
    return apply(Op.SELECT, new Term.Get(Field.SUCCESSORS, cell), level);
  }

  public static Term lockOwner(Term cell, Term level) {
    return apply(Op.SELECT, new Term.Get(Field.LOCKS, cell), level);
  }

  /** Whether the term is an application of this operator. */
  public static boolean is(Term term, Op op) {
    return term instanceof Term.Apply apply && apply.op() == op;
  }

  /** Whether the term is the numeral 0. */
  public static boolean isZero(Term term) {
    return term instanceof Term.Numeral numeral && numeral.value().signum() == 0;
  }

  /** Whether a term has a part that is undefined in some states. */
  public static boolean mayBeUndefined(Term term) {
    if (term.sort() == Sort.BOOL) {
      return false;
    }
    if (term instanceof Term.Local local) {
      return !(local.thread() instanceof Term.Named named && named.variable().equals(Variable.ME));
    }
    boolean partial =
        is(term, Op.DIVIDE) || is(term, Op.MODULO) || is(term, Op.LEAST) || is(term, Op.GREATEST);
    for (Term operand : term.operands()) {
      partial |= mayBeUndefined(operand);
    }
    return partial;
  }

  /** Visits a term and all its subterms. */
  public static void visit(Term term, Consumer<Term> visitor) {
    visitor.accept(term);
    for (Term operand : term.operands()) {
      visit(operand, visitor);
    }
  }

  /** The variables that a term reads, with {@link Variable#LOCATION} for a test of location. */
  public static Set<Variable> variables(Term term) {
    Set<Variable> variables = new LinkedHashSet<>();
    if (term instanceof Term.Named named) {
      variables.add(named.variable());
    } else if (term instanceof Term.Local local) {
      variables.add(local.variable());
    } else if (term instanceof Term.At) {
      variables.add(Variable.LOCATION);
    }
    for (Term operand : term.operands()) {
      variables.addAll(variables(operand));
    }
    if (term instanceof Term.EveryThread every) {
      variables.remove(every.thread());
    }
    return variables;
  }
}
