package myriad.soundness;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.result.Property;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Threads;
import myriad.logic.Instances;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import myriad.soundness.StatementAgreementTest.Case;

/** What random runs of one to three threads reach. They use none of the search's reductions. */
final class Walks {
  private static final int RUNS = 150;
  private static final int ATTEMPTS_PER_RUN = 40;

  private final TransitionSystem system;
  private final Threads threads;
  private final Levels levels;
  private final Dice dice;
  private final Set<State> initial = new LinkedHashSet<>();
  private final Set<State> reached = new LinkedHashSet<>();
  private final Set<Property> faults = new LinkedHashSet<>();

  private final Map<List<Object>, Case> cases = new LinkedHashMap<>();

  /** Runs of a program that {@link RandomPrograms} has made. */
  Walks(TransitionSystem system, Threads threads, Levels levels, Dice dice) {
    this(
        system,
        threads,
        levels,
        dice,
        RUNS,
        count -> start(system, new RandomStates(dice, levels, count), dice));
  }

  /**
   * Runs of any program.
   *
   * @param starts gives an initial state with so many threads
   */
  Walks(
      TransitionSystem system,
      Threads threads,
      Levels levels,
      Dice dice,
      int runs,
      IntFunction<State> starts) {
    this.system = system;
    this.threads = threads;
    this.levels = levels;
    this.dice = dice;
    for (int run = 0; run < runs; run++) {
      walk(starts.apply(threads.isFixed() ? threads.least() : 1 + run % 3));
    }
  }

  /** For each step and each kind of outcome, the first attempt of the first thread. */
  Collection<Case> cases() {
    return cases.values();
  }

  boolean holdsInitially(Term formula) {
    return holdsIn(initial, formula);
  }

  boolean holdsThroughout(Term formula) {
    return holdsIn(reached, formula);
  }

  /** The assertions that were false, and the absence of faults if there was one. */
  Set<Property> faults() {
    return faults;
  }

  private static boolean holdsIn(Set<State> states, Term formula) {
    Instances instances = new Instances(formula);
    return states.stream().allMatch(state -> instances.falsifying(state).isEmpty());
  }

  private void walk(State start) {
    State state = start;
    initial.add(state);
    reached.add(state);
    for (int attempt = 0; attempt < ATTEMPTS_PER_RUN; attempt++) {
      Value.Tid thread = new Value.Tid(dice.between(1, state.universe().threads()));
      int location = state.location(thread);
      List<Step> steps = system.steps().stream().filter(s -> s.statement() == location).toList();
      if (steps.isEmpty()) {
        continue;
      }
      Step step = dice.pick(steps);
      Map<Variable, Value> choices = choices(step, state);
      Outcome outcome = Interpreter.run(state, step, thread, choices);
      if (thread.index() == SymbolicStep.MOVER) {
        Case seen = new Case(step, state, choices, outcome);
        cases.putIfAbsent(List.of(step, seen.kindOfOutcome()), seen);
      }
      if (outcome instanceof Outcome.Moved moved) {
        state = moved.after();
        reached.add(state);
      } else if (outcome instanceof Outcome.Faulted faulted) {
        faults.add(propertyOf(faulted.check()));
      }
    }
  }

  private Map<Variable, Value> choices(Step step, State state) {
    Map<Variable, Value> choices = Moves.choices(step, RandomStates.like(state, levels, dice));
    int beyond = state.universe().addresses();
    for (Action action : step.actions()) {
      if (action instanceof Action.Allocate allocate) {
        Value.Addr first = States.freshAddresses(state, allocate.variable().sort()).get(0);
        boolean isInView = first.index() <= state.universe().addresses() && dice.oneIn(2);
        choices.put(allocate.variable(), isInView ? first : new Value.Addr(++beyond));
      }
    }
    return choices;
  }

  private Property propertyOf(Action.Check check) {
    return check.fault() == Fault.ASSERTION
        ? Property.assertion(check.span(), threads)
        : Property.noFault(system.span(), threads);
  }

  /** A random state, with the first values that {@link RandomPrograms} gives its variables. */
  private static State start(TransitionSystem system, RandomStates states, Dice dice) {
    State any = states.state(system.variables());
    List<Map<Variable, Value>> locals = new ArrayList<>();
    for (Map<Variable, Value> own : any.locals()) {
      locals.add(initialised(own, any, system, dice));
    }
    State start = new State(any.universe(), initialised(any.globals(), any, system, dice), locals);
    if (!Interpreter.isInitial(system, start)) {
      throw new AssertionError("not an initial state: " + start);
    }
    return start;
  }

  private static Map<Variable, Value> initialised(
      Map<Variable, Value> values, State state, TransitionSystem system, Dice dice) {
    Map<Variable, Value> first = new HashMap<>(values);
    for (Variable variable : values.keySet()) {
      if (variable.equals(Variable.LOCATION)) {
        first.put(variable, Value.Int.of(1));
      } else if (TransitionSystem.isReturnSite(variable)) {
        first.put(variable, Value.Int.of(dice.pick(system.procedures().get(1).calls())));
      } else if (List.of(Sort.INT, Sort.BOOL, Sort.TID).contains(variable.sort())) {
        first.put(variable, state.universe().plainest(variable.sort()));
      }
    }
    return first;
  }
}
