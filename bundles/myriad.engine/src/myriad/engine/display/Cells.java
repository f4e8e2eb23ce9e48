package myriad.engine.display;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.logic.Field;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Chooses the cells to show, in an order in which a list reads from top to bottom. */
final class Cells {
  private final Value.Table heap;
  private final Set<Value.Addr> found = new LinkedHashSet<>();

  private Cells(State state) {
    heap = (Value.Table) state.globals().get(Variable.HEAP);
  }

  /** The addresses that the roots hold or lead to. */
  static Set<Value.Addr> reachedFrom(List<Value> roots, State state) {
    Cells cells = new Cells(state);
    for (Value root : roots) {
      if (root instanceof Value.Addr address) {
        cells.follow(address);
      }
    }
    Set<Value.Addr> held = new LinkedHashSet<>();
    collect(roots, held);
    cells.followAll(held, state);
    return cells.found;
  }

  /** Sets and tables have no order of their own, so their addresses go by number. */
  private void followAll(Set<Value.Addr> held, State state) {
    int known;
    do {
      known = found.size();
      collect(found.stream().map(heap::get).toList(), held);
      for (int index = 1; index <= state.universe().addresses(); index++) {
        if (held.contains(new Value.Addr(index))) {
          follow(new Value.Addr(index));
        }
      }
    } while (found.size() > known);
  }

  private void follow(Value.Addr start) {
    Value.Addr address = start;
    while (!address.equals(Value.NULL) && found.add(address)) {
      Value.Table successors =
          (Value.Table) ((Value.Tuple) heap.get(address)).get(Field.SUCCESSORS);
      address = (Value.Addr) successors.get(Value.Int.of(0));
    }
  }

  private static void collect(Collection<? extends Value> values, Set<Value.Addr> addresses) {
    for (Value value : values) {
      if (value instanceof Value.Addr address) {
        addresses.add(address);
      } else if (value instanceof Value.Tuple tuple) {
        collect(tuple.fields(), addresses);
      } else if (value instanceof Value.FiniteSet set) {
        collect(set.members(), addresses);
      } else if (value instanceof Value.Path path) {
        addresses.addAll(path.addresses());
      } else if (value instanceof Value.Table table) {
        collect(table.entries().values(), addresses);
        collect(List.of(table.fallback()), addresses);
      }
    }
  }
}
