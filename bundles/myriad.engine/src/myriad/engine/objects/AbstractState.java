package myriad.engine.objects;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import myriad.engine.task.Abstraction;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The value of an abstraction function in one concrete state.
 *
 * @param members the item of each record or integer that is one
 * @param value that of the object's variable, unless something is undefined
 */
record AbstractState(Map<Value, Value> members, Optional<Value> value) {
  /** A map has its initial value at the keys that no member has. */
  static AbstractState of(Abstraction abstraction, Value initial, State state) {
    if (abstraction.index().isEmpty()) {
      return new AbstractState(Map.of(), new Evaluator(state, Map.of()).value(abstraction.item()));
    }
    Variable index = abstraction.indexOrNull();
    Map<Value, Value> members = new LinkedHashMap<>();
    for (Value candidate :
        new Evaluator(state, Map.of())
            .rangeOf(new Term.ForAll(index, Terms.implies(abstraction.member(), Terms.FALSE)))) {
      Evaluator evaluator = new Evaluator(state, Map.of(index, candidate));
      if (evaluator.holds(abstraction.member())) {
        Optional<Value> item = evaluator.value(abstraction.item());
        if (item.isEmpty()) {
          return new AbstractState(members, item);
        }
        members.put(candidate, item.get());
      }
    }
    return new AbstractState(members, Optional.of(collected(abstraction, members, initial, state)));
  }

  private static Value collected(
      Abstraction abstraction, Map<Value, Value> members, Value initial, State state) {
    if (initial instanceof Value.Table table) {
      Map<Value, Value> entries = new HashMap<>(table.entries());
      for (Value pair : members.values()) {
        entries.put(((Value.Tuple) pair).fields().get(0), ((Value.Tuple) pair).fields().get(1));
      }
      return new Value.Table(table.fallback(), entries);
    } else if (!abstraction.isOrdered()) {
      return new Value.FiniteSet(new HashSet<>(members.values()));
    }
    Variable one = abstraction.indexOrNull();
    Variable other = Variable.logical(one.name() + "'", one.sort());
    Term precedes = abstraction.precedes(Terms.own(one), Terms.own(other));
    Map<Value, Long> ranks = new HashMap<>();
    for (Value member : members.keySet()) {
      ranks.put(
          member,
          members.keySet().stream()
              .filter(it -> new Evaluator(state, Map.of(one, it, other, member)).holds(precedes))
              .count());
    }
    return new Value.Sequence(
        members.keySet().stream()
            .sorted(Comparator.comparing(ranks::get))
            .map(members::get)
            .toList());
  }

  /** The records or integers that have come, gone or got another item since an earlier state. */
  Set<Value> differenceFrom(AbstractState earlier) {
    Set<Value> different = new HashSet<>(members.keySet());
    different.addAll(earlier.members.keySet());
    different.removeIf(it -> Objects.equals(members.get(it), earlier.members.get(it)));
    return different;
  }
}
