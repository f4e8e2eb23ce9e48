package myriad.engine.display;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.TransitionSystem;
import myriad.logic.LeapFields;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Chooses the cells and records to show, in an order in which a list reads from top to bottom. */
final class ShownCells {
  private final State state;
  private final List<RecordType> types;
  private final Set<Pointer> found = new LinkedHashSet<>();
  private final Deque<Pointer> waiting = new ArrayDeque<>();

  private ShownCells(TransitionSystem system, State state) {
    this.state = state;
    this.types = system.records();
  }

  /** What some variables hold or lead to. Those that are pointers themselves come first. */
  static Set<Pointer> reachedFrom(
      List<Map.Entry<Variable, Value>> roots, TransitionSystem system, State state) {
    ShownCells cells = new ShownCells(system, state);
    for (boolean direct : List.of(true, false)) {
      for (Map.Entry<Variable, Value> root : roots) {
        if (root.getKey().sort().isPointer() == direct) {
          cells.waiting.addAll(Pointer.in(root.getValue(), root.getKey().sort()));
        }
      }
    }
    return cells.followAll();
  }

  /** Some cells and records, and what they lead to. */
  static Set<Pointer> closure(Collection<Pointer> start, TransitionSystem system, State state) {
    ShownCells cells = new ShownCells(system, state);
    cells.waiting.addAll(start);
    return cells.followAll();
  }

  private Set<Pointer> followAll() {
    while (!waiting.isEmpty()) {
      follow(waiting.remove());
    }
    return found;
  }

  /** Goes along the first link at once, and leaves the others for later. */
  private void follow(Pointer start) {
    Optional<Pointer> at = Optional.of(start);
    while (at.isPresent() && found.add(at.get())) {
      at = at.get().sort() == Sort.ADDR ? afterCell(at.get()) : afterRecord(at.get());
    }
  }

  private Optional<Pointer> afterCell(Pointer pointer) {
    Value.Tuple cell =
        (Value.Tuple) ((Value.Table) state.globals().get(Variable.HEAP)).get(pointer.address());
    waiting.addAll(Pointer.in(cell, Sort.CELL));
    Value next = ((Value.Table) cell.get(LeapFields.SUCCESSORS)).get(Value.Int.of(0));
    return Pointer.in(next, Sort.ADDR).stream().findFirst();
  }

  private Optional<Pointer> afterRecord(Pointer pointer) {
    List<Pointer> next = new ArrayList<>();
    List<Pointer> back = new ArrayList<>();
    for (Variable store : RecordType.of(pointer.sort(), types).stores()) {
      Value field = ((Value.Table) state.globals().get(store)).get(pointer.address());
      Sort sort = store.sort().element();
      List<Pointer> own = LinkRoles.leadsBack(RecordType.fieldName(store)) ? back : next;
      if (sort == Sort.map(Sort.INT, pointer.sort())) {
        own.addAll(Pointer.in(((Value.Table) field).get(Value.Int.of(0)), pointer.sort()));
      }
      own.addAll(Pointer.in(field, sort));
    }
    waiting.addAll(next);
    waiting.addAll(back);
    return next.stream()
        .filter(it -> it.sort() == pointer.sort())
        .findFirst()
        .or(() -> next.stream().findFirst());
  }
}
