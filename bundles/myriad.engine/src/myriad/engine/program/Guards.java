package myriad.engine.program;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Fault;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** What a step must check before it reads or stores a value. */
final class Guards {
  /** The variables that cannot hold {@code #}, each with {@code me}, which cannot either. */
  private final Map<Variable, Term> threads = new HashMap<>();

  /** That a value is in the range of a variable, unless that is plain to see. */
  static Optional<Term> fits(Term value, Variable variable) {
    if (variable.range().isEmpty()) {
      return Optional.empty();
    }
    Subrange range = variable.range().get();
    boolean plain =
        value instanceof Term.Numeral numeral
            ? range.contains(numeral.value())
            : Terms.variableOf(value).flatMap(Variable::range).equals(variable.range());
    return plain || range.isEnumeration() ? Optional.empty() : Optional.of(range.contains(value));
  }

  /** Whether a term without variables is surely defined, and in the range of a variable. */
  static boolean acceptsConstant(Term value, Variable variable) {
    Term plain =
        Terms.is(value, Op.NEGATE) && value.operands().get(0) instanceof Term.Numeral numeral
            ? new Term.Numeral(numeral.value().negate())
            : value;
    return Rewriting.isTotal(plain)
        && fits(plain, variable).isEmpty()
        && Crashes.avoidedIn(plain, Set.of()).isEmpty();
  }

  /**
   * For each fault that the evaluation of a term may run into, the condition that it does not.
   *
   * @param names the globals that name threads
   */
  Map<Fault, Term> reading(Term term, Set<Variable> names) {
    Set<Variable> known = new HashSet<>(names);
    known.addAll(threads.keySet());
    return Crashes.avoidedIn(term, known);
  }

  void noteThread(Variable thread) {
    threads.put(thread, Terms.ME);
  }

  boolean mayBeNoThread(Term thread) {
    return !Terms.substitute(thread, threads).equals(Terms.ME);
  }

  boolean mayBeUndefined(Term term) {
    return Terms.mayBeUndefined(threads.isEmpty() ? term : Terms.substitute(term, threads));
  }
}
