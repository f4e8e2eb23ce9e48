package myriad.engine.views;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.search.Replays;
import myriad.engine.search.Run;
import myriad.engine.search.Subject;
import myriad.engine.system.Action;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Turns whole scenes with the same members back into states and steps, for the interpreter. */
final class Unpacking {
  private final Model model;
  private final Scene start;
  private final Universe universe;
  private final List<Integer> order;

  /** Numbers the members of an initial scene: in their order, and a parent before its children. */
  Unpacking(Model model, Scene start) {
    this.model = model;
    this.start = start;
    Layout layout = model.layout();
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

  /** What the interpreter finds violated on the way to a node. */
  static Map<Property, Failure> replay(Model model, Subject subject, Instance.Node end) {
    Deque<Instance.Node> way = new ArrayDeque<>();
    Instance.Node node = end;
    for (; node.before() != null; node = node.before()) {
      way.addFirst(node);
    }
    Unpacking unpacking = new Unpacking(model, node.attempt().scene());
    return Replays.violations(
        subject, unpacking.state(), way.stream().map(unpacking::step).toList());
  }

  State state() {
    Frame frame = model.frame(true);
    frame.begin(new Attempt(model.builder().build(), start, 0));
    return new State(
        universe,
        values(model.system().globals(), frame, 0),
        order.stream().map(member -> values(model.system().locals(), frame, member)).toList());
  }

  private Map<Variable, Value> values(List<Variable> variables, Frame frame, int member) {
    Map<Variable, Value> values = new HashMap<>();
    for (Variable variable : variables) {
      Place place = model.layout().place(variable);
      values.put(
          variable,
          value(variable.sort(), place == null ? Values.UNKNOWN : frame.read(place, member)));
    }
    return values;
  }

  private Run.Attempt step(Instance.Node node) {
    Attempt attempt = node.attempt();
    Map<Variable, Value> choices = new HashMap<>();
    for (Action action : node.step().actions()) {
      if (action instanceof Action.Choose choose) {
        Integer slot = attempt.move().choices().get(choose.variable());
        long answer = slot == null ? Values.UNKNOWN : attempt.answers()[slot];
        choices.put(choose.variable(), value(choose.variable().sort(), answer));
      }
    }
    return new Run.Attempt(thread(attempt.mover()), node.step(), choices);
  }

  private Value value(Sort sort, long value) {
    if (!Values.isKnown(value)) {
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
