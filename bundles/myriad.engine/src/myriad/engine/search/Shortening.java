package myriad.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.search.Schedule.Attempt;

/**
 * Minimises a counterexample: it cuts out a thread's loop iterations or its last steps, and removes
 * context switches, as long as the violation remains.
 */
final class Shortening {
  /** Some operations can go only together, as a push with its pop. */
  private static final int MOST_TURNS_PER_CUT = 4;

  private static final int MOST_EFFORT = 150_000;

  private final SearchSpace space;
  private final Property property;
  private Schedule best;
  private List<Attempt> steps;
  private int effort;

  Shortening(SearchSpace space, Property property, Trace trace) {
    this.space = space;
    this.property = property;
    best = Schedule.of(trace);
    steps = best.attempts();
  }

  /** Each try follows the whole run. */
  static boolean isWorthTrying(Trace trace) {
    return trace.moves().size() < MOST_EFFORT / 30;
  }

  Schedule shortened() {
    Schedule before;
    do {
      before = best;
      for (int from = 0; from < steps.size(); from++) {
        cutAt(from);
      }
    } while (joined() != before);
    return best;
  }

  /** The run with fewer context switches, but no cuts. */
  Schedule joined() {
    for (int from = 1; from < steps.size(); from++) {
      joinAt(from);
    }
    return best;
  }

  /** How many steps it has tried. */
  int effort() {
    return effort;
  }

  private void cutAt(int from) {
    Attempt first = steps.get(from);
    List<Integer> ends = new ArrayList<>();
    for (int to = from + 1; to < steps.size() && ends.size() < MOST_TURNS_PER_CUT; to++) {
      if (isSameThread(from, to) && steps.get(to).step().statement() == first.step().statement()) {
        ends.add(to);
      }
    }
    if (!isSameThread(from, steps.size() - 1)) {
      ends.add(steps.size());
    }
    Collections.reverse(ends);
    for (int to : ends) {
      List<Attempt> rest = new ArrayList<>(steps);
      rest.subList(from, to).removeIf(step -> step.thread().equals(first.thread()));
      if (improves(rest)) {
        return;
      }
    }
  }

  /** Where a thread is interrupted, tries to bring its next burst here, or this one there. */
  private void joinAt(int interruption) {
    int last = interruption - 1;
    int resumption = interruption;
    while (resumption < steps.size() && !isSameThread(last, resumption)) {
      resumption++;
    }
    if (resumption == interruption || resumption == steps.size()) {
      return;
    }
    int start = last;
    while (start > 0 && isSameThread(last, start - 1)) {
      start--;
    }
    int end = resumption;
    while (end < steps.size() && isSameThread(last, end)) {
      end++;
    }
    if (!improves(swapped(interruption, resumption, end))) {
      improves(swapped(start, interruption, resumption));
    }
  }

  private List<Attempt> swapped(int from, int middle, int to) {
    List<Attempt> swapped = new ArrayList<>(steps);
    Collections.rotate(swapped.subList(from, to), to - middle);
    return swapped;
  }

  private boolean isSameThread(int one, int other) {
    return steps.get(one).thread().equals(steps.get(other).thread());
  }

  /** Keeps the run that a plan leads to, if that is a better violation. */
  private boolean improves(List<Attempt> plan) {
    if (effort > MOST_EFFORT || space.stop().isRequested()) {
      return false;
    }
    ScheduleReplay replay = new ScheduleReplay(space, property, best.start());
    Optional<Schedule> better = replay.follow(plan).filter(this::isBetter);
    effort += replay.effort();
    if (better.isPresent()) {
      best = better.get();
      steps = best.attempts();
    }
    return better.isPresent();
  }

  private boolean isBetter(Schedule run) {
    return run.length() < best.length()
        || run.length() == best.length() && switches(run.attempts()) < switches(steps);
  }

  private static int switches(List<Attempt> attempts) {
    int switches = 0;
    for (int place = 1; place < attempts.size(); place++) {
      if (!attempts.get(place).thread().equals(attempts.get(place - 1).thread())) {
        switches++;
      }
    }
    return switches;
  }
}
