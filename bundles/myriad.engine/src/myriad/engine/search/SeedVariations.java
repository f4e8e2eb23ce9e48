package myriad.engine.search;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.States;
import myriad.engine.executor.Machine;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.logic.Domains;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;

/**
 * Derives more initial states from a few seeds, by changing what the initial condition leaves free.
 */
final class SeedVariations {
  private static final int MOST_STATES = 200;
  private static final int MOST_TRIES = 5000;
  private static final int MOST_TO_LOCK = 8;

  /** A state to vary, and the domains of its seed, so that no free integer drifts without end. */
  private record Origin(State state, Domains domains) {}

  private final FiniteInstance instance;
  private final Relevance relevance;
  private final Cancellation stop;
  private final DerivedValues derived;
  private final Set<Field> variedFields;
  private final boolean hasLocks;
  private final boolean readsHashCodes;

  /** Its reductions tell which states are alike. */
  private final Machine machine;

  private final Set<IntBuffer> tried = new HashSet<>();
  private final List<State> found = new ArrayList<>();
  private final Deque<Origin> unvaried = new ArrayDeque<>();

  SeedVariations(FiniteInstance instance, Relevance relevance, Cancellation stop) {
    this.instance = instance;
    this.relevance = relevance;
    this.stop = stop;
    machine =
        new Machine(
            instance.system(),
            instance.threads(),
            relevance.reductions(step -> false, step -> false, true),
            Set.of());
    derived = new DerivedValues(instance.system());
    variedFields = instance.fields();
    hasLocks = variedFields.remove(LeapFields.LOCKS);
    readsHashCodes = instance.readsHashCodes();
  }

  /** The seeds made as plain as they can be, then the states one change away, and so on. */
  List<State> from(List<State> seeds) {
    Set<BigInteger> numerals = instance.numerals();
    for (State seed : seeds) {
      State plain = plainest(instance.system(), seed, stop);
      offer(plain, new Domains(plain, numerals));
    }
    while (!unvaried.isEmpty() && hasRoom()) {
      vary(unvaried.remove());
    }
    return found;
  }

  /** The first states that were derived, each with one more cell locked. */
  List<State> withHeldLock() {
    List<State> locked = new ArrayList<>();
    for (State state : found.subList(0, hasLocks ? Math.min(found.size(), MOST_TO_LOCK) : 0)) {
      for (int address = 1; address <= state.universe().addresses(); address++) {
        Slot lock = new Slot.OfCell(LeapFields.LOCKS, new Value.Addr(address));
        for (int owner = 1; owner <= instance.threads(); owner++) {
          State changed = lock.with(state, new Value.Tid(owner));
          if (!stop.isRequested() && isUntried(changed) && isInitial(changed)) {
            locked.add(changed);
          }
        }
      }
    }
    return locked;
  }

  /** Clears what a solver left in the free places, such as a lock that blocks every thread. */
  static State plainest(TransitionSystem system, State seed, Cancellation stop) {
    State state = seed;
    for (Slot slot : Slot.all(system, seed)) {
      State plainer = slot.cleared(state);
      if (!stop.isRequested() && !plainer.equals(state) && Interpreter.isInitial(system, plainer)) {
        state = plainer;
      }
    }
    return state;
  }

  private void vary(Origin origin) {
    for (Slot slot : Slot.all(instance.system(), origin.state())) {
      if (matters(slot, origin.state())) {
        for (Value value : origin.domains().some(slot.sort())) {
          offer(derived.settled(slot.with(origin.state(), value)), origin.domains());
        }
      }
    }
  }

  private boolean matters(Slot slot, State state) {
    if (slot instanceof Slot.Entry entry) {
      return matters(entry.map(), state);
    }
    if (slot instanceof Slot.OfThread local) {
      return relevance.localsOf(local.thread(), state).contains(local.variable());
    }
    if (slot instanceof Slot.OfRecord field) {
      return field.isOfRecordIn(state);
    }
    if (slot instanceof Slot.HashCode) {
      return readsHashCodes;
    }
    return !(slot instanceof Slot.OfCell cell)
        || variedFields.contains(cell.field())
            && !States.freshAddresses(state, Sort.ADDR).contains(cell.address());
  }

  private void offer(State state, Domains domains) {
    if (hasRoom() && isUntried(state) && isInitial(state)) {
      found.add(state);
      unvaried.add(new Origin(state, domains));
    }
  }

  private boolean isUntried(State state) {
    return machine.encode(state).map(IntBuffer::wrap).filter(tried::add).isPresent();
  }

  private boolean hasRoom() {
    return found.size() < MOST_STATES && tried.size() < MOST_TRIES && !stop.isRequested();
  }

  private boolean isInitial(State state) {
    return Interpreter.isInitial(instance.system(), state);
  }
}
