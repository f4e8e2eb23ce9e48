package myriad.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Traverses and maps the values nested inside a value. */
public final class Contents {
  private Contents() {}

  /**
   * Visits a value and all values inside it. The exceptional keys of a table count as inside it,
   * unless they are addresses.
   */
  public static void visit(Value value, Consumer<Value> visitor) {
    visitor.accept(value);
    if (value instanceof Value.Tuple tuple) {
      visitAll(tuple.fields(), visitor);
    } else if (value instanceof Value.FiniteSet set) {
      visitAll(set.members(), visitor);
    } else if (value instanceof Value.Sequence sequence) {
      visitAll(sequence.items(), visitor);
    } else if (value instanceof Value.Table table) {
      visit(table.fallback(), visitor);
      for (Map.Entry<Value, Value> entry : table.entries().entrySet()) {
        if (!(entry.getKey() instanceof Value.Addr)) {
          visit(entry.getKey(), visitor);
        }
        visit(entry.getValue(), visitor);
      }
    }
  }

  /** Visits the value of each variable of a state, and all values inside it. */
  public static void visit(State state, Consumer<Value> visitor) {
    visitAll(state.globals().values(), visitor);
    for (Map<Variable, Value> locals : state.locals()) {
      visitAll(locals.values(), visitor);
    }
  }

  /** Visits each address or reference inside a value, with its sort. */
  public static void visitPointers(Value value, Sort sort, BiConsumer<Value.Addr, Sort> visitor) {
    if (value instanceof Value.Addr address) {
      visitor.accept(address, sort);
    } else if (value instanceof Value.Tuple tuple) {
      for (Field field : sort.fields()) {
        visitPointers(tuple.get(field), field.sort(), visitor);
      }
    } else if (value instanceof Value.FiniteSet set) {
      set.members().forEach(member -> visitPointers(member, sort.element(), visitor));
    } else if (value instanceof Value.Sequence sequence) {
      Sort item = sort == Sort.PATH ? Sort.ADDR : sort.element();
      sequence.items().forEach(each -> visitPointers(each, item, visitor));
    } else if (value instanceof Value.Table table) {
      Sort entry = sort == Sort.MEM ? Sort.CELL : sort.element();
      visitPointers(table.fallback(), entry, visitor);
      table.entries().values().forEach(each -> visitPointers(each, entry, visitor));
    }
  }

  /** A value with another in place of each scalar inside it, the keys of tables included. */
  public static Value replace(Value value, UnaryOperator<Value> change) {
    if (value instanceof Value.Tuple tuple) {
      return new Value.Tuple(tuple.fields().stream().map(it -> replace(it, change)).toList());
    } else if (value instanceof Value.FiniteSet set) {
      return Sets.of(set.members().stream().map(it -> replace(it, change)).toList());
    } else if (value instanceof Value.Sequence sequence) {
      return new Value.Sequence(sequence.items().stream().map(it -> replace(it, change)).toList());
    } else if (value instanceof Value.Table table) {
      Map<Value, Value> entries = new HashMap<>();
      table.entries().forEach((key, it) -> entries.put(replace(key, change), replace(it, change)));
      return new Value.Table(replace(table.fallback(), change), entries);
    }
    return change.apply(value);
  }

  /** The same for the value of each of some variables. */
  public static Map<Variable, Value> replace(
      Map<Variable, Value> values, UnaryOperator<Value> change) {
    Map<Variable, Value> changed = new HashMap<>(values);
    changed.replaceAll((variable, value) -> replace(value, change));
    return changed;
  }

  private static void visitAll(Collection<? extends Value> values, Consumer<Value> visitor) {
    for (Value value : values) {
      visit(value, visitor);
    }
  }

  /** The order of an immutable set changes from one JVM to the next, and a search must not. */
  public static List<Value> inFixedOrder(Collection<Value> values) {
    List<Value> sorted = new ArrayList<>(values);
    sorted.sort(Comparator.comparingInt(Value::hashCode).thenComparing(Value::toString));
    return sorted;
  }
}
