package myriad.engine.learning;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.system.Ownership;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.TransitionSystem;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.sat.Circuit;

/** A symbolic state of bounded size, whose variables are the inputs of a Boolean circuit. */
final class BoundedStructure {
  private final LearningProblem problem;
  private final StructureBounds bounds;
  private final Signals signals = new Signals();
  private final SymbolicFrame any;

  /** For each type, how many records have been made. They are the first so many. */
  private final Map<Sort, Signal.Scalar> made = new HashMap<>();

  private final Map<Signal.Scalar, Map<Variable, Signal>> control = new HashMap<>();
  private final Signal hashCodes;

  BoundedStructure(LearningProblem problem, StructureBounds bounds) {
    this.problem = problem;
    this.bounds = bounds;
    this.any = new SymbolicFrame(bounds.threads());
    TransitionSystem system = problem.system();
    system
        .records()
        .forEach(
            type -> made.put(type.sort(), signals.input(0, signals.constant(bounds.records()))));
    system.globals().stream()
        .filter(it -> !it.equals(Variable.HEAP))
        .forEach(it -> any.set(it, 0, global(it)));
    for (int thread = 1; thread <= bounds.threads(); thread++) {
      for (Variable local : system.locals()) {
        any.set(local, thread, input(local.declared()));
      }
      place(any, thread, signals.input(0, signals.constant(problem.flow().size() - 1)));
    }
    hashCodes = input(Sort.map(Sort.ELEM, Sort.INT));
  }

  LearningProblem problem() {
    return problem;
  }

  StructureBounds bounds() {
    return bounds;
  }

  Signals signals() {
    return signals;
  }

  Signal hashCodes() {
    return hashCodes;
  }

  /** Any state in which only the first so many threads are present. */
  SymbolicFrame frame(int present) {
    SymbolicFrame frame = any.copy();
    IntStream.rangeClosed(present + 1, bounds.threads())
        .forEach(thread -> place(frame, thread, signals.constant(ControlGraph.ABSENT)));
    return frame;
  }

  /** Puts a thread at a node, which decides its location and return sites. */
  void place(SymbolicFrame frame, int thread, Signal.Scalar node) {
    frame.setNode(thread, node);
    control
        .computeIfAbsent(node, this::control)
        .forEach((local, value) -> frame.set(local, thread, value));
  }

  private Map<Variable, Signal> control(Signal.Scalar node) {
    ControlGraph flow = problem.flow();
    Map<Variable, Signal> values = new HashMap<>();
    values.put(Variable.LOCATION, signals.mapped(node, it -> flow.nodes().get(it).statement()));
    for (ProcedureRange procedure : problem.system().procedures()) {
      Variable site = TransitionSystem.returnSite(procedure.name());
      if (problem.system().locals().contains(site)) {
        int[] calls =
            flow.nodes().stream()
                .mapToInt(it -> flow.sites(it).getOrDefault(site, procedure.calls().get(0)))
                .toArray();
        values.put(site, signals.mapped(node, it -> calls[it]));
      }
    }
    return values;
  }

  private Signal global(Variable global) {
    Sort sort = global.declared();
    if (RecordType.namesAll(global.name())) {
      Signal.Scalar count = made.get(sort.element());
      return signals.compound(
          bounds.entries(sort.element()),
          it -> signals.truth(it == 0 ? Circuit.FALSE : count.atLeast(it)));
    } else if (!RecordType.isStore(global)) {
      return input(sort);
    }
    boolean isPlainAtNull = Gaps.isLink(global) || Gaps.isFlag(global) || Ownership.isStore(global);
    Signal atNull = isPlainAtNull ? signals.constant(0) : input(sort.element());
    return signals.compound(
        bounds.entries(sort.keys()),
        it -> it == 0 || it > bounds.records() ? atNull : input(sort.element()));
  }

  /** Any value of a declared sort. */
  Signal input(Sort sort) {
    return switch (sort.kind()) {
      case INT ->
          sort.range()
              .filter(it -> it.high() - (long) it.low() < bounds.entries(Sort.INT))
              .map(it -> signals.input(it.low(), signals.constant(it.high())))
              .orElseGet(() -> signals.input(bounds.lowest(), signals.constant(bounds.highest())));
      case REFERENCE -> signals.input(0, made.get(sort));
      case TUPLE -> signals.compound(sort.parts().size(), it -> input(sort.parts().get(it)));
      case MAP -> signals.compound(bounds.entries(sort.keys()), it -> input(sort.element()));
      case SET ->
          signals.compound(
              bounds.entries(sort.element()),
              it -> mayHold(sort.element().erased(), it) ? input(Sort.BOOL) : signals.constant(0));
      default -> signals.input(0, signals.constant(bounds.last(sort)));
    };
  }

