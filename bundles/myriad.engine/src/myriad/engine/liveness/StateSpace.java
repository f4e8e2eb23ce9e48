package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RealRun;
import myriad.engine.executor.StateStore;
import myriad.engine.liveness.automata.BuchiAutomaton;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.Link;
import myriad.engine.result.Exhausted;
import myriad.engine.result.Trace;
import myriad.engine.search.Seeds;
import myriad.engine.task.Runs;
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

/** The explored state graph of a small instance, modulo the executor's reductions. */
final class StateSpace implements Machine.Listener {
  /** The label of the step in which no thread moves. That of any other is its thread. */
  static final int IDLE = 0;

  private static final BitSet NONE = new BitSet();
  private static final BitSet FIRST = BitSet.valueOf(new long[] {1});
  private static final int MOST_VALUATIONS = 256;

  /** The extra cost of a context switch, and of a choice's value other than the first. */
  private static final int SWITCH = 6;

  private static final int ALTERNATIVE = 3;

  /** A state, the cost of the run that has found it, and the thread that moved last there. */
  private record Arrival(int state, int cost, int mover) {}

  private final Machine machine;
  private final Enabledness enabledness;
  private final StateStore store;
  private final List<State> starts = new ArrayList<>();

  /** For each state, its moves and then the idle step. There are none until it is explored. */
  private final List<List<Link<Integer>>> links = new ArrayList<>();

  private final Queue<Arrival> frontier =
      new PriorityQueue<>(Comparator.comparingInt(Arrival::cost).thenComparingInt(Arrival::state));
  private Arrival here;
  private int explored;
  private int lastStep;

  private final Map<List<Integer>, Predicate<int[]>> canMove = new HashMap<>();
  private final Map<BitSet, BitSet> debts = new HashMap<>();
  private final List<Link<Integer>> found = new ArrayList<>();
  private BitSet ready;

  StateSpace(Seeds seeds, Enabledness enabledness) {
    this.machine = seeds.machine();
    this.enabledness = enabledness;
    this.store = machine.newStore();
    for (State start : seeds.states()) {
      if (machine.encode(start).filter(it -> store.add(it, -1) == starts.size()).isPresent()) {
        reach(0, IDLE);
        starts.add(start);
      }
    }
  }

  /**
   * Explores up to so many states, and says whether that has added any. Runs with few context
   * switches come first, since most hangs need only one or two.
   */
  boolean explore(int most, Budget budget) {
    int before = explored;
    for (; explored < most && !frontier.isEmpty() && !budget.isSpent(); explored++) {
      here = frontier.remove();
      int[] state = store.get(here.state());
      ready = ready(state);
      found.clear();
      machine.expandAll(state, this);
      link(IDLE, here.state());
      links.set(here.state(), List.copyOf(found));
    }
    return explored > before;
  }

  @Override
  public void moved(int step, int[] after) {
    int thread = machine.thread();
    boolean isAlternative =
        !found.isEmpty() && found.get(found.size() - 1).label() == thread && step == lastStep;
    int target = store.add(after, here.state());
    if (target == links.size()) {
      reach(
          here.cost()
              + 1
              + (thread == here.mover() ? 0 : SWITCH)
              + (isAlternative ? ALTERNATIVE : 0),
          thread);
    }
    lastStep = step;
    link(thread, target);
  }

  private void reach(int cost, int mover) {
    frontier.add(new Arrival(links.size(), cost, mover));
    links.add(List.of());
  }

  private void link(int thread, int target) {
    BitSet owed = (BitSet) ready.clone();
    owed.clear(thread);
    found.add(
        new Link<>(
            here.state(), target, thread, debts.computeIfAbsent(owed, it -> it), NONE, NONE));
  }

  private BitSet ready(int[] state) {
    BitSet threads = new BitSet();
    for (int thread = 1; thread <= machine.threads(); thread++) {
      List<Integer> place = List.of(thread, machine.location(state, thread));
      threads.set(thread, canMove.computeIfAbsent(place, this::compileReadiness).test(state));
    }
    return threads;
  }

  private Predicate<int[]> compileReadiness(List<Integer> place) {
    return machine
        .formulas()
        .compile(enabledness.at(place.get(1)), Map.of(Variable.ME, new Value.Tid(place.get(0))));
  }

  int size() {
    return explored;
  }

