package myriad.engine.execution;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import myriad.logic.Contents;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** The changes that a step can make to a state. */
public final class States {
  private States() {}

  public static State withGlobal(State state, Variable variable, Value value) {
    return new State(state.universe(), with(state.globals(), variable, value), state.locals());
  }

  public static State withLocal(State state, Variable variable, Value.Tid thread, Value value) {
    List<Map<Variable, Value>> locals = new ArrayList<>(state.locals());
    int place = thread.index() - 1;
    locals.set(place, with(locals.get(place), variable, value));
    return new State(state.universe(), state.globals(), locals);
  }

  /**
   * The addresses that an allocation may take, in order. The last is just beyond the state's
   * universe.
   */
  public static List<Value.Addr> freshAddresses(State state, Sort pointers) {
    BitSet held = new BitSet();
    BiConsumer<Value.Addr, Sort> hold =
        (address, sort) -> held.set(sort == pointers ? address.index() : 0);
    BiConsumer<Variable, Value> visit =
        (variable, value) -> Contents.visitPointers(value, variable.sort(), hold);
    state.globals().forEach(visit);
    state.locals().forEach(values -> values.forEach(visit));
    Value.Table heap = (Value.Table) state.globals().get(Variable.HEAP);
    heap.entries().keySet().forEach(cell -> hold.accept((Value.Addr) cell, Sort.ADDR));
    List<Value.Addr> fresh = new ArrayList<>();
    for (int index = held.nextClearBit(1);
        index <= state.universe().addresses() + 1;
        index = held.nextClearBit(index + 1)) {
      fresh.add(new Value.Addr(index));
    }
    return fresh;
  }

  /** The same state, with a universe that includes an address. */
  static State withInView(State state, Value.Addr address) {
    Universe old = state.universe();
    int addresses = Math.max(old.addresses(), address.index());
    Universe wider = new Universe(old.threads(), addresses, old.hashCodes(), old.errorData());
    return new State(wider, state.globals(), state.locals());
  }

  private static Map<Variable, Value> with(
      Map<Variable, Value> values, Variable variable, Value value) {
    Map<Variable, Value> changed = new HashMap<>(values);
    changed.put(variable, value);
    return changed;
  }

  /** A state without the values of all but some variables. */
  public static State restricted(State state, Collection<Variable> variables) {
    UnaryOperator<Map<Variable, Value>> restriction =
        values -> {
          Map<Variable, Value> kept = new HashMap<>(values);
          kept.keySet().retainAll(variables);
          return kept;
        };
    return new State(
        state.universe(),
        restriction.apply(state.globals()),
        state.locals().stream().map(restriction).toList());
  }
}
