package myriad.soundness;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * All runs of a program whose state is a flag {@code x}, a thread {@code owner}, the locations, and
 * locals that start with their plainest values. It decides liveness by a fixpoint over the states,
 * without automata or cycles.
 */
record FiniteRuns(TransitionSystem system, int threads) {
  static final Variable FLAG = Variable.global("x", Sort.BOOL);
  static final Variable OWNER = Variable.global("owner", Sort.TID);

  /** A move of a thread, by its number, and the state that it leads to. */
  record Move(int thread, State after) {}

  /** Every state, reachable or not. */
  List<State> all() {
    List<State> states = List.of(start(false), start(true));
    states =
        varied(states, 0, threads, (state, n) -> States.withGlobal(state, OWNER, new Value.Tid(n)));
    for (int index = 1; index <= threads; index++) {
      Value.Tid thread = new Value.Tid(index);
      states =
          varied(
              states,
              1,
              system.statements().size() + 1,
              (state, at) -> States.withLocal(state, Variable.LOCATION, thread, Value.Int.of(at)));
    }
    return states;
  }

  List<Move> moves(State state) {
    List<Move> moves = new ArrayList<>();
    for (int thread = 1; thread <= threads; thread++) {
      for (Step step : system.steps()) {
        Value.Tid mover = new Value.Tid(thread);
        new FiniteStates(system, threads)
            .choices(step).stream()
                .map(it -> Interpreter.run(state, step, mover, it))
                .filter(Outcome.Moved.class::isInstance)
                .forEach(it -> moves.add(new Move(mover.index(), ((Outcome.Moved) it).after())));
      }
    }
    return moves;
  }

  /** The moves from each reachable state. */
  Map<State, List<Move>> reachable() {
    Map<State, List<Move>> graph = new HashMap<>();
    Deque<State> open = new ArrayDeque<>(List.of(start(false)));
    while (!open.isEmpty()) {
      State state = open.remove();
      if (!graph.containsKey(state)) {
        graph.put(state, moves(state));
        graph.get(state).forEach(move -> open.add(move.after()));
      }
    }
    return graph;
  }

  /** Whether a fair run comes to a cause, and never to an effect from there on. */
  boolean breaks(Map<State, List<Move>> graph, Predicate<State> cause, Predicate<State> effect) {
    Set<State> lingering = new HashSet<>(graph.keySet());
    lingering.removeIf(effect);
    for (int size = -1; size != lingering.size(); ) {
      size = lingering.size();
      for (int thread = 1; thread <= threads; thread++) {
        lingering = canServe(thread, lingering, graph);
      }
    }
    return lingering.stream().anyMatch(cause);
  }

  /** The states from which, within a set, a thread comes to move or to be unable to. */
  private static Set<State> canServe(int thread, Set<State> within, Map<State, List<Move>> graph) {
    Set<State> serving = new HashSet<>();
    for (int size = -1; size != serving.size(); ) {
      size = serving.size();
      for (State state : within) {
        List<Move> moves = graph.get(state);
        if (moves.stream().noneMatch(move -> move.thread() == thread)
            || moves.stream()
                .anyMatch(
                    move -> (move.thread() == thread ? within : serving).contains(move.after()))) {
          serving.add(state);
        }
      }
    }
    return serving;
  }

  private static List<State> varied(
      List<State> states, int low, int high, BiFunction<State, Integer, State> change) {
    return states.stream()
        .flatMap(state -> IntStream.rangeClosed(low, high).mapToObj(n -> change.apply(state, n)))
        .toList();
  }

  private State start(boolean flag) {
    List<BigInteger> hashCodes = Collections.nCopies(3, BigInteger.ZERO);
    Universe universe = new Universe(threads, 0, hashCodes, new Value.Elem(0));
    Map<Variable, Value> locals = new HashMap<>();
    system.locals().forEach(it -> locals.put(it, universe.plainest(it.sort())));
    locals.put(Variable.LOCATION, Value.Int.of(1));
    return new State(
        universe,
        Map.of(
            Variable.HEAP,
            universe.plainest(Sort.MEM),
            FLAG,
            flag ? Value.TRUE : Value.FALSE,
            OWNER,
            Value.NO_THREAD),
        Collections.nCopies(threads, locals));
  }
}
