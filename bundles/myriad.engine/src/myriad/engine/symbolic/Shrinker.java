package myriad.engine.symbolic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import myriad.engine.execution.States;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Minimises a counterexample: greedily simplifies each value of an interpretation while it stays
 * confirmed.
 */
public final class Shrinker {
  private final Predicate<Interpretation> confirmed;
  private Interpretation interpretation;

  private Shrinker(Interpretation interpretation, Predicate<Interpretation> confirmed) {
    this.interpretation = interpretation;
    this.confirmed = confirmed;
  }

  public static Interpretation shrink(
      TransitionSystem system, Interpretation interpretation, Predicate<Interpretation> confirmed) {
    Shrinker shrinker = new Shrinker(interpretation, confirmed);
    Interpretation previous;
    do {
      previous = shrinker.interpretation;
      shrinker.shrinkVariables(system);
    } while (shrinker.interpretation != previous);
    Interpretation compact = ElementRenaming.withoutUnused(shrinker.interpretation);
    return confirmed.test(compact) ? compact : shrinker.interpretation;
  }

  private void shrinkVariables(TransitionSystem system) {
    for (int index = 1; index <= interpretation.state().universe().threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      for (Variable local : system.locals()) {
        shrinkValue(
            local.sort(),
            state -> state.local(local, thread),
            value -> States.withLocal(interpretation.state(), local, thread, value));
      }
    }
    for (Variable global : system.globals()) {
      shrinkValue(
          global.sort(),
          state -> state.globals().get(global),
          value -> States.withGlobal(interpretation.state(), global, value));
    }
  }

  private void shrinkValue(Sort sort, Function<State, Value> get, Function<Value, State> set) {
    Interpretation previous;
    do {
      previous = interpretation;
      for (Value simpler : simpler(sort, get.apply(interpretation.state()))) {
        Interpretation candidate = interpretation.in(set.apply(simpler));
        if (confirmed.test(candidate)) {
          interpretation = candidate;
          break;
        }
      }
    } while (interpretation != previous);
  }

  /** Values that are one change closer to the default value, the largest change first. */
  private List<Value> simpler(Sort sort, Value value) {
    Value plainest = interpretation.state().universe().plainest(sort);
    if (value.equals(plainest)) {
      return List.of();
    }
    List<Value> candidates = new ArrayList<>(List.of(plainest));
    if (value instanceof Value.Int integer && integer.value().abs().bitLength() > 1) {
      candidates.add(Value.Int.of(1));
      candidates.add(new Value.Int(integer.value().divide(BigInteger.TWO)));
    } else if (value instanceof Value.FiniteSet set) {
      for (Value member : set.members()) {
        Set<Value> fewer = new HashSet<>(set.members());
        fewer.remove(member);
        candidates.add(new Value.FiniteSet(fewer));
      }
    } else if (value instanceof Value.Sequence sequence && sort != Sort.PATH) {
      candidates.add(new Value.Sequence(sequence.items().subList(1, sequence.items().size())));
    } else if (value instanceof Value.Tuple tuple) {
      addSimplerFields(sort, tuple, candidates);
    } else if (value instanceof Value.Table table) {
      addSimplerEntries(sort == Sort.MEM ? Sort.CELL : sort.element(), table, candidates);
    }
    return candidates;
  }

  private void addSimplerFields(Sort sort, Value.Tuple tuple, List<Value> candidates) {
    for (Field field : sort.fields()) {
      // Data has no plain value: the lowest element is as special as any.
      for (Value simpler :
          field == LeapFields.DATA ? List.<Value>of() : simpler(field.sort(), tuple.get(field))) {
        List<Value> fields = new ArrayList<>(tuple.fields());
        fields.set(field.index(), simpler);
        candidates.add(new Value.Tuple(fields));
      }
    }
  }

  private void addSimplerEntries(Sort entry, Value.Table table, List<Value> candidates) {
    Value plainest = interpretation.state().universe().plainest(entry);
    if (!table.fallback().equals(plainest)) {
      candidates.add(new Value.Table(plainest, table.entries()));
    }
    for (Map.Entry<Value, Value> old : table.entries().entrySet()) {
      candidates.add(table.with(old.getKey(), table.fallback()));
      if (table.fallback().equals(plainest)) {
        for (Value simpler : simpler(entry, old.getValue())) {
          candidates.add(table.with(old.getKey(), simpler));
        }
      }
    }
  }
}
