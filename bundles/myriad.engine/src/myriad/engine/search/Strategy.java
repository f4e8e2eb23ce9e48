package myriad.engine.search;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RealRun;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;

/** A search strategy, which can pause and resume. It is deterministic. */
abstract sealed class Strategy permits Sweep, RandomWalks {
  /** One unit of effort is about one step of the interpreter, or so many of the machine. */
  static final int STEPS_PER_EFFORT = 12;

  final SearchSpace space;
  final Violations violations;
  final Machine machine;

  /**
   * The claims that the machine found false but the interpreter, which tries other values, did not.
   */
  private final Set<FiniteInstance.Claim> unconfirmed =
      Collections.newSetFromMap(new IdentityHashMap<>());

  private long interpreted;

  Strategy(SearchSpace space, Machine machine) {
    this.space = space;
    this.machine = machine;
    this.violations = new Violations(space.instance());
  }

  /** Whether it has anything left to try. */
  abstract boolean hasMore();

  /** Goes a little further. */
  abstract void advance();

  /** How many steps and claims its machines have tried. */
  abstract long steps();

  final boolean canGoOn() {
    return hasMore() && !space.stop().isRequested();
  }

  /** Goes on for about so much effort. */
  final void work(int effort) {
    long end = spent() + effort;
    while (spent() < end && canGoOn()) {
      advance();
    }
  }

  private long spent() {
    return steps() / STEPS_PER_EFFORT + interpreted + machine.evaluations();
  }

  /** Counts steps of the interpreter. */
  final void spend(int count) {
    interpreted += count;
  }

  final boolean hasDoubt() {
    return !unconfirmed.isEmpty();
  }

  /** Whether a counterexample of some length to a claim would be the shortest so far. */
  final boolean wants(FiniteInstance.Claim claim, int length) {
    return violations.wouldBeShortest(length, claim.property())
        && (unconfirmed.isEmpty() || !unconfirmed.contains(claim));
  }

  /** Replays in the interpreter a run at whose end the machine has found a claim false. */
  final void replay(FiniteInstance.Claim claim, int length, Supplier<RealRun> way) {
    if (wants(claim, length)) {
      Trace trace = way.get().trace();
      spend(length);
      violations.checkClaims(Schedule.of(trace), trace.end(), List.of(claim));
      if (violations.wouldBeShortest(trace.moves().size(), claim.property())) {
        unconfirmed.add(claim);
      }
    }
  }

  /** The same for a run after which a step fails a check. */
  final void replay(Action.Check check, int length, Supplier<RealRun> way) {
    if (space
        .instance()
        .propertyOf(check)
        .filter(it -> violations.wouldBeShortest(length, it))
        .isPresent()) {
      RealRun run = way.get();
      run.fail(check);
      spend(length);
      violations.noteFault(Schedule.of(run.trace()), check);
    }
  }
}