  /**
   * The size of the state space, if it was explored exhaustively, with every value of every choice
   * and formula.
   */
  Optional<Exhausted> extent() {
    return frontier.isEmpty() && !machine.hasLeftOut()
        ? Optional.of(new Exhausted(store.size(), store.bytes() + machine.bytes()))
        : Optional.empty();
  }

  /** Valuations of a property's variables. {@link #areAll} says whether the list is complete. */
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

  /**
   * The product of the explored graph with an automaton whose logical variables have these values.
   */
  Intersection<Integer> readBy(BuchiAutomaton automaton, Runs runs, Map<Variable, Value> values) {
    UnaryOperator<Link<Integer>> marked =
        runs instanceof Runs.Busy busy
            ? marking(busy, values)
            : marking(((Runs.Fair) runs).strong());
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
            return links.get(node).stream().map(marked).toList();
          }

          @Override
          public boolean allows(int node, int guard) {
            return guards.get(guard).test(store.get(node));
          }
        };
    return new Intersection<>(graph, automaton);
  }

  /**
   * Accepts the runs in which the thread moves infinitely often and, for lock-freedom, only
   * finitely many calls return.
   */
  private UnaryOperator<Link<Integer>> marking(Runs.Busy runs, Map<Variable, Value> values) {
    // The property names no thread if no call has a statement.
    int busy = ((Value.Tid) values.getOrDefault(runs.thread(), new Value.Tid(1))).index();
    List<Predicate<int[]>> inCall =
        IntStream.rangeClosed(1, machine.threads())
            .mapToObj(
                it ->
                    machine
                        .formulas()
                        .compile(runs.inCall(), Map.of(runs.thread(), new Value.Tid(it))))
            .toList();
    return link -> {
      int mover = link.label();
      boolean isProgress =
          !runs.isWaitFree()
              && mover != IDLE
              && inCall.get(mover - 1).test(store.get(link.source()))
              && !inCall.get(mover - 1).test(store.get(link.target()));
      return new Link<>(
          link.source(),
          link.target(),
          mover,
          mover == busy ? NONE : FIRST,
          isProgress ? FIRST : NONE,
          NONE);
    };
  }

  /** Strong fairness: a Streett pair for each thread and strongly fair statement. */
  private UnaryOperator<Link<Integer>> marking(Set<Integer> strong) {
    return strong.isEmpty()
        ? link -> link
        : link -> {
          int[] state = store.get(link.source());
          BitSet bad = new BitSet();
          BitSet good = new BitSet();
          ready(state).stream()
              .filter(thread -> strong.contains(machine.location(state, thread)))
              .forEach(
                  thread ->
                      (thread == link.label() ? good : bad)
                          .set(machine.location(state, thread) * machine.threads() + thread - 1));
          return new Link<>(link.source(), link.target(), link.label(), link.owed(), bad, good);
        };
  }

  /** The run that ends at the source of the last leg. */
  Trace finite(List<Intersection.Leg<Integer>> prefix) {
    RealRun run = new RealRun(machine, starts.get(prefix.get(0).link().source()));
    follow(run, prefix.subList(0, prefix.size() - 1));
    return run.trace();
  }

  /**
   * The run of a lasso. Its last state is the first of its cycle, as far as the machine can tell.
   */
  Trace endless(Lasso<Intersection.Leg<Integer>> lasso) {
    RealRun run = new RealRun(machine, starts.get(lasso.all().get(0).link().source()));
    follow(run, lasso.stem());
    List<Trace> turns = new ArrayList<>();
    // Prefer an iteration that ends in exactly its first state. The first iteration may still
    // overwrite dead locals.
    for (int turn = 0; turn < 2; turn++) {
      Trace stem = run.trace();
      follow(run, lasso.cycle());
      Trace whole = run.trace();
      turns.add(new Trace(whole.start(), whole.moves(), stem.moves().size()));
    }
    return turns.stream().filter(Trace::repeatsExactly).findFirst().orElse(turns.get(0));
  }

  /** Skips idle steps: LTL without "next" is invariant under stuttering. */
  private void follow(RealRun run, List<Intersection.Leg<Integer>> legs) {
    for (Intersection.Leg<Integer> leg : legs) {
      int mover = leg.link().label();
      if (mover != IDLE) {
        run.goTo(store.get(leg.link().target()), thread -> thread == mover);
      }
    }
  }
}
