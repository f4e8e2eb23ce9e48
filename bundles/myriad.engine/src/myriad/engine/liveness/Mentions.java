package myriad.engine.liveness;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The variables and the threads that some terms mention. */
final class Mentions {
  private Mentions() {}

  /** The logical variables, without the mover. */
  static List<Variable> variables(List<Term> terms) {
    return terms.stream()
        .flatMap(term -> Terms.parameters(term).stream())
        .filter(each -> !each.equals(Variable.ME))
        .distinct()
        .toList();
  }

  /**
   * The state-dependent subterms that denote threads, and whose logical variables are among these.
   */
  static List<Term> threads(List<Term> terms, List<Variable> variables) {
    Set<Term> threads = new LinkedHashSet<>();
    for (Term term : terms) {
      Terms.visit(
          term,
          part -> {
            if (part.sort() == Sort.TID) {
              threads.add(part);
            } else if (part.sort() == Sort.PAIR && !Terms.is(part, Op.RECORD)) {
              threads.add(new Term.Get(LeapFields.THREAD, part));
            }
          });
    }
    return threads.stream()
        .filter(thread -> variables.containsAll(variables(List.of(thread))))
        .filter(
            thread ->
                Terms.variables(thread).stream()
                    .anyMatch(each -> each.kind() != Variable.Kind.LOGICAL))
        .toList();
  }
}