  private boolean mayHold(Sort members, int entry) {
    return members.isReference()
        ? entry <= bounds.records()
        : members != Sort.INT || entry < bounds.entries(members) - 1;
  }

  /** Symmetry breaking for the heap: records are sorted by a key, or else ordered along a link. */
  int isCanonical() {
    List<Integer> parts = new ArrayList<>();
    for (RecordType type : problem.system().records()) {
      Optional<Variable> key =
          type.stores().stream()
              .filter(it -> it.sort().element() == Sort.ELEM && problem.ordersElements())
              .findFirst();
      key.or(() -> type.stores().stream().filter(Gaps::isLink).findFirst())
          .map(store -> any.get(store, 0).entries())
          .ifPresent(
              fields -> {
                for (int record = 1; record < bounds.records(); record++) {
                  Signal.Scalar field = fields.get(record).scalar();
                  parts.add(
                      Circuit.not(
                          key.isPresent()
                              ? signals.less(fields.get(record + 1).scalar(), field)
                              : field.atLeast(record + 2)));
                }
              });
    }
    return signals.all(0, parts.size() - 1, parts::get);
  }

  /** The concrete state that a SAT model gives a frame. */
  State decode(SymbolicFrame frame, IntPredicate model) {
    int addresses = 0;
    for (Sort type : made.keySet()) {
      List<Signal> all = frame.get(RecordType.all(type), 0).entries();
      addresses =
          IntStream.range(0, all.size())
              .filter(it -> model.test(all.get(it).literal()))
              .reduce(addresses, Math::max);
    }
    List<BigInteger> codes =
        hashCodes.entries().stream()
            .map(it -> BigInteger.valueOf(it.scalar().valueIn(model)))
            .toList();
    Universe universe = new Universe(bounds.threads(), addresses, codes, new Value.Elem(0));
    Decoder decoder = new Decoder(bounds, universe, model);
    Map<Variable, Value> globals = new HashMap<>();
    for (Variable global : problem.system().globals()) {
      globals.put(
          global,
          global.equals(Variable.HEAP)
              ? universe.plainest(Sort.MEM)
              : decoder.value(frame.get(global, 0), global.sort()));
    }
    List<Map<Variable, Value>> locals = new ArrayList<>();
    for (int thread = 1; thread <= bounds.threads(); thread++) {
      Map<Variable, Value> own = new HashMap<>();
      for (Variable local : problem.system().locals()) {
        own.put(local, decoder.value(frame.get(local, thread), local.sort()));
      }
      locals.add(own);
    }
    return new State(universe, globals, locals);
  }

  Value decode(Signal signal, Sort sort, Universe universe, IntPredicate model) {
    return new Decoder(bounds, universe, model).value(signal, sort);
  }

  private record Decoder(StructureBounds bounds, Universe universe, IntPredicate model) {
    Value value(Signal signal, Sort sort) {
      return switch (sort.kind()) {
        case TUPLE ->
            new Value.Tuple(
                IntStream.range(0, sort.parts().size())
                    .mapToObj(it -> value(signal.entries().get(it), sort.parts().get(it)))
                    .toList());
        case MAP ->
            new Value.Table(
                value(
                    signal.entries().get(sort.keys() == Sort.INT ? signal.entries().size() - 1 : 0),
                    sort.element()),
                entries(signal, sort.keys(), sort.element()));
        case SET -> {
          Map<Value, Value> members = entries(signal, sort.element(), Sort.BOOL);
          members.values().removeIf(Value.FALSE::equals);
          yield new Value.FiniteSet(members.keySet());
        }
        default -> Value.scalar(signal.scalar().valueIn(model), sort);
      };
    }

    private Map<Value, Value> entries(Signal map, Sort keys, Sort entries) {
      Map<Value, Value> values = new HashMap<>();
      int last = keys.isReference() ? universe.addresses() : bounds.last(keys);
      for (int key = bounds.first(keys); key <= last; key++) {
        values.put(
            Value.scalar(key, keys), value(map.entries().get(key - bounds.first(keys)), entries));
      }
      return values;
    }
  }
}
