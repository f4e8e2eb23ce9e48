package myriad.engine.search;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RealRun;
import myriad.engine.search.Subject.Claim;
import myriad.engine.system.Action;
import myriad.logic.State;

/** One way through the states, which can pause and go on. It is the same in every run. */
abstract sealed class Strategy permits Sweep, Walks {
  /** One unit of effort is about one step of the interpreter, or so many of the machine. */
  private static final int STEPS_PER_EFFORT = 12;

  /** A claim, compiled when it is first needed. */
  private final class Watch {
    private final Claim claim;
    private Predicate<int[]> holds;
    private boolean isUnconfirmed;

    Watch(Claim claim) {
      this.claim = claim;
    }

    boolean fallsIn(int[] state, int length) {
      if (isUnconfirmed || !violations.wouldBeShortest(length, claim.property())) {
        return false;
      }
      holds = holds == null ? machine.compile(claim.clause().formula()) : holds;
      return !holds.test(state);
    }
  }

  /** A way through the machine's states, and the real state that its first one stands for. */
  record Path(State start, List<int[]> later) {}

  final Space space;
  final Violations violations;
  final Machine machine;

  /** For each step, the claims that it can change. */
  private final Watch[][] watches;

  private final List<Runnable> sightings = new ArrayList<>();
  private long steps;
  private boolean hasDoubt;

  Strategy(Space space, Machine machine) {
    this.space = space;
    this.machine = machine;
    this.violations = new Violations(space.subject());
    Map<Claim, Watch> each = new IdentityHashMap<>();
    this.watches =
        space.subject().system().steps().stream()
            .map(
                step ->
                    space.impacts().get(step).watchers().stream()
                        .map(claim -> each.computeIfAbsent(claim, Watch::new))
                        .toArray(Watch[]::new))
            .toArray(Watch[][]::new);
  }

  /** Whether it has anything left to try. */
  abstract boolean hasMore();

  /** Goes a little further. */
  abstract void advance();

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
    return steps / STEPS_PER_EFFORT + machine.evaluations();
  }

  /** Counts steps of the machine, or of the interpreter. */
  final void spend(int count, boolean interpreted) {
    steps += interpreted ? (long) count * STEPS_PER_EFFORT : count;
  }

  /** Whether the machine and the interpreter have tried other values for a claim. */
  final boolean hasDoubt() {
    return hasDoubt;
  }

  /** Checks the claims after a step. A false one waits for {@link #replay}. */
  final void check(int step, int[] after, int length, Supplier<Path> way) {
    steps += watches[step].length;
    for (Watch watch : watches[step]) {
      if (watch.fallsIn(after, length)) {
        Path path = way.get();
        sightings.add(() -> replayAgainst(watch, path));
      }
    }
  }

  /** Notes that a step fails a check at the end of a way. */
  final void fault(Action.Check check, int length, Supplier<Path> way) {
    if (space
        .subject()
        .propertyOf(check)
        .filter(it -> violations.wouldBeShortest(length, it))
        .isPresent()) {
      Path path = way.get();
      sightings.add(
          () -> {
            RealRun run = follow(path);
            run.fail(check);
            violations.noteFault(of(path, run), check);
          });
    }
  }

  /** Lets the interpreter judge what has been seen, now that the machine is idle. */
  final void replay() {
    for (int i = 0; i < sightings.size(); i++) {
      sightings.get(i).run();
    }
    sightings.clear();
  }

  private void replayAgainst(Watch watch, Path path) {
    int length = path.later().size();
    if (!watch.isUnconfirmed && violations.wouldBeShortest(length, watch.claim.property())) {
      RealRun run = follow(path);
      violations.checkClaims(of(path, run), run.end(), List.of(watch.claim));
      watch.isUnconfirmed = violations.wouldBeShortest(length, watch.claim.property());
      hasDoubt |= watch.isUnconfirmed;
    }
  }

  private RealRun follow(Path path) {
    RealRun run = new RealRun(machine, path.start());
    path.later().forEach(run::goTo);
    spend(path.later().size(), true);
    return run;
  }

  private static Run of(Path path, RealRun real) {
    Run run = new Run(path.start());
    for (RealRun.Move move : real.moves()) {
      run = run.then(new Run.Attempt(move.thread(), move.step(), move.choices()));
    }
    return run;
  }
}
