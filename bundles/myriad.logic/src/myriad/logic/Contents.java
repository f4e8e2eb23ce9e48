package myriad.logic;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Walks through everything that a value holds. */
public final class Contents {
  private Contents() {}

  /**
   * Visits a value and all values inside it. The exceptional indices of an array count as inside
   * it. The addresses at which a memory keeps its cells do not.
   */
  public static void visit(Value value, Consumer<Value> visitor) {
    visitor.accept(value);
    if (value instanceof Value.Tuple tuple) {
      visitAll(tuple.fields(), visitor);
    } else if (value instanceof Value.FiniteSet set) {
      visitAll(set.members(), visitor);
    } else if (value instanceof Value.Path path) {
      visitAll(path.addresses(), visitor);
    } else if (value instanceof Value.Table table) {
      visit(table.fallback(), visitor);
      for (Map.Entry<Value, Value> entry : table.entries().entrySet()) {
        if (entry.getKey() instanceof Value.Int index) {
          visitor.accept(index);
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

  /** A value with another in place of each scalar inside it, the keys of tables included. */
  public static Value replace(Value value, UnaryOperator<Value> change) {
    if (value instanceof Value.Tuple tuple) {
      return new Value.Tuple(tuple.fields().stream().map(it -> replace(it, change)).toList());
    } else if (value instanceof Value.FiniteSet set) {
      return Sets.of(set.members().stream().map(it -> replace(it, change)).toList());
    } else if (value instanceof Value.Path path) {
      return new Value.Path(
          path.addresses().stream().map(change).map(Value.Addr.class::cast).toList());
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
}
