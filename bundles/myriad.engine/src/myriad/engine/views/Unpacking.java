package myriad.engine.views;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Turns a whole initial partial state into a state. */
final class Unpacking {
  private final CompiledSystem model;
  private final PartialState start;
  private final Universe universe;
  private final List<Integer> order;

  /**
   * Numbers the members of an initial partial state: in their order, and a parent before its
   * children.
   */
  Unpacking(CompiledSystem model, PartialState start) {
    this.model = model;
    this.start = start;
    StateLayout layout = model.layout();
    universe =
        new Universe(start.size(), 0, List.of(BigInteger.ZERO, BigInteger.ZERO), new Value.Elem(0));
    order =
        IntStream.range(0, start.size())
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(member -> -start.count(member, layout.before()))
                    .thenComparingInt(member -> start.count(member, layout.below())))
            .toList();
  }

  State state() {
    MoveFrame frame = model.frame(true);
    frame.begin(new Attempt(model.builder().build(), start, 0));
    return new State(
        universe,
        values(model.system().globals(), frame, 0),
        order.stream().map(member -> values(model.system().locals(), frame, member)).toList());
  }

  private Map<Variable, Value> values(List<Variable> variables, MoveFrame frame, int member) {
    Map<Variable, Value> values = new HashMap<>();
    for (Variable variable : variables) {
      BitField place = model.layout().place(variable);
      values.put(
          variable,
          value(variable.sort(), place == null ? ValueCodes.UNKNOWN : frame.read(place, member)));
    }
    return values;
  }

  private Value value(Sort sort, long value) {
    if (!ValueCodes.isKnown(value)) {
      return universe.plainest(sort);
    }
    return switch (sort.kind()) {
      case INT -> Value.Int.of(value);
      case TID -> thread(value);
      case TUPLE -> new Value.Tuple(List.of(thread(value)));
      default -> value == 0 ? Value.FALSE : Value.TRUE;
    };
  }

  private Value.Tid thread(long member) {
    return new Value.Tid(order.indexOf((int) member) + 1);
  }
}
