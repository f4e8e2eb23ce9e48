package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.system.Action;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.sat.Circuit;

/**
 * Executes a step symbolically on circuits. It gives the post-state, and the literals for the step
 * being taken and for a fault.
 */
final class StepEncoder implements Action.Visitor<Integer> {
  private final BoundedStructure structure;
  private final Signals signals;
  private final Circuit circuit;
  private final TermEncoder terms;
  private final SymbolicFrame frame;
  private int isTaken = Circuit.TRUE;
  private int faults = Circuit.FALSE;
  private int allocations;
  private final Map<Variable, Signal> choices = new HashMap<>();

  StepEncoder(
      BoundedStructure structure,
      Gates gates,
      SymbolicFrame before,
      ControlGraph.Edge edge,
      int mover) {
    this.structure = structure;
    this.signals = structure.signals();
    this.circuit = signals.circuit();
    this.frame = before.copy();
    this.terms = new TermEncoder(structure, gates, frame);
    terms.bind(Variable.ME, signals.constant(mover));
    for (Action action : edge.step().actions()) {
      isTaken = isTaken == Circuit.FALSE ? isTaken : circuit.and(isTaken, action.accept(this));
    }
    structure.place(frame, mover, signals.constant(edge.target()));
  }

  SymbolicFrame after() {
    return frame;
  }

  int isTaken() {
    return isTaken;
  }

  /** The literal for the failure of a check that is not yet proved. */
  int faults() {
    return faults;
  }

  @Override
  public Integer require(Action.Require require) {
    return terms.holds(require.condition());
  }

  @Override
  public Integer check(Action.Check check) {
    int holds = terms.holds(check.condition());
    if (structure.problem().isOpen().test(check)) {
      faults = circuit.or(faults, circuit.and(isTaken, Circuit.not(holds)));
    }
    return holds;
  }

  @Override
  public Integer choose(Action.Choose choose) {
    return chosen(choose, structure.input(choose.variable().declared()));
  }

  @Override
  public Integer allocate(Action.Allocate allocate) {
    return chosen(allocate, signals.constant(structure.bounds().records() + ++allocations));
  }

  private int chosen(Action.Choice choice, Signal value) {
    choices.put(choice.variable(), value);
    terms.bind(choice.variable(), value);
    return Circuit.TRUE;
  }

  Map<Variable, Signal> choices() {
    return choices;
  }

  @Override
  public Integer broadcast(Action.Broadcast broadcast) {
    List<Runnable> writes = new ArrayList<>();
    int within = Circuit.TRUE;
    for (int thread : frame.threads()) {
      terms.bind(broadcast.receiver(), signals.constant(thread));
      for (Action.Broadcast.Update update : broadcast.updates()) {
        for (int key : update.keys().isEmpty() ? new int[] {0} : frame.threads()) {
          update.keys().forEach(it -> terms.bind(it, signals.constant(key)));
          int applies = terms.holds(update.condition());
          Signal value = terms.value(update.value());
          within =
              circuit.and(within, circuit.or(Circuit.not(applies), isWithinBounds(update.value())));
          writes.add(
              () ->
                  write(
                      update.local(),
                      thread,
                      applies,
                      key == 0 ? value : stored(update.local(), thread, key, value)));
        }
      }
    }
    writes.forEach(Runnable::run);
    return within;
  }

  private Signal stored(Variable local, int thread, int key, Signal value) {
    List<Signal> entries = frame.get(local, thread).entries();
    return signals.compound(entries.size(), it -> it == key ? value : entries.get(it));
  }

  @Override
  public Integer assign(Action.Assign assign) {
    Variable variable = assign.variable();
    Signal value = terms.value(assign.value());
    if (assign.target() instanceof Term.Local local) {
      Signal.Scalar owner = terms.value(local.thread()).scalar();
      IntStream.rangeClosed(1, structure.bounds().threads())
          .forEach(thread -> write(variable, thread, signals.is(owner, thread), value));
    } else if (variable.kind() == Variable.Kind.GLOBAL) {
      frame.set(variable, 0, value);
    } else {
      terms.bind(variable, value);
    }
    return isWithinBounds(assign.value());
  }

  private void write(Variable local, int thread, int condition, Signal value) {
    if (condition == Circuit.FALSE) {
      return;
    } else if (!local.equals(Variable.LOCATION)) {
      frame.set(local, thread, signals.ite(condition, value, frame.get(local, thread)));
      return;
    }
    List<ControlGraph.Node> nodes = structure.problem().flow().nodes();
    Signal start =
        signals.mapped(value.scalar(), it -> nodes.indexOf(new ControlGraph.Node(it, List.of())));
    structure.place(frame, thread, signals.ite(condition, start, frame.node(thread)).scalar());
  }

  /** A map or a set cannot change beyond the bounds. */
  private int isWithinBounds(Term value) {
    int within =
        signals.all(
            0,
            value instanceof Term.Apply ? value.operands().size() - 1 : -1,
            it -> isWithinBounds(value.operands().get(it)));
    int key = Terms.is(value, Op.STORE) ? 1 : Terms.is(value, Op.SINGLETON) ? 0 : -1;
    if (key < 0 || value.operands().get(key).sort() != Sort.INT) {
      return within;
    }
    StructureBounds bounds = structure.bounds();
    return circuit.and(
        within,
        signals.between(
            terms.value(value.operands().get(key)).scalar(),
            bounds.first(Sort.INT),
            bounds.last(Sort.INT)));
  }
}
