package myriad.engine.search;

import static myriad.engine.search.Violations.counted;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.task.Cancellation;
import myriad.logic.State;

/**
 * Searches the states of one number of threads. A full sweep finds the shortest runs. If the space
 * turns out to be large, narrow sweeps beside it reach the depths that it never would.
 */
final class Explorer {
  private static final int STATES_OF_A_LARGE_SPACE = 2000;
  private static final int FIRST_WIDTH = 4;

  /** A wider sweep gets no deeper than the full one. */
  private static final int LAST_WIDTH = 10_000;

  /** Nobody would read a longer run. */
  private static final int DEPTH_OF_A_NARROW_SWEEP = 200;

  private final Subject subject;
  private final Supplier<List<State>> seeds;
  private final Sweep.Tools tools;
  private List<State> initial;
  private Sweep full;
  private Sweep narrow;

  Explorer(Subject subject, Supplier<List<State>> seeds, Cancellation stop) {
    this.subject = subject;
    this.seeds = seeds;
    tools =
        new Sweep.Tools(
            new Relevance(subject), new Attempts(subject), new Violations(subject), stop);
  }

  int threads() {
    return subject.threads();
  }

  boolean canGoOn() {
    return hasStarted() ? full.canGoOn() : !tools.stop().isRequested();
  }

  /** Takes the full sweep at most so many states further, and returns their number. */
  int expand(int most) {
    if (!hasStarted() && canGoOn()) {
      initial = new SeedVariations(subject, tools.relevance(), tools.stop()).from(seeds.get());
      full = new Sweep(tools, initial, Sweep.FULL);
    }
    int expanded = 0;
    for (; expanded < most && canGoOn(); expanded++) {
      if (full.visited() > STATES_OF_A_LARGE_SPACE) {
        dive();
      }
      full.advance();
    }
    return expanded;
  }

  /** Goes on until it has seen all runs of a length, but for at most so many states. */
  void coverRunsOf(int length, int most) {
    for (int done = 0; done < most && hasStarted() && canGoOn() && full.depth() < length; done++) {
      full.advance();
    }
  }

  Map<Property, Failure> violations() {
    return tools.violations().found();
  }

  /** The violated properties for which the full sweep can find no shorter run. */
  List<Property> settled() {
    return violations().keySet().stream()
        .filter(property -> violations().get(property).trace().moves().size() <= full.depth() + 1)
        .toList();
  }

  String extent() {
    String ofThreads = counted(threads(), "thread");
    if (!hasStarted() || full.visited() == 0) {
      return "no run of " + ofThreads;
    }
    String states = counted(full.visited(), "state");
    return full.hasEnded()
        ? "%s to the end (%s)".formatted(ofThreads, states)
        : "%s to depth %s (%s)".formatted(ofThreads, full.depth(), states);
  }

  /** The seeds cost solver time, so they are not asked for before the first turn. */
  private boolean hasStarted() {
    return full != null;
  }

  /** Takes the narrow sweep one state further, or starts one that is a little wider. */
  private void dive() {
    if (narrow != null && narrow.canGoOn() && narrow.depth() < DEPTH_OF_A_NARROW_SWEEP) {
      narrow.advance();
    } else if (narrow == null || narrow.width() < LAST_WIDTH) {
      narrow = new Sweep(tools, initial, narrow == null ? FIRST_WIDTH : narrow.width() * 5 / 4);
    }
  }
}
