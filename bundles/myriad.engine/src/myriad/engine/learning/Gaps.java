package myriad.engine.learning;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.GhostFields;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Abstracts list segments, so that a small heap stands for any part of a large one. Each link gets
 * a ghost flag, its <em>gap</em>, which says that it passes through omitted records. A step cannot
 * follow such a link, and a write clears the flag. So no lemma can depend on the number of records.
 */
final class Gaps {
  private static final String SUFFIX = "#gap";

  private Gaps() {}

  static boolean isLink(Variable store) {
    return RecordType.isStore(store) && store.sort().element() == store.sort().keys();
  }

  static boolean isFlag(Variable store) {
    return store.name().endsWith(SUFFIX);
  }

  private static Variable flags(Variable link) {
    return RecordType.store(link.sort().keys(), RecordType.fieldName(link) + SUFFIX, Sort.BOOL);
  }

  static TransitionSystem added(TransitionSystem system) {
    List<Variable> flags = system.globals().stream().filter(Gaps::isLink).map(Gaps::flags).toList();
    return GhostFields.added(system, flags, Gaps::guarded);
  }

  private static List<Action> guarded(Step step) {
    List<Action> actions = new ArrayList<>();
    for (Action action : step.actions()) {
      // The ghost code for linearizability reads links only to name a member.
      boolean isGhost = action instanceof Action.Assign assign && assign.variable().isHidden();
      Set<Term> gaps = new LinkedHashSet<>();
      action.terms().forEach(term -> collect(term, gaps));
      gaps.stream()
          .filter(gap -> !isGhost)
          .forEach(gap -> actions.add(new Action.Require(Terms.not(gap))));
      if (action instanceof Action.Assign assign
          && isLink(assign.variable())
          && Terms.is(assign.value(), Op.STORE)) {
        actions.add(
            GhostFields.write(
                flags(assign.variable()), assign.value().operands().get(1), Terms.FALSE));
      }
      actions.add(action);
    }
    return actions;
  }

  private static void collect(Term term, Set<Term> gaps) {
    if (!(term instanceof Term.Binder)) {
      term.operands().forEach(operand -> collect(operand, gaps));
      gapAt(term).ifPresent(gaps::add);
    }
  }

  /** The flag, if a term reads a link. */
  static Optional<Term> gapAt(Term term) {
    return RecordType.storeOf(term)
        .filter(Gaps::isLink)
        .map(link -> RecordType.read(flags(link), term.operands().get(1)));
  }

  /** A formula in which a link with a gap equals nothing. */
  static Term exact(Term term) {
    Term same = Terms.withOperands(term, term.operands().stream().map(Gaps::exact).toList());
    List<Term> gaps = term.operands().stream().flatMap(it -> gapAt(it).stream()).toList();
    if (gaps.isEmpty()) {
      return same;
    } else if (Terms.is(term, Op.EQUAL)) {
      return Terms.and(same, Terms.not(Terms.or(gaps)));
    }
    return Terms.is(term, Op.NOT_EQUAL) ? Terms.apply(Op.OR, same, Terms.or(gaps)) : same;
  }
}
