package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Checks a run against a temporal property, without trust in the search or the automaton. */
record Violation(TransitionSystem system, Task.Temporal property, Map<Variable, Value> witness) {
  /** The failure for a run that replays, is fair if it is endless, and breaks the property. */
  Failure confirm(Trace run, Readiness readiness) {
    List<State> states = replay(run);
    int length = run.moves().size();
    int stem = run.loop().orElse(length);
    Lasso<State> lasso =
        new Lasso<>(states.subList(0, stem), states.subList(stem, Math.max(length, stem + 1)));
    require(states.get(stem).equals(run.end()));
    require(
        !lasso.satisfies(
            property.formula(), (state, atom) -> new Evaluator(state, witness).holds(atom)));
    if (run.loop().isPresent()) {
      BitSet neglected = ready(run.end(), readiness);
      lasso.cycle().forEach(state -> neglected.and(ready(state, readiness)));
      run.moves().subList(stem, length).forEach(move -> neglected.clear(move.thread().index()));
      require(neglected.isEmpty());
    }
    Span span = property.formulaSpan();
    return new Failure(0, span, span, message(run), true, run, witness);
  }

  /** The threads that can move in a state. In doubt one can, so that no unfair run is shown. */
  private static BitSet ready(State state, Readiness readiness) {
    BitSet ready = new BitSet();
    for (int index = 1; index <= state.universe().threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      Evaluator evaluator = new Evaluator(state, Map.of(Variable.ME, thread));
      ready.set(index, readiness.at(state.location(thread)).map(evaluator::holds).orElse(true));
    }
    return ready;
  }

  private List<State> replay(Trace run) {
    require(Interpreter.isInitial(system, run.start()));
    List<State> states = new ArrayList<>(List.of(run.start()));
    for (Trace.Move move : run.moves()) {
      State before = states.get(states.size() - 1);
      Outcome outcome = Interpreter.run(before, move.step(), move.thread(), move.choices());
      require(outcome.equals(new Outcome.Moved(move.after())));
      states.add(move.after());
    }
    return states;
  }

  private String message(Trace run) {
    int threads = run.start().universe().threads();
    String by = " by " + Counts.of(threads, "thread");
    if (run.loop().isEmpty()) {
      return property.name() + " is violated however a run" + by + " goes on";
    }
    boolean stuck = run.loop().getAsInt() == run.moves().size();
    return property.name()
        + (stuck ? " is violated in a run" : " is violated in a fair run")
        + by
        + (stuck ? " that comes to a standstill" : " that repeats for ever");
  }

  private static void require(boolean agrees) {
    if (!agrees) {
      throw new IllegalStateException("a fair run that the search found does not replay");
    }
  }
}
