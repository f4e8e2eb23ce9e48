package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RealRun;
import myriad.engine.executor.StateStore;
import myriad.engine.liveness.automata.Automaton;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.Link;
import myriad.engine.result.Exhausted;
import myriad.engine.result.Trace;
import myriad.engine.search.Seeds;
import myriad.engine.symbolic.Readiness;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Product;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The states of a small instance, as far as they have been explored. Two states are one only if the
 * machine cannot tell them apart, so a counter that keeps growing closes no loop.
 */
final class StateSpace implements Machine.Listener {
  /** The label of the step in which no thread moves. That of any other is its thread. */
  static final int IDLE = 0;

  private static final BitSet NONE = new BitSet();
  private static final int MOST_VALUATIONS = 256;

  private final Machine machine;
  private final Readiness readiness;
  private final StateStore store;
  private final List<State> starts = new ArrayList<>();

  /** For each explored state, its moves and then the idle step. */
  private final List<List<Link<Integer>>> links = new ArrayList<>();

  private final Map<List<Integer>, Predicate<int[]>> canMove = new HashMap<>();
  private final Map<BitSet, BitSet> debts = new HashMap<>();
  private final List<Link<Integer>> found = new ArrayList<>();
  private BitSet ready;

  StateSpace(Seeds seeds, Readiness readiness) {
    this.machine = seeds.machine();
    this.readiness = readiness;
    this.store = machine.newStore();
    for (State start : seeds.states()) {
      if (machine.encode(start).filter(it -> store.add(it, -1) == starts.size()).isPresent()) {
        starts.add(start);
      }
    }
  }

  /** Explores breadth first up to so many states, and says whether that has added any. */
  boolean explore(int most, Budget budget) {
    int before = links.size();
    while (links.size() < Math.min(most, store.size()) && !budget.isSpent()) {
      int[] state = store.get(links.size());
      ready = ready(state);
      found.clear();
      machine.expandAll(state, this);
      link(IDLE, links.size());
      links.add(List.copyOf(found));
    }
    return links.size() > before;
  }

  @Override
  public void moved(int step, int[] after) {
    link(machine.thread(), store.add(after, links.size()));
  }

  private void link(int thread, int target) {
    BitSet owed = (BitSet) ready.clone();
    owed.clear(thread);
    found.add(
        new Link<>(
            links.size(), target, thread, debts.computeIfAbsent(owed, it -> it), NONE, NONE));
  }

  /** The threads that can move in a state. In doubt one can, so that no unfair run is shown. */
  private BitSet ready(int[] state) {
    BitSet threads = new BitSet();
    for (int thread = 1; thread <= machine.threads(); thread++) {
      List<Integer> place = List.of(thread, machine.location(state, thread));
      threads.set(thread, canMove.computeIfAbsent(place, this::compileReadiness).test(state));
    }
    return threads;
  }

  private Predicate<int[]> compileReadiness(List<Integer> place) {
    Term condition = readiness.at(place.get(1)).orElse(Terms.TRUE);
    return machine.formulas().compile(condition, Map.of(Variable.ME, new Value.Tid(place.get(0))));
  }

  int size() {
    return links.size();
  }

  /** What it has seen, if that is every state, with every value of every choice and formula. */
  Optional<Exhausted> extent() {
    return links.size() == store.size() && !machine.hasLeftOut()
        ? Optional.of(new Exhausted(store.size(), store.bytes() + machine.bytes()))
        : Optional.empty();
  }

  /** Values for the variables of a property. They are all, unless {@link #areAll} denies it. */
  List<Map<Variable, Value>> valuations(Task.Temporal property) {
    Term atoms = Terms.apply(Op.AND, property.formula().atoms());
    Domains domains = new Domains(starts.get(0), Domains.numerals(atoms));
    List<Variable> variables = Terms.parameters(atoms);
    List<List<Value>> ranges = new ArrayList<>();
    for (Variable variable : variables) {
      ranges.add(
          domains.some(variable).stream().filter(it -> !it.equals(Value.NO_THREAD)).toList());
    }
    return new Product<>(ranges)
        .stream()
            .limit(MOST_VALUATIONS)
            .map(
                values ->
                    IntStream.range(0, variables.size())
                        .boxed()
                        .collect(Collectors.toMap(variables::get, values::get)))
            .toList();
  }

  static boolean areAll(List<Map<Variable, Value>> valuations) {
    return valuations.size() < MOST_VALUATIONS;
  }

  /** The explored part, read by an automaton whose logical variables have these values. */
  Intersection<Integer> readBy(Automaton automaton, Map<Variable, Value> values) {
    List<Predicate<int[]>> guards =
        automaton.guards().stream()
            .map(it -> machine.formulas().compile(it.formula(), values))
            .toList();
    Intersection.Graph<Integer> graph =
        new Intersection.Graph<>() {
          @Override
          public List<Integer> starts() {
            return IntStream.range(0, starts.size()).boxed().toList();
          }

          @Override
          public List<Link<Integer>> from(int node) {
            return node < links.size() ? links.get(node) : List.of();
          }

          @Override
          public boolean allows(int node, int guard) {
            return guards.get(guard).test(store.get(node));
          }
        };
    return new Intersection<>(graph, automaton);
  }

  /** The run that ends at the source of the last leg. */
  Trace finite(List<Intersection.Leg<Integer>> prefix) {
    RealRun run = new RealRun(machine, starts.get(prefix.get(0).link().source()));
    follow(run, prefix.subList(0, prefix.size() - 1));
    return run.trace();
  }

  /** The run of a lasso, if it repeats in the values that the machine has forgotten too. */
  Optional<Trace> endless(Lasso<Intersection.Leg<Integer>> lasso) {
    RealRun run = new RealRun(machine, starts.get(lasso.all().get(0).link().source()));
    follow(run, lasso.stem());
    // The first turn may still overwrite dead locals.
    for (int turn = 0; turn < 2; turn++) {
      Trace stem = run.trace();
      follow(run, lasso.cycle());
      Trace whole = run.trace();
      if (whole.end().equals(stem.end())) {
        return Optional.of(new Trace(whole.start(), whole.moves(), stem.moves().size()));
      }
    }
    return Optional.empty();
  }

  /** Without "next", no formula can tell that the idle steps are left out. */
  private void follow(RealRun run, List<Intersection.Leg<Integer>> legs) {
    for (Intersection.Leg<Integer> leg : legs) {
      int mover = leg.link().label();
      if (mover != IDLE) {
        run.goTo(store.get(leg.link().target()), thread -> thread == mover);
      }
    }
  }
}
