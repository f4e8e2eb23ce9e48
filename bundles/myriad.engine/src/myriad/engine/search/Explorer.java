package myriad.engine.search;

import static myriad.engine.search.Violations.counted;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.search.Run.Attempt;
import myriad.engine.task.Cancellation;
import myriad.logic.State;

/** A breadth-first search of the states of one number of threads, which can pause and go on. */
final class Explorer {
  // With these limits an explorer holds about 100 MB at most.
  private static final int MOST_VISITED = 500_000;
  private static final int MOST_WAITING = 50_000;

  private record Waiting(Run run, State end) {}

  private final Subject subject;
  private final Supplier<List<State>> seeds;
  private final Cancellation stop;
  private final Relevance relevance;
  private final Attempts attempts;
  private final Violations violations;
  private final Set<Long> visited = new HashSet<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private boolean started;

  Explorer(Subject subject, Supplier<List<State>> seeds, Cancellation stop) {
    this.subject = subject;
    this.seeds = seeds;
    this.stop = stop;
    relevance = new Relevance(subject);
    attempts = new Attempts(subject);
    violations = new Violations(subject);
  }

  int threads() {
    return subject.threads();
  }

  boolean canGoOn() {
    return !stop.isRequested()
        && (!started || !waiting.isEmpty())
        && visited.size() < MOST_VISITED
        && waiting.size() < MOST_WAITING;
  }

  /** Goes on for at most so many states, and returns their number. */
  int expand(int most) {
    int expanded = 0;
    for (; expanded < most && canGoOn(); expanded++) {
      advance();
    }
    return expanded;
  }

  /** Goes on until it has seen all runs of this length. */
  void coverRunsOf(int length) {
    while (canGoOn() && coveredLength() < length) {
      advance();
    }
  }

  Map<Property, Failure> violations() {
    return violations.found();
  }

  String extent() {
    String ofThreads = counted(threads(), "thread");
    if (visited.isEmpty()) {
      return "no run of " + ofThreads;
    }
    String states = counted(visited.size(), "state");
    return waiting.isEmpty()
        ? "%s to the end (%s)".formatted(ofThreads, states)
        : "%s to depth %s (%s)".formatted(ofThreads, coveredLength(), states);
  }

  private int coveredLength() {
    return waiting.isEmpty() ? -1 : waiting.getFirst().run().length();
  }

  private void advance() {
    if (started) {
      follow(waiting.removeFirst());
      return;
    }
    started = true;
    for (State state : new SeedVariations(subject, relevance, stop).from(seeds.get())) {
      visit(new Run(state), state);
    }
  }

  private void follow(Waiting from) {
    for (Attempt attempt : attempts.in(from.end())) {
      Outcome outcome =
          Interpreter.run(from.end(), attempt.step(), attempt.thread(), attempt.choices());
      if (outcome instanceof Outcome.Moved moved) {
        visit(from.run().then(attempt), moved.after());
      } else if (outcome instanceof Outcome.Faulted faulted) {
        violations.noteFault(from.run().then(attempt), faulted.check());
      }
    }
  }

  private void visit(Run run, State end) {
    if (visited.add(Fingerprint.of(end, relevance))) {
      waiting.addLast(new Waiting(run, end));
      if (!stop.isRequested()) {
        violations.checkClaims(run, end);
      }
    }
  }
}
