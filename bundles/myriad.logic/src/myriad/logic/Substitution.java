package myriad.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts terms in place of others wherever those occur free, all at once, and lets no quantifier
 * capture them.
 *
 * @param values by the variable, or one thread's copy of a local, that each replaces
 */
public record Substitution(Map<Term, Term> values) {
  public static Term replace(Term old, Term replacement, Term term) {
    return new Substitution(Map.of(old, replacement)).in(term);
  }

  public Term in(Term term) {
    Interrupts.check();
    if ((term instanceof Term.Named || term instanceof Term.Local) && values.containsKey(term)) {
      return values.get(term);
    }
    if (term instanceof Term.Binder every) {
      return underBinder(every);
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
    Term body = every.body();
    if (taken.contains(bound)) {
      taken.addAll(Terms.variables(body));
      while (taken.contains(bound)) {
        bound = Variable.logical(bound.name() + "'", bound.declared());
      }
      body = replace(Terms.own(every.variable()), Terms.own(bound), body);
    }
    return every.with(bound, new Substitution(free).in(body));
  }
}
