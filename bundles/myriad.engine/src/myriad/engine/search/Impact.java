package myriad.engine.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.analysis.Footprint;
import myriad.engine.search.FiniteInstance.Claim;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The independence and visibility of a step, for partial-order reduction.
 *
 * <p>A private step is independent of every step of every other thread, and invisible to the
 * claims. In any run it can be put off until just before its thread's next step, or left out if
 * there is none. So some shortest counterexample has no context switch after a private step, and
 * the search tries no other runs.
 *
 * @param affectedClaims the claims to which it is visible
 * @param goesFirst whether it can be in an ample set, if the shortest run is not asked for: it is
 *     private, no other thread can enable another step at its statement, and it closes no loop of
 *     private steps
 * @param multiplies whether it can make a number much longer
 */
record Impact(
    List<Claim> affectedClaims, boolean isPrivate, boolean goesFirst, boolean multiplies) {

  static Map<Step, Impact> ofSteps(FiniteInstance instance) {
    List<Step> steps = instance.system().steps();
    Footprint allReads = Footprint.readsOf(instance.actions());
    Footprint allWrites = Footprint.writesOf(instance.actions());
    List<Footprint> claimReads =
        instance.claims().stream()
            .map(claim -> Footprint.readsOf(claim.clause().formula()))
            .toList();
    Set<Integer> disturbed = new HashSet<>();
    Map<Step, Impact> impacts = new IdentityHashMap<>();
    for (Step step : steps) {
      Footprint writes = Footprint.writesOf(step.actions());
      List<Claim> affectedClaims = new ArrayList<>();
      for (int place = 0; place < claimReads.size(); place++) {
        if (claimReads.get(place).notices(step, writes)) {
          affectedClaims.add(instance.claims().get(place));
        }
      }
      boolean unseen = affectedClaims.isEmpty() && !allReads.notices(step, writes);
      boolean isUndisturbed = isUndisturbed(step, writes, allWrites);
      if (!isUndisturbed) {
        disturbed.add(step.statement());
      }
      impacts.put(
          step,
          new Impact(
              affectedClaims,
              unseen && writes.isLocal() && isUndisturbed,
              false,
              multiplies(step)));
    }
    for (Step step :
        withoutLoops(
            steps.stream()
                .filter(it -> impacts.get(it).isPrivate && !disturbed.contains(it.statement()))
                .toList())) {
      impacts.compute(
          step, (key, old) -> new Impact(old.affectedClaims, true, true, old.multiplies));
    }
    return impacts;
  }

  /** The cycle proviso: some steps, less those that jump back and so close a loop among them. */
  static List<Step> withoutLoops(List<Step> steps) {
    Map<Integer, List<Step>> byStatement =
        steps.stream().collect(Collectors.groupingBy(Step::statement));
    return steps.stream()
        .filter(it -> it.target() > it.statement() || !closesLoop(it, byStatement))
        .toList();
  }

  private static boolean closesLoop(Step step, Map<Integer, List<Step>> others) {
    Set<Integer> reached = new HashSet<>(Set.of(step.target()));
    Deque<Integer> waiting = new ArrayDeque<>(reached);
    while (!waiting.isEmpty()) {
      others.getOrDefault(waiting.remove(), List.of()).stream()
          .map(Step::target)
          .filter(reached::add)
          .forEach(waiting::add);
    }
    return reached.contains(step.statement());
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
