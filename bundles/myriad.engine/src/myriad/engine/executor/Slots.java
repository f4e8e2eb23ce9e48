package myriad.engine.executor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** The layout of a state vector: a header, the globals, then the locals of each thread. */
final class Slots {
  /** The number of the state's universe, apart from its addresses. */
  static final int UNIVERSE = 0;

  /** How many addresses are in use. They are the first so many. */
  static final int ADDRESSES = 1;

  /** The only thread that may move next, or 0. */
  static final int MOVER = 2;

  static final int HEADER = 3;

  private final TransitionSystem system;
  private final Codes codes = new Codes();
  private final int threads;
  private final List<Variable> globals;
  private final int globalCount;
  private final int stride;
  private final Map<Variable, Integer> offsets = new HashMap<>();
  private final List<Universe> universes = new ArrayList<>();

  Slots(TransitionSystem system, int threads, Predicate<Variable> matters) {
    this.system = system;

    this.threads = threads;

    this.globals = system.globals().stream().filter(matters).toList();
    this.globalCount = globals.size();
    this.stride = system.locals().size();
    globals.forEach(global -> offsets.put(global, HEADER + offsets.size()));
    system.locals().forEach(local -> offsets.put(local, offsets.size() - globals.size()));
  }

  Codes codes() {
    return codes;
  }

  int threads() {
    return threads;
  }

  List<Variable> globals() {
    return globals;
  }

  /** The location is the first. */
  List<Variable> locals() {
    return system.locals();
  }

  int width() {
    return start(threads + 1);
  }

  /** The slot of a thread's location, which its other locals follow. */
  int start(int thread) {
    return HEADER + globalCount + (thread - 1) * stride;
  }

  /** The slot of a global, or the distance of a local from its thread's start. */
  int offset(Variable variable) {
    return offsets.get(variable);
  }

  /** The variable in a slot after the header. */
  Variable variable(int slot) {
    return slot < start(1) ? globals.get(slot - HEADER) : locals().get((slot - start(1)) % stride);
  }

  /** Whether a slot counts something that the program does not bound. */
  boolean isNumber(int slot) {
    return slot < HEADER
        ? slot == ADDRESSES
        : variable(slot).sort() == Sort.INT && variable(slot).range().isEmpty();
  }

  /** The universe of a state, with one unused address. */
  Universe universe(int[] state) {
    Universe known = universes.get(state[UNIVERSE]);
    return new Universe(threads, state[ADDRESSES] + 1, known.hashCodes(), known.errorData());
  }

  Universe universe(int number) {
    return universes.get(number);
  }

  int[] encode(State state) {
    Universe own = state.universe();
    Universe universe = new Universe(threads, 0, own.hashCodes(), own.errorData());
    if (!universes.contains(universe)) {
      universes.add(universe);
    }
    int[] vector = new int[width()];
    vector[UNIVERSE] = universes.indexOf(universe);
    vector[ADDRESSES] = own.addresses();
    globals.forEach(global -> vector[offset(global)] = codes.of(state.globals().get(global)));
    for (int thread = 1; thread <= threads; thread++) {
      for (Variable local : locals()) {
        vector[start(thread) + offset(local)] = codes.of(state.local(local, new Value.Tid(thread)));
      }
    }
    return vector;
  }

  /** A global that does not matter gets its plainest value. */
  State decode(int[] vector) {
    codes.spend(0);
    Universe universe = universe(vector);
    Map<Variable, Value> shared = new HashMap<>();
    for (Variable global : system.globals()) {
      Sort sort = global.sort();
      shared.put(
          global,
          offsets.containsKey(global)
              ? codes.value(vector[offset(global)], sort)
              : universe.plainest(sort));
    }
    List<Map<Variable, Value>> own = new ArrayList<>();
    for (int thread = 1; thread <= threads; thread++) {
      Map<Variable, Value> values = new HashMap<>();
      for (Variable local : locals()) {
        values.put(local, codes.value(vector[start(thread) + offset(local)], local.sort()));
      }
      own.add(values);
    }
    return new State(universe, shared, own);
  }
}
