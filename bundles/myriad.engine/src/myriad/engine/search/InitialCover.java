package myriad.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Evaluator;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A finite set of initial states that represents all those of a fixed number of threads. Any other
 * differs from one of them only in values that nothing reads, in the names of records, and in what
 * is {@link Uninitialised}.
 */
final class InitialCover {
  private static final int MOST_CANDIDATES = 20_000;

  /** These say how the threads are arranged, and decide which initial values apply. */
  private static final List<Variable> ARRANGING =
      List.of(Processes.LETTER, Variable.LOCATION, Processes.PARENT);

  private final FiniteInstance instance;
  private final TransitionSystem system;
  private final Relevance relevance;
  private final DerivedValues derived;
  private final State seed;

  /** What the initial condition reads, other than to give it its value. */
  private final Set<Variable> constrained = new HashSet<>();

  private final Set<Variable> partial = new LinkedHashSet<>();
  private final Set<Variable> ofRecords = new HashSet<>();
  private long candidates;

  /** The seed is any initial state. It settles the named threads, a ring, and the first records. */
  InitialCover(FiniteInstance instance, State seed) {
    this.instance = instance;
    this.system = instance.system();
    this.relevance = new Relevance(instance);
    this.derived = new DerivedValues(system);
    this.seed = seed;
    for (Clause clause : system.initial()) {
      Set<Variable> read = Terms.variables(clause.formula());
      if (clause.defines()
          && read.stream().anyMatch(it -> it.sort().canHold(Sort::isReference))
          && !derived.isConstant(clause)) {
        ofRecords.addAll(read);
      } else {
        constrained.addAll(derived.inputsOf(clause));
      }
    }
  }

  /** The variables whose initial values are not covered. */
  Set<Variable> uninitialised() {
    return partial;
  }

  /** There are none if something that matters can start with too many values. */
  Optional<List<State>> states() {
    if (!haveRecordsOneShape()) {
      return Optional.empty();
    }
    List<State> covering = new ArrayList<>();
    for (State arranged : variations(seed, arranging()).orElse(List.of())) {
      Optional<List<State>> varied = variations(arranged, free(arranged));
      if (varied.isEmpty()) {
        return Optional.empty();
      }
      varied.get().stream()
          .map(derived::settled)
          .filter(it -> Interpreter.isInitial(system, it))
          .forEach(covering::add);
    }
    return Optional.of(covering)
        .filter(
            all ->
                !all.isEmpty() && all.stream().allMatch(it -> instance.wrongValueIn(it).isEmpty()));
  }

  /**
   * Whether all initial states have the same records: the same threads get them, and each field has
   * a default value, as at null.
   */
  private boolean haveRecordsOneShape() {
    Set<Variable> inputs = new HashSet<>(ofRecords);
    inputs.removeIf(
        it -> RecordType.isPart(it) || system.threadSetup().isName(it) || derived.isMade(it));

    boolean arePlain =
        system.records().stream()
            .flatMap(type -> type.stores().stream())
            .allMatch(store -> Typing.plainValue(store.declared()).isPresent());
    return inputs.isEmpty()
        && Collections.disjoint(
            constrained.stream().filter(it -> !system.threadSetup().isName(it)).toList(), ofRecords)
        && arePlain;
  }

  private Map<Slot, Optional<List<Value>>> arranging() {
    Map<Slot, Optional<List<Value>>> slots = new LinkedHashMap<>();
    ThreadSetup threadSetup = system.threadSetup();
    List<Value> starts =
        Stream.concat(
                threadSetup.starts().stream(),
                threadSetup.dynamic() ? Stream.of(Processes.ABSENT) : Stream.empty())
            .<Value>map(Value.Int::of)
            .toList();
    for (int index = 1; index <= instance.threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      if (threadSetup.named().isEmpty()) {
        slots.put(new Slot.OfThread(Variable.LOCATION, thread), Optional.of(starts));
      }
      if (!threadSetup.letters().isEmpty()) {
        slots.put(
            new Slot.OfThread(Processes.LETTER, thread),
            Optional.of(
                IntStream.range(0, threadSetup.letters().size())
                    .<Value>mapToObj(Value.Int::of)
                    .toList()));
      }
      if (threadSetup.topology() == Topology.TREE) {
        slots.put(
            new Slot.OfThread(Processes.PARENT, thread),
            Optional.of(IntStream.range(0, index).<Value>mapToObj(Value.Tid::new).toList()));
      }
    }
    return slots;
  }

