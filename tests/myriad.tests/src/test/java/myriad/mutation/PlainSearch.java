package myriad.mutation;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Step;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.logic.Evaluator;
import myriad.logic.Instances;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Searches the runs from some initial states, breadth first and at random. It shares only the
 * meaning of a program with the product: the interpreter, and the evaluation of claims. It has no
 * solver and no reduction, and lists the values of choices by itself.
 */
final class PlainSearch {
  private static final int STATES_PER_TURN = 60;
  private static final int STEPS_PER_WALK = 120;
  private static final int MOST_CHOICES = 256;

  private record Move(Step step, State after) {}

  private final Task task;
  private final Set<Property> refuted;
  private final Random random = new Random(1);
  private final Map<Integer, List<Step>> steps;
  private final Map<Property, List<Instances>> claims = new HashMap<>();
  private final Set<Value> integers = new LinkedHashSet<>();
  private final List<State> starts = new ArrayList<>();
  private final Set<State> judged = new HashSet<>();
  private final Set<State> queued = new HashSet<>();
  private final Deque<State> queue = new ArrayDeque<>();

  /**
   * Prepares a search.
   *
   * @param initial states that all have the same number of threads
   * @param refuted gets each property that a run breaks
   */
  PlainSearch(Task task, List<State> initial, Set<Property> refuted) {
    this.task = task;
    this.refuted = refuted;
    steps = task.system().steps().stream().collect(Collectors.groupingBy(Step::statement));
    IntStream.of(0, 1, -1, 2, 3).mapToObj(Value.Int::of).forEach(integers::add);
    for (Term term : task.terms()) {
      Terms.visit(
          term,
          part -> {
            if (part instanceof Term.Numeral numeral) {
              integers.add(new Value.Int(numeral.value()));
              integers.add(new Value.Int(numeral.value().add(BigInteger.ONE)));
            }
          });
    }
    for (Invariant invariant : task.invariants()) {
      claims.put(
          Property.of(invariant),
          invariant.clauses().stream().map(clause -> new Instances(clause.formula())).toList());
    }
    initial.forEach(this::begin);
  }

  /** Whether it has seen every state that its choices lead to. */
  boolean isComplete() {
    return queue.isEmpty();
  }

  int states() {
    return judged.size();
  }

  void takeTurn() {
    for (int done = 0; done < STATES_PER_TURN && !queue.isEmpty(); done++) {
      State state = queue.remove();
      judge(state);
      for (int thread = 1; thread <= state.universe().threads(); thread++) {
        successors(state, thread).stream().map(Move::after).filter(queued::add).forEach(queue::add);
      }
    }
    if (!isComplete() || task.object().isPresent() && !starts.isEmpty()) {
      walk(pick(starts));
    }
  }

  private void begin(State state) {
    if (!Interpreter.isInitial(task.system(), state)) {
      throw new IllegalStateException("not an initial state: " + state);
    }
    Evaluator evaluator = new Evaluator(state, Map.of());
    if (!task.system().initialChecks().stream().allMatch(it -> evaluator.holds(it.formula()))) {
      refuted.add(Property.noFault(task.system().span(), task.threads()));
    } else if (queued.add(state)) {
      starts.add(state);
      queue.add(state);
    }
  }

  /** Races need both long stretches of one thread and quick changes, so each walk has its pace. */
  private void walk(State start) {
    int threads = start.universe().threads();
    int stretch = 1 << random.nextInt(5);
    int thread = 1 + random.nextInt(threads);
    State state = start;
    Optional<RandomHistories> history = task.object().map(RandomHistories::new);
    for (int step = 0; step < STEPS_PER_WALK; step++) {
      List<Move> successors = successors(state, thread);
      if (!successors.isEmpty()) {
        Move move = pick(successors);
        state = move.after();
        judge(state);
        if (history.isPresent()
            && history.get().isBrokenBy(move.step(), new Value.Tid(thread), state)) {
          refuted.add(Property.of(task.object().get().claim(List.of(), task.threads())));
        }
      }
      if (successors.isEmpty() || random.nextInt(stretch) == 0) {
        thread = 1 + random.nextInt(threads);
      }
    }
  }

