package myriad.engine.search;

import java.util.List;
import java.util.Map;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.search.Schedule.Attempt;
import myriad.logic.State;

/** Replays a candidate counterexample in the interpreter, to see what it really violates. */
public final class Replays {
  private Replays() {}

  /** What a run violates, as far as it can be taken. */
  public static Map<Property, Failure> violations(
      FiniteInstance instance, State start, List<Attempt> attempts) {
    if (!Interpreter.isInitial(instance.system(), start)) {
      return Map.of();
    }
    Violations violations = new Violations(instance);
    Schedule run = new Schedule(start);
    if (!violations.checkStart(run)) {
      return violations.found();
    }
    State state = start;
    violations.checkClaims(run, state);
    for (Attempt attempt : attempts) {
      run = run.then(attempt);
      Outcome outcome = Interpreter.run(state, attempt.step(), attempt.thread(), attempt.choices());
      if (outcome instanceof Outcome.Faulted faulted) {
        violations.noteFault(run, faulted.check());
      }
      if (!(outcome instanceof Outcome.Moved moved)) {
        break;
      }
      state = moved.after();
      violations.checkClaims(run, state);
    }
    return violations.found();
  }
}
