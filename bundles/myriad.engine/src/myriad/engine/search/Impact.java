package myriad.engine.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.analysis.Footprint;
import myriad.engine.search.Subject.Claim;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * What a step can do to the claims and to other threads.
 *
 * <p>A private step commutes with every step of every other thread, and no claim can tell that it
 * was taken. In any run it can be put off until just before its thread's next step, or left out if
 * there is none. So some shortest violation never changes threads after a private step, and the
 * search tries no other runs.
 *
 * @param watchers the claims whose value it can change
 * @param rejoins whether there is another way to its target
 * @param multiplies whether it can make a number much longer
 */
record Impact(List<Claim> watchers, boolean isPrivate, boolean rejoins, boolean multiplies) {

  static Map<Step, Impact> ofSteps(Subject subject) {
    List<Step> steps = subject.system().steps();
    Footprint allReads = Footprint.readsOf(subject.actions());
    Footprint allWrites = Footprint.writesOf(subject.actions());
    List<Footprint> claimReads =
        subject.claims().stream()
            .map(claim -> Footprint.readsOf(claim.clause().formula()))
            .toList();
    Map<Integer, Integer> ways = new HashMap<>();
    steps.forEach(step -> ways.merge(step.target(), 1, Integer::sum));
    Map<Step, Impact> impacts = new IdentityHashMap<>();
    for (Step step : steps) {
      Footprint writes = Footprint.writesOf(step.actions());
      List<Claim> watchers = new ArrayList<>();
      for (int place = 0; place < claimReads.size(); place++) {
        if (claimReads.get(place).notices(step, writes)) {
          watchers.add(subject.claims().get(place));
        }
      }
      boolean unseen = watchers.isEmpty() && !allReads.notices(step, writes);
      boolean isPrivate = unseen && writes.isLocal() && isUndisturbed(step, writes, allWrites);
      boolean rejoins = ways.get(step.target()) > 1 || step.target() <= step.statement();
      impacts.put(step, new Impact(watchers, isPrivate, rejoins, multiplies(step)));
    }
    return impacts;
  }

  private static boolean isUndisturbed(Step step, Footprint writes, Footprint allWrites) {
    for (Action action : step.actions()) {
      // Of other sorts, the values on offer depend on what the other threads have done.
      if (action instanceof Action.Choose choose && !choose.variable().sort().isFinite()) {
        return false;
      }
    }
    Footprint reads = Footprint.readsOf(step.actions());
    return !reads.meets(allWrites)
        && !reads.includes(Variable.LOCATION)
        && !writes.sharesLocalsWith(allWrites);
  }

  private static boolean multiplies(Step step) {
    return step.actions().stream().anyMatch(action -> multiplies(action.terms()));
  }

  private static boolean multiplies(List<Term> terms) {
    for (Term term : terms) {
      if (Terms.is(term, Op.MULTIPLY) || multiplies(term.operands())) {
        return true;
      }
    }
    return false;
  }
}
