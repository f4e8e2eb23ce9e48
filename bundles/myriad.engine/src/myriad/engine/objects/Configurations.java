package myriad.engine.objects;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.task.Specification;
import myriad.logic.Interrupts;
import myriad.logic.Sort;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The exact check of a history for linearizability. A configuration is a state of the object and,
 * for each running call, either "not yet" or its result. The history is linearizable while some
 * configuration explains it.
 *
 * <p>A set of them is a value, so that a search can keep it in its states. A configuration is a
 * tuple: the object's variables, then a set of calls for each operation. A call is a tuple of its
 * thread, whether it has taken effect, its result and its arguments.
 */
public record Configurations(Specification object, Universe universe) {
  private static final int DONE = 1;
  private static final int RESULT = 2;
  private static final int ARGUMENTS = 3;

  static Sort sort(Specification object) {
    List<Sort> parts = new ArrayList<>(object.variables().stream().map(Variable::sort).toList());
    for (Specification.Operation operation : object.operations()) {
      List<Sort> call = new ArrayList<>(List.of(Sort.TID, Sort.BOOL, resultSort(operation)));
      operation.parameters().forEach(parameter -> call.add(parameter.sort()));
      parts.add(Sort.tuple(call).set());
    }
    return Sort.tuple(parts).set();
  }

  private static Sort resultSort(Specification.Operation operation) {
    return operation.ghosts().result().sort();
  }

  public Value.FiniteSet initial() {
    List<Value> parts = new ArrayList<>(Outcomes.initial(object, universe));
    object.operations().forEach(operation -> parts.add(new Value.FiniteSet(Set.of())));
    return new Value.FiniteSet(Set.of(new Value.Tuple(parts)));
  }

  /** After a thread has called the operation with some number. */
  public Value.FiniteSet started(Value before, int operation, Value thread, List<Value> arguments) {
    List<Value> call =
        new ArrayList<>(
            List.of(
                thread,
                Value.FALSE,
                universe.plainest(resultSort(object.operations().get(operation)))));
    call.addAll(arguments);
    Set<Value> after = new HashSet<>();
    for (Value configuration : members(before)) {
      after.add(
          replaced(parts(configuration), operation, List.of(), List.of(new Value.Tuple(call))));
    }
    return new Value.FiniteSet(after);
  }

  /** After its call has returned: the configurations that are left for each result. */
  public Map<Value, Set<Value>> returned(Value before, int operation, Value thread) {
    Map<Value, Set<Value>> byResult = new HashMap<>();
    Set<Value> seen = new HashSet<>(members(before));
    Deque<Value> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      Interrupts.check();
      List<Value> parts = parts(waiting.remove());
      Value own =
          calls(parts, operation).stream()
              .filter(it -> parts(it).get(0).equals(thread))
              .findAny()
              .orElseThrow();
      if (isDone(own)) {
        // The other calls can still take effect later, so none need do that now.
        byResult
            .computeIfAbsent(parts(own).get(RESULT), result -> new HashSet<>())
            .add(replaced(parts, operation, List.of(own), List.of()));
      } else {
        successors(parts).stream().filter(seen::add).forEach(waiting::add);
      }
    }
    return byResult;
  }

  /** The object's state in one of some configurations, and always in the same one. */
  Optional<List<Value>> someState(Value configurations) {
    return members(configurations).stream()
        .min(Comparator.comparingInt(Value::hashCode))
        .map(it -> parts(it).subList(0, object.initial().size()));
  }

  /** The configurations in which one more call has taken effect. */
  private List<Value> successors(List<Value> parts) {
    List<Value> state = parts.subList(0, object.initial().size());
    List<Value> successors = new ArrayList<>();
    for (int operation = 0; operation < object.operations().size(); operation++) {
      for (Value call : calls(parts, operation).stream().filter(it -> !isDone(it)).toList()) {
        List<Value> fields = new ArrayList<>(parts(call));
        List<Value> arguments = fields.subList(ARGUMENTS, fields.size());
        for (Outcomes.Outcome outcome :
            Outcomes.of(object, object.operations().get(operation), state, arguments, universe)) {
          fields.set(DONE, Value.TRUE);
          fields.set(RESULT, outcome.result());
          List<Value> next = new ArrayList<>(outcome.state());
          next.addAll(parts.subList(state.size(), parts.size()));
          successors.add(
              replaced(next, operation, List.of(call), List.of(new Value.Tuple(fields))));
        }
      }
    }
    return successors;
  }

  private Value replaced(List<Value> parts, int operation, List<Value> gone, List<Value> added) {
    Set<Value> calls = new HashSet<>(calls(parts, operation));
    gone.forEach(calls::remove);
    calls.addAll(added);
    List<Value> changed = new ArrayList<>(parts);
    changed.set(object.initial().size() + operation, new Value.FiniteSet(calls));
    return new Value.Tuple(changed);
  }

  private Set<Value> calls(List<Value> parts, int operation) {
    return members(parts.get(object.initial().size() + operation));
  }

  private static boolean isDone(Value call) {
    return parts(call).get(DONE).equals(Value.TRUE);
  }

  private static List<Value> parts(Value tuple) {
    return ((Value.Tuple) tuple).fields();
  }

  private static Set<Value> members(Value set) {
    return ((Value.FiniteSet) set).members();
  }
}
