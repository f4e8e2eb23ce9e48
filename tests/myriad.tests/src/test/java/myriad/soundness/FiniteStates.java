package myriad.soundness;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.system.Action;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Evaluator;
import myriad.logic.Product;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** All states of a finite system with so many threads. No solver and no reduction is used. */
record FiniteStates(TransitionSystem system, int threads) {
  /** The states that satisfy the initial condition. */
  List<State> initial() {
    List<Variable> globals = new ArrayList<>(system.globals());
    List<List<Map<Variable, Value>>> parts = new ArrayList<>();
    parts.add(valuations(globals, this::domain));
    for (int index = 1; index <= threads; index++) {
      int thread = index;
      parts.add(valuations(system.locals(), local -> atFirst(local, thread)));
    }
    List<State> states = new ArrayList<>();
    for (List<Map<Variable, Value>> picks : new Product<>(parts)) {
      State state = new State(universe(), picks.get(0), picks.subList(1, picks.size()));
      Evaluator evaluator = new Evaluator(state, Map.of());
      if (system.initial().stream().allMatch(clause -> evaluator.holds(clause.formula()))) {
        states.add(state);
      }
    }
    return states;
  }

  List<State> reachable() {
    List<State> states = initial();
    Set<State> seen = new HashSet<>(states);
    for (int done = 0; done < states.size(); done++) {
      for (Step step : system.steps()) {
        successors(states.get(done), step).stream().filter(seen::add).forEach(states::add);
      }
    }
    return states;
  }

  /** The values that a step could choose. */
  List<Map<Variable, Value>> choices(Step step) {
    List<Variable> chosen =
        step.actions().stream()
            .filter(Action.Choose.class::isInstance)
            .map(action -> ((Action.Choose) action).variable())
            .toList();
    return valuations(chosen, this::domain);
  }

  private List<State> successors(State state, Step step) {
    List<State> successors = new ArrayList<>();
    for (int index = 1; index <= threads; index++) {
      Value.Tid thread = new Value.Tid(index);
      for (Map<Variable, Value> choice :
          state.location(thread) == step.statement()
              ? choices(step)
              : List.<Map<Variable, Value>>of()) {
        if (Interpreter.run(state, step, thread, choice) instanceof Outcome.Moved moved) {
          successors.add(moved.after());
        }
      }
    }
    return successors;
  }

  /** The built-in locals get the values that the manual gives them. */
  private List<Value> atFirst(Variable local, int thread) {
    if (local.equals(Variable.LOCATION)) {
      return Stream.concat(
              system.threadSetup().starts().stream(),
              Stream.of(Processes.ABSENT).filter(absent -> system.threadSetup().dynamic()))
          .<Value>map(Value.Int::of)
          .toList();
    } else if (local.equals(Processes.LETTER)) {
      return integers(0, system.threadSetup().letters().size() - 1);
    } else if (local.equals(Processes.RIGHT)) {
      return List.of(new Value.Tid(thread % threads + 1));
    } else if (local.equals(Processes.LEFT)) {
      return List.of(new Value.Tid(thread == 1 ? threads : thread - 1));
    } else if (local.equals(Processes.PARENT) && thread > 1) {
      return domain(local).subList(1, thread);
    }
    return local.procedure().isEmpty() ? List.of(Value.NO_THREAD) : domain(local);
  }

  private List<Value> domain(Variable variable) {
    return variable
        .range()
        .map(range -> integers(range.low(), range.high()))
        .orElseGet(
            () ->
                new Domains(new State(universe(), Map.of(), List.of()), List.of())
                    .some(variable.sort()));
  }

  private static List<Value> integers(int low, int high) {
    return IntStream.rangeClosed(low, high).<Value>mapToObj(Value.Int::of).toList();
  }

  private Universe universe() {
    return new Universe(threads, 0, List.of(BigInteger.ZERO, BigInteger.ZERO), new Value.Elem(0));
  }

  private static List<Map<Variable, Value>> valuations(
      List<Variable> variables, Function<Variable, List<Value>> domain) {
    List<Map<Variable, Value>> valuations = new ArrayList<>();
    for (List<Value> values : new Product<>(variables.stream().map(domain).toList())) {
      Map<Variable, Value> valuation = new HashMap<>();
      for (int place = 0; place < values.size(); place++) {
        valuation.put(variables.get(place), values.get(place));
      }
      valuations.add(valuation);
    }
    return valuations;
  }
}
