package myriad.logic;

import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;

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

  private static void visitAll(Collection<? extends Value> values, Consumer<Value> visitor) {
    for (Value value : values) {
      visit(value, visitor);
    }
  }
}
