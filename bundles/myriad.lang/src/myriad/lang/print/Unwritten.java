package myriad.lang.print;

import java.util.List;
import java.util.Optional;
import myriad.engine.system.Processes;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Recognises the subformulas that lowering adds and that have no source syntax. */
public final class Unwritten {
  private Unwritten() {}

  /** A premise without the implicit conditions that its threads and records exist. */
  public static Term withoutPresence(Term premise) {
    Term atom = Terms.is(premise, Op.NOT) ? premise.operands().get(0) : premise;
    if (Terms.is(atom, Op.MEMBER)
        && atom.operands().get(0) instanceof Term.Named named
        && named.sort().isReference()
        && (premise.equals(RecordType.wasMade(named))
            || premise.equals(Terms.not(RecordType.isFreed(named))))) {
      return Terms.TRUE;
    }
    if (Terms.is(premise, Op.NOT)
        && premise.operands().get(0) instanceof Term.At at
        && at.equals(Processes.isAbsent(at.thread()))) {
      return Terms.TRUE;
    }
    if (!Terms.is(premise, Op.AND)) {
      return premise;
    }
    List<Term> kept = premise.operands().stream().map(Unwritten::withoutPresence).toList();
    return kept.equals(premise.operands()) ? premise : Terms.and(kept.toArray(Term[]::new));
  }

  /** The location in {@code calling(...)}, if the formula is the expansion of that. */
  public static Optional<Term.At> pendingCall(Term formula) {
    if (Terms.is(formula, Op.AND)
        && formula.operands().size() == 2
        && Terms.is(formula.operands().get(1), Op.EQUAL)) {
      List<Term> sides = formula.operands().get(1).operands();
      if (sides.get(0) instanceof Term.Local site
          && TransitionSystem.isReturnSite(site.variable())
          && sides.get(1) instanceof Term.Numeral call) {
        return Optional.of(
            new Term.At(site.thread(), call.value().intValue(), call.value().intValue()));
      }
    }
    return Optional.empty();
  }
}
