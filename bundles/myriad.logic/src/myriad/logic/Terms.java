package myriad.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Shorthands to build and inspect terms. */
public final class Terms {
  public static final Term TRUE = apply(Op.TRUE);
  public static final Term FALSE = apply(Op.FALSE);
  public static final Term NULL = apply(Op.NULL);
  public static final Term NO_THREAD = apply(Op.NO_THREAD);
  public static final Term ZERO = number(0);
  public static final Term HEAP = new Term.Named(Variable.HEAP);
  public static final Term ME = new Term.Named(Variable.ME);

  private static final int MOST_PARTS = 20_000;

  private Terms() {}

  /** Applies an operator whose operands decide its sort. */
  public static Term apply(Op op, Term... operands) {
    return apply(op, List.of(operands));
  }

  /** Applies an operator whose operands decide its sort. */
  public static Term apply(Op op, List<Term> operands) {
    return new Term.Apply(op, Signatures.result(op, operands), operands);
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

  /** The empty set or sequence of a sort. */
  public static Term empty(Sort sort) {
    return new Term.Apply(Op.EMPTY, sort, List.of());
  }

  public static Term nullOf(Sort pointer) {
    return new Term.Apply(Op.NULL, pointer, List.of());
  }

  public static Term not(Term formula) {
    return apply(Op.NOT, formula);
  }

  /** The negation of a formula, with the opposite comparison where that means the same. */
  public static Term opposite(Term formula) {
    List<Term> operands = formula.operands();
    if (is(formula, Op.NOT)) {
      return operands.get(0);
    }
    if (formula instanceof Term.Apply apply
        && operands.stream()
            .allMatch(
                each ->
                    each.sort() != Sort.BOOL
                        && Rewriting.isTotal(each)
                        && !has(each, Terms::mayReadNoThread))) {
      return switch (apply.op()) {
        case TRUE -> FALSE;
        case FALSE -> TRUE;
        case EQUAL -> apply(Op.NOT_EQUAL, operands);
        case NOT_EQUAL -> apply(Op.EQUAL, operands);
        case LESS -> apply(Op.LESS_EQUAL, operands.get(1), operands.get(0));
        case LESS_EQUAL -> less(operands.get(1), operands.get(0));
        default -> not(formula);
      };
    }
    return not(formula);
  }

  /** A logical variable is always a thread, but any other term may be {@code #}. */
  private static boolean mayReadNoThread(Term term) {
    return term instanceof Term.Local local
        && !(local.thread() instanceof Term.Named named
            && named.variable().kind() == Variable.Kind.LOGICAL);
  }

  /** The conjunction of formulas, without those that are {@code true}. */
  public static Term and(Term... formulas) {
    List<Term> parts = new ArrayList<>();
    for (Term formula : formulas) {
      if (!is(formula, Op.TRUE)) {
        parts.add(formula);
      }
    }
    return parts.isEmpty() ? TRUE : parts.size() == 1 ? parts.get(0) : apply(Op.AND, parts);
  }

  public static Term and(List<Term> formulas) {
    return and(formulas.toArray(Term[]::new));
  }

  /** The disjunction of formulas, without those that are {@code false}. */
  public static Term or(List<Term> formulas) {
    List<Term> parts = formulas.stream().filter(formula -> !is(formula, Op.FALSE)).toList();
    if (parts.contains(TRUE)) {
      return TRUE;
    }
    return parts.isEmpty() ? FALSE : parts.size() == 1 ? parts.get(0) : apply(Op.OR, parts);
  }

  /** An implication, or its conclusion if the premise is {@code true}. */
  public static Term implies(Term premise, Term conclusion) {
    return is(premise, Op.TRUE) ? conclusion : apply(Op.IMPLIES, premise, conclusion);
  }

  /** That every value in a range satisfies a formula. */
  public static Term forAll(Variable variable, Term range, Term formula) {
    return new Term.ForAll(variable, implies(range, formula));
  }

  /** That some value in a range satisfies a formula. */
  public static Term exists(Variable variable, Term range, Term formula) {
    return not(forAll(variable, range, not(formula)));
  }

  public static Term less(Term left, Term right) {
    return apply(Op.LESS, left, right);
  }

  public static Term equal(Term left, Term right) {
    return apply(Op.EQUAL, left, right);
  }

  public static Term notEqual(Term left, Term right) {
    return apply(Op.NOT_EQUAL, left, right);
  }

  /** A component of a tuple. Of one that is written out, it is that operand. */
  public static Term get(Field field, Term tuple) {
    return is(tuple, Op.RECORD) ? tuple.operands().get(field.index()) : new Term.Get(field, tuple);
  }

  /** The cell of the heap at an address. */
  public static Term cellAt(Term address) {
    return apply(Op.READ, HEAP, address);
  }

  public static Term successor(Term cell, Term level) {
    return apply(Op.SELECT, new Term.Get(LeapFields.SUCCESSORS, cell), level);
  }

  public static Term lockOwner(Term cell, Term level) {
    return apply(Op.SELECT, new Term.Get(LeapFields.LOCKS, cell), level);
  }

  /** Whether the term is an application of this operator. */
  public static boolean is(Term term, Op op) {
    return term instanceof Term.Apply apply && apply.op() == op;
  }

  /** The variable that a term is, of whichever thread. */
  public static Optional<Variable> variableOf(Term term) {
    if (term instanceof Term.Local local) {
      return Optional.of(local.variable());
    }
    return term instanceof Term.Named named ? Optional.of(named.variable()) : Optional.empty();
  }

  /** Whether the term compares two threads by their order. */
  public static boolean ordersThreads(Term term) {
    return (is(term, Op.LESS) || is(term, Op.LESS_EQUAL))
        && term.operands().get(0).sort() == Sort.TID;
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
    boolean partial = term instanceof Term.Apply apply && apply.op().isPartial();
    for (Term operand : term.operands()) {
      partial |= mayBeUndefined(operand);
    }
    return partial;
  }

  /** A term with others in place of some global or logical variables. */
  public static Term substitute(Term term, Map<Variable, Term> values) {
    Map<Term, Term> named = new HashMap<>();
    for (Map.Entry<Variable, Term> entry : values.entrySet()) {
      named.put(own(entry.getKey()), entry.getValue());
    }
    return new Substitution(named).in(term);
  }

  /** The same kind of term, with other immediate subterms. */
  public static Term withOperands(Term term, List<Term> operands) {
    return term.accept(new Rebuilder(operands));
  }

  /** The parts of a formula, split through conjunctions and the right side of implications. */
  public static List<Term> conjuncts(Term formula) {
    List<Term> conjuncts = new ArrayList<>();
    if (is(formula, Op.AND)) {
      for (Term operand : formula.operands()) {
        conjuncts.addAll(conjuncts(operand));
      }
    } else if (is(formula, Op.IMPLIES)) {
      for (Term conclusion : conjuncts(formula.operands().get(1))) {
        conjuncts.add(apply(Op.IMPLIES, formula.operands().get(0), conclusion));
      }
    } else {
      conjuncts.add(formula);
    }
    return conjuncts;
  }

  /** Whether a term has too many parts to work with, once those that it shares are written out. */
  public static boolean isHuge(Term term) {
    return roomLeft(term, MOST_PARTS) < 0;
  }

  private static int roomLeft(Term term, int room) {
    int left = room - 1;
    List<Term> operands = term.operands();
    for (int i = 0; i < operands.size() && left >= 0; i++) {
      left = roomLeft(operands.get(i), left);
    }
    return left;
  }

  /** Whether a term or one of its subterms passes a test. */
  public static boolean has(Term term, Predicate<Term> test) {
    Interrupts.check();
    return test.test(term) || term.operands().stream().anyMatch(operand -> has(operand, test));
  }

  /** Visits a term and all its subterms. */
  public static void visit(Term term, Consumer<Term> visitor) {
    Interrupts.check();
    visitor.accept(term);
    for (Term operand : term.operands()) {
      visit(operand, visitor);
    }
  }

  /** The free variables of a term, with {@link Variable#LOCATION} for a test of location. */
  public static Set<Variable> variables(Term term) {
    Interrupts.check();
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
    if (term instanceof Term.Binder binder) {
      variables.remove(binder.variable());
    }
    return variables;
  }

  /** The free logical variables of a term, in the order of the text. */
  public static List<Variable> parameters(Term term) {
    List<Variable> parameters = new ArrayList<>();
    for (Variable variable : variables(term)) {
      if (variable.kind() == Variable.Kind.LOGICAL) {
        parameters.add(variable);
      }
    }
    return parameters;
  }

  /** The {@linkplain #parameters parameters} that stand for threads. */
  public static List<Variable> threadParameters(Term term) {
    List<Variable> threads = new ArrayList<>();
    for (Variable parameter : parameters(term)) {
      if (parameter.sort() == Sort.TID) {
        threads.add(parameter);
      }
    }
    return threads;
  }
}
