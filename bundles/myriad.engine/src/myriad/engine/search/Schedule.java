package myriad.engine.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Trace;
import myriad.engine.system.Step;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A run as its initial state and its sequence of steps, without the later states, which would take
 * too much room. Schedules share their prefixes.
 */
public final class Schedule {
  /** A thread's attempt at a step. */
  public record Attempt(Value.Tid thread, Step step, Map<Variable, Value> choices) {
    public Outcome in(State state) {
      return Interpreter.run(state, step, thread, choices);
    }
  }

  private final State start;
  private final Schedule before;
  private final Attempt last;
  private final int length;

  /** The run of no steps. */
  Schedule(State start) {
    this(start, null, null, 0);
  }

  private Schedule(State start, Schedule before, Attempt last, int length) {
    this.start = start;
    this.before = before;
    this.last = last;
    this.length = length;
  }

  static Schedule of(Trace trace) {
    Schedule run = new Schedule(trace.start());
    for (Trace.Move move : trace.moves()) {
      run = run.then(new Attempt(move.thread(), move.step(), move.choices()));
    }
    return run;
  }

  Schedule then(Attempt attempt) {
    return new Schedule(start, this, attempt, length + 1);
  }

  State start() {
    return start;
  }

  int length() {
    return length;
  }

  List<Attempt> attempts() {
    Deque<Attempt> attempts = new ArrayDeque<>();
    for (Schedule run = this; run.length > 0; run = run.before) {
      attempts.addFirst(run.last);
    }
    return List.copyOf(attempts);
  }
}