  /** The places that matter and that no initial value decides, each with all its values if few. */
  private Map<Slot, Optional<List<Value>>> free(State state) {
    Map<Slot, Optional<List<Value>>> slots = freeLocals(state);
    for (Variable global : system.globals()) {
      boolean isSettled =
          global.equals(Variable.HEAP)
              || system.threadSetup().isName(global)
              || RecordType.isPart(global)
              || isGiven(global, new Value.Tid(1), state);
      if (!isSettled && global.sort().kind() == Sort.Kind.MAP && !constrained.contains(global)) {
        partial.add(global);
      } else if (!isSettled && (relevance.matters(global) || constrained.contains(global))) {
        vary(new Slot.Global(global), global, slots);
      }
    }
    return slots;
  }

  private Map<Slot, Optional<List<Value>>> freeLocals(State state) {
    Map<Slot, Optional<List<Value>>> slots = new LinkedHashMap<>();
    for (int index = 1; index <= instance.threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      List<Variable> live = relevance.localsAt(state.location(thread));
      for (Variable local : system.locals()) {
        boolean isSettled =
            ARRANGING.contains(local)
                || Processes.links(Topology.RING).contains(local)
                || isGiven(local, thread, state);
        if (isSettled || !live.contains(local) && !constrained.contains(local)) {
          continue;
        } else if (TransitionSystem.isReturnSite(local)) {
          slots.put(new Slot.OfThread(local, thread), Optional.of(callers(local)));
        } else {
          vary(new Slot.OfThread(local, thread), local, slots);
        }
      }
    }
    return slots;
  }

  private void vary(Slot slot, Variable variable, Map<Slot, Optional<List<Value>>> slots) {
    Optional<List<Value>> values = values(variable.declared());
    if (values.isEmpty() && !constrained.contains(variable) && !system.threadSetup().dynamic()) {
      partial.add(variable);
    } else {
      slots.put(slot, values);
    }
  }

  private List<Value> callers(Variable site) {
    return system.procedures().stream()
        .filter(it -> it.name().equals(site.procedure()))
        .flatMap(it -> it.calls().stream())
        .<Value>map(Value.Int::of)
        .toList();
  }

  boolean isGiven(Variable variable, Value.Tid thread, State state) {
    return derived.gives(
        variable,
        premise ->
            isArranged(premise)
                && !new Evaluator(state, Map.of(Variable.ME, thread)).holds(premise));
  }

  /** Any other premise only says that the value is no fault. */
  private boolean isArranged(Term premise) {
    return Terms.variables(premise).stream()
        .allMatch(
            it ->
                ARRANGING.contains(it)
                    || it.equals(Variable.ME)
                    || system.threadSetup().isName(it));
  }

  private Optional<List<Value>> values(Sort declared) {
    if (declared.range().filter(Subrange::isSmall).isPresent()) {
      return declared.range().map(Subrange::values);
    }
    boolean isFew =
        !declared.canHold(
            it -> it.isScalar() && it != Sort.BOOL && it != Sort.MARK && it != Sort.TID);
    return isFew ? new Domains(seed, List.of()).all(declared.erased()) : Optional.empty();
  }

  private Optional<List<State>> variations(State state, Map<Slot, Optional<List<Value>>> slots) {
    List<State> states = List.of(state);
    for (Map.Entry<Slot, Optional<List<Value>>> slot : slots.entrySet()) {
      if (slot.getValue().isEmpty()
          || candidates + (long) states.size() * slot.getValue().get().size() > MOST_CANDIDATES) {
        return Optional.empty();
      }
      states =
          states.stream()
              .flatMap(
                  it -> slot.getValue().get().stream().map(value -> slot.getKey().with(it, value)))
              .toList();
    }
    candidates += states.size();
    return Optional.of(states);
  }
}
