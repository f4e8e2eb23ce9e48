package myriad.engine.nets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.logic.Evaluator;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Validates a firing sequence by replaying it with the interpreter. */
final class NetRuns {
  private static final Value.Tid THREAD = new Value.Tid(1);

  private NetRuns() {}

  /** The violation, unless the net cannot follow the rules or they end where the claim holds. */
  static Optional<Failure> replay(
      TransitionSystem system, Net net, Invariant invariant, FiringSequence way) {
    State start = state(system, net, way.start());
    if (!Interpreter.isInitial(system, start)) {
      return Optional.empty();
    }
    List<Trace.Move> moves = new ArrayList<>();
    State state = start;
    for (FiringRule rule : way.rules()) {
      if (!(Interpreter.run(state, rule.step(), THREAD, Map.of()) instanceof Outcome.Moved moved)) {
        return Optional.empty();
      }
      state = moved.after();
      moves.add(new Trace.Move(THREAD, rule.step(), Map.of(), state));
    }
    Evaluator atEnd = new Evaluator(state, Map.of());
    return invariant.clauses().stream()
        .filter(clause -> !atEnd.holds(clause.formula()))
        .findFirst()
        .map(clause -> failure(system, invariant, clause, new Trace(start, moves)));
  }

  private static State state(TransitionSystem system, Net net, Marking marking) {
    Universe universe =
        new Universe(1, 0, List.of(BigInteger.ZERO, BigInteger.ZERO), new Value.Elem(0));
    Map<Variable, Value> globals =
        new HashMap<>(Map.of(Variable.HEAP, universe.plainest(Sort.MEM)));
    for (int place = 0; place < net.places().size(); place++) {
      globals.put(net.places().get(place), Value.Int.of(marking.tokens(place)));
    }
    Value location = Value.Int.of(system.threadSetup().starts().get(0));
    return new State(universe, globals, List.of(Map.of(Variable.LOCATION, location)));
  }

  private static Failure failure(
      TransitionSystem system, Invariant invariant, Clause clause, Trace trace) {
    List<Trace.Move> moves = trace.moves();
    if (moves.isEmpty()) {
      String message = invariant.name() + " is violated in an initial marking";
      return new Failure(0, system.span(), clause.span(), message, true, trace, Map.of());
    }
    Step last = moves.get(moves.size() - 1).step();
    String message =
        invariant.name() + " is violated in a run of " + Counts.of(moves.size(), "step");
    return new Failure(
        last.statement(), last.span(), clause.span(), message, true, trace, Map.of());
  }
}
