package myriad.engine.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.search.Run.Attempt;
import myriad.engine.task.Cancellation;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** One breadth-first pass over the states, which can pause and go on. */
final class Sweep {
  /** The width of a sweep that leaves nothing out. */
  static final int FULL = Integer.MAX_VALUE;

  // These keep a sweep to about 100 MB.
  private static final int MOST_VISITED = 500_000;
  private static final int MOST_WAITING = 50_000;

  /** Repeated squaring would soon make one multiplication outlast the budget. */
  private static final int MOST_BITS = 4096;

  /** What all sweeps of one subject share. */
  record Tools(Relevance relevance, Attempts attempts, Violations violations, Cancellation stop) {}

  private record Waiting(Run run, State end) {}

  private final Tools tools;
  private final int width;
  private final Random random;
  private final Set<Long> visited = new HashSet<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private int depth = -1;
  private boolean skippedSome;

  /**
   * Starts a sweep.
   *
   * @param width how many states of each depth it follows. It picks them at random, the same in
   *     every run.
   */
  Sweep(Tools tools, List<State> initial, int width) {
    this.tools = tools;
    this.width = width;
    random = new Random(width);
    initial.forEach(state -> visit(new Run(state), state));
  }

  int width() {
    return width;
  }

  int visited() {
    return visited.size();
  }

  /** The length of the runs that it is extending. */
  int depth() {
    return waiting.isEmpty() ? depth : waiting.getFirst().run().length();
  }

  /** Whether it has followed every state that it met. */
  boolean hasEnded() {
    return waiting.isEmpty() && !skippedSome;
  }

  boolean canGoOn() {
    return !waiting.isEmpty()
        && !tools.stop().isRequested()
        && visited.size() < MOST_VISITED
        && waiting.size() < MOST_WAITING;
  }

  /** Tries every move from the next state. */
  void advance() {
    if (depth() > depth) {
      depth = depth();
      narrow();
    }
    Waiting from = waiting.removeFirst();
    for (Attempt attempt : tools.attempts().in(from.end())) {
      Outcome outcome =
          Interpreter.run(from.end(), attempt.step(), attempt.thread(), attempt.choices());
      if (outcome instanceof Outcome.Moved moved) {
        visit(from.run().then(attempt), moved.after());
      } else if (outcome instanceof Outcome.Faulted faulted) {
        tools.violations().noteFault(from.run().then(attempt), faulted.check());
      }
    }
  }

  private void narrow() {
    if (waiting.size() > width) {
      List<Waiting> all = new ArrayList<>(waiting);
      Collections.shuffle(all, random);
      waiting.clear();
      waiting.addAll(all.subList(0, width));
    }
  }

  private static boolean hasHugeNumber(State state) {
    boolean huge = hasHugeNumber(state.globals());
    for (Map<Variable, Value> locals : state.locals()) {
      huge |= hasHugeNumber(locals);
    }
    return huge;
  }

  private static boolean hasHugeNumber(Map<Variable, Value> variables) {
    for (Value value : variables.values()) {
      if (value instanceof Value.Int number && number.value().bitLength() > MOST_BITS) {
        return true;
      }
    }
    return false;
  }

  private void visit(Run run, State end) {
    if (visited.add(Fingerprint.of(end, tools.relevance()))) {
      if (hasHugeNumber(end)) {
        skippedSome = true;
      } else {
        waiting.addLast(new Waiting(run, end));
      }
      if (!tools.stop().isRequested()) {
        tools.violations().checkClaims(run, end);
      }
    }
  }
}
