package myriad.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Simultaneous, capture-avoiding substitution. */
public final class Substitution {
  private final Map<Term, Term> values;
  private final Predicate<String> reserved;
  private final boolean simplifies;

  /** The names bound by enclosing quantifiers, which a fresh name must not shadow. */
  private final Set<String> enclosing;

  /**
   * Makes a substitution.
   *
   * @param values by the variable, or one thread's copy of a local, that each replaces
   */
  public Substitution(Map<Term, Term> values) {
    this(values, name -> false, false, Set.of());
  }

  private Substitution(
      Map<Term, Term> values,
      Predicate<String> reserved,
      boolean simplifies,
      Set<String> enclosing) {
    this.values = values;
    this.reserved = reserved;
    this.simplifies = simplifies;
    this.enclosing = enclosing;
  }

  public static Term replace(Term old, Term replacement, Term term) {
    return new Substitution(Map.of(old, replacement)).in(term);
  }

  /** The same, but it also renames each quantifier that binds one of some names. */
  public Substitution avoiding(Predicate<String> names) {
    return new Substitution(values, names, simplifies, enclosing);
  }

  /** The same, but it also {@linkplain Rewriting#withOperands simplifies} read-over-write. */
  public Substitution simplifying() {
    return new Substitution(values, reserved, true, enclosing);
  }

  public Term in(Term term) {
    Interrupts.check();
    if (Rewriting.isVariable(term) && values.containsKey(term)) {
      return values.get(term);
    }
    if (term instanceof Term.Binder every) {
      return underBinder(every);
    }
    if (simplifies) {
      return Rewriting.withOperands(term, this::in);
    }
    List<Term> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      operands.add(in(operand));
    }
    return Terms.withOperands(term, operands);
  }

  private Term underBinder(Term.Binder every) {
    Map<Term, Term> free = new HashMap<>(values);
    free.keySet().removeIf(old -> Terms.variables(old).contains(every.variable()));
    Set<Variable> taken = new HashSet<>();
    for (Map.Entry<Term, Term> entry : free.entrySet()) {
      taken.addAll(Terms.variables(entry.getKey()));
      taken.addAll(Terms.variables(entry.getValue()));
    }
    Variable bound = every.variable();
    if (taken.contains(bound) || reserved.test(bound.name())) {
      taken.addAll(Terms.variables(every.body()));
      do {
        bound = Variable.logical(bound.name() + "'", bound.declared());
      } while (taken.contains(bound)
          || reserved.test(bound.name())
          || enclosing.contains(bound.name()));
      free.put(Terms.own(every.variable()), Terms.own(bound));
    }
    Set<String> names = new HashSet<>(enclosing);
    names.add(bound.name());
    return every.with(bound, new Substitution(free, reserved, simplifies, names).in(every.body()));
  }
}
