package myriad.engine.progress;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Candidate ranking functions: the rest of a list, and the difference of two integers that a loop
 * compares.
 */
final class Ranks {
  private Ranks() {}

  /** They read globals and the locals of {@link Variable#ME}, and are always defined. */
  static List<Term> of(TransitionSystem system, List<Step> steps) {
    Set<Term> ranks = new LinkedHashSet<>();
    for (Variable variable : system.variables()) {
      if (variable.sort().isReference()) {
        RecordType.of(variable.sort(), system.records()).stores().stream()
            .filter(store -> store.sort().element() == variable.sort())
            .forEach(link -> ranks.add(RecordType.chain(link, Terms.own(variable))));
      }
    }
    for (Step step : steps) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Require guard) {
          Terms.visit(
              step.withoutTemporaries(guard.condition(), guard), it -> addDistances(it, ranks));
        }
      }
    }
    return List.copyOf(ranks);
  }

  private static void addDistances(Term term, Set<Term> ranks) {
    boolean compares =
        Stream.of(Op.EQUAL, Op.NOT_EQUAL, Op.LESS, Op.LESS_EQUAL)
            .anyMatch(it -> Terms.is(term, it));
    if (compares && term.operands().stream().allMatch(Ranks::isOwnInteger)) {
      ranks.add(Terms.apply(Op.SUBTRACT, term.operands().get(1), term.operands().get(0)));
      ranks.add(Terms.apply(Op.SUBTRACT, term.operands().get(0), term.operands().get(1)));
    }
  }

  private static boolean isOwnInteger(Term term) {
    return term.sort() == Sort.INT
        && !Terms.mayBeUndefined(term)
        && List.of(Variable.ME).containsAll(Terms.parameters(term))
        && Terms.variables(term).stream().noneMatch(Domains::isControl)
        && !Terms.has(
            term,
            it ->
                it instanceof Term.Binder
                    || it instanceof Term.Local local && !local.thread().equals(Terms.ME));
  }
}
