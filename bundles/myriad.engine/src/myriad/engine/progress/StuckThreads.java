package myriad.engine.progress;

import java.util.List;
import java.util.Map;
import myriad.engine.symbolic.DeadlockFreedom;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The claim that a conclusion holds whenever every thread is stuck.
 *
 * @param stuck the cases in which {@link Variable#ME} is stuck. Each starts with its location.
 */
record StuckThreads(List<Term> stuck, Term conclusion) {
  private static final Variable THREAD = Variable.logical("t", Sort.TID);

  /**
   * A strengthening of a {@link DeadlockFreedom} formula. The solver cannot tell that a scan has a
   * next thread, so here any thread that it has not passed may block it.
   */
  static StuckThreads of(Term freedom, TransitionSystem system) {
    Map<Integer, Term> scans = system.waits().scans();
    return new StuckThreads(
        DeadlockFreedom.stuck(freedom).stream()
            .map(
                it ->
                    scans.containsKey(place(it).first()) && Terms.is(it, Op.AND)
                        ? Terms.and(place(it), Terms.not(scans.get(place(it).first())))
                        : it)
            .toList(),
        freedom.operands().get(1));
  }

  static Term.At place(Term stuck) {
    return (Term.At) (Terms.is(stuck, Op.AND) ? stuck.operands().get(0) : stuck);
  }

  /** The claim, for the states in which no thread {@link Variable#ME} satisfies a condition. */
  Term unless(Term condition) {
    Term isStuck = Terms.and(Terms.apply(Op.OR, stuck), Terms.not(condition));
    return Terms.implies(
        new Term.ForAll(THREAD, WaitFor.of(Terms.own(THREAD), isStuck)), conclusion);
  }
}