  private void judge(State state) {
    if (!judged.add(state)) {
      return;
    }
    claims.forEach(
        (property, clauses) -> {
          if (!refuted.contains(property)
              && property.threads().allows(state.universe().threads())
              && clauses.stream().anyMatch(clause -> clause.falsifying(state).isPresent())) {
            refuted.add(property);
          }
        });
  }

  private List<Move> successors(State state, int index) {
    Value.Tid thread = new Value.Tid(index);
    List<Move> successors = new ArrayList<>();
    for (Step step : steps.getOrDefault(state.location(thread), List.of())) {
      Set<Map<Variable, Value>> taken = new HashSet<>();
      for (Map<Variable, Value> choice : choices(step, state)) {
        Outcome outcome = Interpreter.run(state, step, thread, choice);
        // Fresh addresses are alike, so the first that a step can take stands for all.
        if (outcome instanceof Outcome.Moved moved && taken.add(withoutAllocations(step, choice))) {
          successors.add(new Move(step, moved.after()));
        } else if (outcome instanceof Outcome.Faulted faulted) {
          refuted.add(
              faulted.check().fault() == Fault.ASSERTION
                  ? Property.assertion(faulted.check().span(), task.threads())
                  : Property.noFault(task.system().span(), task.threads()));
        }
      }
    }
    return successors;
  }

  private List<Map<Variable, Value>> choices(Step step, State state) {
    List<Map<Variable, Value>> choices = List.of(Map.of());
    int addresses = state.universe().addresses();
    for (Action action : step.actions()) {
      if (action instanceof Action.Choice choice) {
        Variable variable = choice.variable();
        // The interpreter refuses an address that is in use. One beyond all that are known is not.
        List<Value> values =
            action instanceof Action.Allocate
                ? IntStream.rangeClosed(1, ++addresses).<Value>mapToObj(Value.Addr::new).toList()
                : values(variable.sort(), state);
        choices =
            choices.stream()
                .flatMap(known -> values.stream().map(it -> with(known, variable, it)))
                .limit(MOST_CHOICES)
                .toList();
      }
    }
    return choices;
  }

  private static Map<Variable, Value> with(
      Map<Variable, Value> known, Variable variable, Value value) {
    Map<Variable, Value> more = new HashMap<>(known);
    more.put(variable, value);
    return more;
  }

  /** Of a collection, only the plain value and those that globals hold are tried. */
  private List<Value> values(Sort sort, State state) {
    Universe universe = state.universe();
    Stream<Value> own =
        switch (sort.kind()) {
          case BOOL, MARK -> Stream.of(Value.FALSE, Value.TRUE);
          case INT -> integers.stream();
          case TID -> IntStream.rangeClosed(0, universe.threads()).mapToObj(Value.Tid::new);
          case ELEM, ABSTRACT -> IntStream.range(0, universe.elements()).mapToObj(Value.Elem::new);
          case ADDR, REFERENCE ->
              IntStream.rangeClosed(0, universe.addresses()).mapToObj(Value.Addr::new);
          default -> Stream.of(universe.plainest(sort));
        };
    Stream<Value> held =
        task.system().globals().stream().filter(it -> it.sort() == sort).map(state.globals()::get);
    return Stream.concat(own, held).distinct().toList();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private static Map<Variable, Value> withoutAllocations(Step step, Map<Variable, Value> choice) {
    Map<Variable, Value> rest = new HashMap<>(choice);
    step.actions().stream()
        .filter(Action.Allocate.class::isInstance)
        .forEach(it -> rest.remove(((Action.Allocate) it).variable()));
    return rest;
  }
}
