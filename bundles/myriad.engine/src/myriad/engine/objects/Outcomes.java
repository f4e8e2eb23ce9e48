package myriad.engine.objects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.task.Specification;
import myriad.logic.Domains;
import myriad.logic.Evaluator;
import myriad.logic.Product;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Runs the operations of a sequential specification on concrete values. */
public final class Outcomes {
  /** The object's state after an operation, and the result. */
  public record Outcome(List<Value> state, Value result) {}

  private Outcomes() {}

  /** A value for each of the object's variables. */
  public static List<Value> initial(Specification object, Universe universe) {
    Evaluator constants = new Evaluator(new State(universe, Map.of(), List.of()), Map.of());
    return object.initial().values().stream().map(it -> constants.value(it).orElseThrow()).toList();
  }

  /** All that an operation can do. There is nothing if it waits or would fault. */
  public static List<Outcome> of(
      Specification object,
      Specification.Operation operation,
      List<Value> state,
      List<Value> arguments,
      Universe universe) {
    List<Variable> variables = object.variables();
    State before = new State(universe, paired(variables, state), List.of());
    Domains domains = new Domains(before, List.of());
    List<Outcome> outcomes = new ArrayList<>();
    for (Specification.Case way : operation.cases()) {
      for (List<Value> choices :
          new Product<>(way.choices().stream().map(domains::some).toList())) {
        Map<Variable, Value> bindings = paired(operation.parameters(), arguments);
        bindings.putAll(paired(way.choices(), choices));
        Evaluator evaluator = new Evaluator(before, bindings);
        if (evaluator.holds(way.guard())) {
          List<Value> after = new ArrayList<>(state);
          way.updates()
              .forEach(
                  (it, term) ->
                      after.set(variables.indexOf(it), evaluator.value(term).orElseThrow()));
          outcomes.add(new Outcome(after, evaluator.value(way.result()).orElseThrow()));
        }
      }
    }
    return outcomes;
  }

  static Map<Variable, Value> paired(List<Variable> variables, List<Value> values) {
    Map<Variable, Value> pairs = new HashMap<>();
    for (int i = 0; i < variables.size(); i++) {
      pairs.put(variables.get(i), values.get(i));
    }
    return pairs;
  }
}
