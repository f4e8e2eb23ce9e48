package myriad.engine.progress;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.analysis.Footprint;
import myriad.engine.system.Action;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Finds loops that terminate for a syntactic reason: a scan runs out of threads, or a counter
 * passes a bound that no longer changes. The bound may differ between threads.
 */
final class CountingLoops {
  private final TransitionSystem system;
  private final Loops loops;
  private final List<Step> live;

  /** The variables that some thread may write for ever. */
  private final Set<Variable> changing = new HashSet<>();

  /**
   * Reads the steps that are left.
   *
   * @param isAlone whether other threads may take any step for ever
   */
  CountingLoops(TransitionSystem system, Loops loops, boolean isAlone) {
    this.system = system;
    this.loops = loops;
    this.live = loops.steps().stream().mapToObj(system.steps()::get).toList();
    Step.actionsOf(isAlone ? system.steps() : live).forEach(it -> changing.addAll(it.written()));
    changing.add(Variable.LOCATION);
  }

  /** Steps that each thread takes only finitely often. */
  BitSet ending() {
    BitSet ending = new BitSet();
    Set<Variable> shared = Footprint.writesOf(Step.actionsOf(system.steps())).shared();
    for (Variable local : system.locals()) {
      List<Step> writing =
          live.stream()
              .filter(step -> step.actions().stream().anyMatch(it -> it.written().contains(local)))
              .toList();
      if (local.equals(Processes.SCANNED)) {
        // Only the compiler writes it, and with a thread only to move on to a later one.
        ending.or(ifAll(writing, local, value -> !value.equals(Terms.NO_THREAD)));
      } else if (local.sort() == Sort.INT && !shared.contains(local)) {
        ending.or(counted(writing, local, Op.ADD));
        ending.or(counted(writing, local, Op.SUBTRACT));
      }
    }
    return ending;
  }

  /** The steps, if each writes a local once, with a value that passes a test. */
  private BitSet ifAll(List<Step> steps, Variable local, Predicate<Term> test) {
    for (Step step : steps) {
      List<Action> writes =
          step.actions().stream().filter(it -> it.written().contains(local)).toList();
      if (writes.size() > 1
          || !(writes.get(0) instanceof Action.Assign assign)
          || !test.test(step.withoutTemporaries(assign.value(), assign))) {
        return new BitSet();
      }
    }
    return indices(steps.stream());
  }

  /** Of the steps that move a counter one way, those whose cycles all test a bound. */
  private BitSet counted(List<Step> writing, Variable local, Op direction) {
    Term counter = Terms.own(local);
    BitSet moves =
        ifAll(
            writing,
            local,
            value ->
                Terms.is(value, direction)
                    && value.operands().get(0).equals(counter)
                    && value.operands().get(1) instanceof Term.Numeral amount
                    && amount.value().signum() > 0);
    if (!moves.isEmpty()) {
      int side = direction == Op.ADD ? 0 : 1;
      moves.andNot(
          loops.stepsWithout(
              indices(
                  live.stream()
                      .filter(
                          step ->
                              guards(step)
                                  .anyMatch(
                                      it ->
                                          (Terms.is(it, Op.LESS) || Terms.is(it, Op.LESS_EQUAL))
                                              && it.operands().get(side).equals(counter)
                                              && isSettled(it.operands().get(1 - side)))))));
    }
    return moves;
  }

  private static Stream<Term> guards(Step step) {
    return step.actions().stream()
        .flatMap(
            it ->
                it instanceof Action.Require guard
                    ? GuardLiterals.of(step.withoutTemporaries(guard.condition(), guard)).stream()
                    : Stream.empty())
        .map(it -> Terms.is(it, Op.NOT) ? Terms.opposite(it.operands().get(0)) : it);
  }

  /** Whether a term has finitely many values from some point on. */
  private boolean isSettled(Term term) {
    return Terms.variables(term).stream()
        .allMatch(
            it ->
                it.kind() == Variable.Kind.LOGICAL
                    ? it.sort() == Sort.TID
                    : !changing.contains(it));
  }

  private BitSet indices(Stream<Step> steps) {
    BitSet indices = new BitSet();
    steps.forEach(it -> indices.set(loops.indexOf(it)));
    return indices;
  }
}
