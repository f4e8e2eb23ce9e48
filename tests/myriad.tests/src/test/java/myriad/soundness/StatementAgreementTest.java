package myriad.soundness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.soundness.RandomPrograms.Kind;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** On random small states, the encoding of each statement does what the interpreter does. */
class StatementAgreementTest {
  private static final int THREADS = 2;
  private static final int ROUNDS = 3;
  private static final int STATES_PER_STEP = 100;
  private static final Value.Tid MOVER = new Value.Tid(SymbolicStep.MOVER);
  private static final List<Sort> SCALARS =
      List.of(Sort.BOOL, Sort.INT, Sort.TID, Sort.ELEM, Sort.ADDR, Sort.MARK);

  /** An attempt at a step, and what the interpreter made of it. */
  record Case(Step step, State before, Map<Variable, Value> choices, Outcome outcome) {
    static Case of(Step step, State before, Map<Variable, Value> choices) {
      return new Case(step, before, choices, Interpreter.run(before, step, MOVER, choices));
    }

    Object kindOfOutcome() {
      return outcome instanceof Outcome.Moved ? Outcome.Moved.class : outcome;
    }
  }

  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  void everyKindOfStatement(@ForAll Kind kind, @ForAll Levels levels) {
    for (int round = 0; round < ROUNDS; round++) {
      checkStatement(kind, levels, new Dice(kind, levels, round));
    }
  }

  /** Checks each step of a program with each outcome that it is seen to have. */
  void checkStatement(Kind kind, Levels levels, Dice dice) {
    TransitionSystem system =
        dice.until(
            () -> program(kind, levels, dice),
            drawn -> fits(drawn, levels) && canMove(drawn, levels, dice));
    for (Step step : system.steps()) {
      for (Case drawn : oneForEachOutcome(system, step, levels, dice)) {
        check(system, drawn, new Descriptions(drawn.before().universe(), levels));
      }
    }
  }

  private static TransitionSystem program(Kind kind, Levels levels, Dice dice) {
    List<Sort> all = Sort.OF_LEAP;
    Set<Sort> sorts = new LinkedHashSet<>(SCALARS);
    // Any variable may hold the address that an allocation asks for.
    for (Sort sort : kind == Kind.ALLOCATE ? all : List.of(dice.pick(all), dice.pick(all))) {
      OpenSorts.addWithParts(sort, sorts);
    }
    RandomPrograms program =
        new RandomPrograms(dice, levels, RandomTerms.variablesOf(sorts.toArray(Sort[]::new)));
    // Only a procedure with two callers has a return site.
    return (kind == Kind.CALL ? program.add(kind) : program).add(kind).compile();
  }

  private static boolean fits(TransitionSystem system, Levels levels) {
    return levels == Levels.ALL
        || system.steps().stream().allMatch(step -> Levels.of(Moves.terms(step)) == levels);
  }

  private static boolean canMove(TransitionSystem system, Levels levels, Dice dice) {
    return oneForEachOutcome(system, system.steps().get(0), levels, dice).stream()
        .anyMatch(drawn -> drawn.outcome() instanceof Outcome.Moved);
  }

  private static List<Case> oneForEachOutcome(
      TransitionSystem system, Step step, Levels levels, Dice dice) {
    Map<Object, Case> cases = new LinkedHashMap<>();
    for (int i = 0; i < STATES_PER_STEP; i++) {
      RandomStates states = new RandomStates(dice, levels, THREADS);
      State before =
          States.withLocal(
              states.state(system.variables()),
              Variable.LOCATION,
              MOVER,
              Value.Int.of(step.statement()));
      Map<Variable, Value> choices = Moves.choices(step, states);
      Case drawn = Case.of(step, before, choices);
      cases.putIfAbsent(drawn.kindOfOutcome(), drawn);
    }
    // A state in which the step only just fails says more than a random one.
    Case moved = cases.get(Outcome.Moved.class);
    for (int i = 0; moved != null && i < STATES_PER_STEP; i++) {
      State near = RandomStates.neighbour(moved.before(), system.variables(), levels, dice);
      Case drawn = Case.of(step, near, moved.choices());
      cases.put(drawn.kindOfOutcome(), drawn);
    }
    return List.copyOf(cases.values());
  }

  static void check(TransitionSystem system, Case drawn, Descriptions descriptions) {
    Set<Variable> variables = relevant(system, drawn.step());
    List<Term> given = new ArrayList<>(List.of(descriptions.of(drawn.before(), variables)));
    drawn.choices().forEach((name, value) -> given.add(descriptions.of(Terms.own(name), value)));
    Term premise = Terms.apply(Op.AND, given);
    try (Referee referee = new Referee(descriptions, false)) {
      Exprs exprs = referee.vocabulary().exprs();
      SymbolicStep step = SymbolicStep.of(system, drawn.step(), referee.vocabulary());
      Expr fact = stopsAsSeen(drawn, step.conditions(), exprs);
      if (drawn.outcome() instanceof Outcome.Moved moved) {
        SymbolicState after = referee.withNames(step.after());
        fact =
            exprs.and(
                exprs.and(step.conditions()),
                after.holds(descriptions.of(moved.after(), variables)),
                after.holds(reachability(moved.after(), descriptions)));
      }
      referee.check(
          referee.withNames(step.before()).holds(premise),
          fact,
          () ->
              "%s for %s where %s"
                  .formatted(
                      drawn.outcome().getClass().getSimpleName(),
                      Moves.terms(drawn.step()).stream().map(Texts::of).toList(),
                      Texts.of(premise)));
    }
  }

  /** That the first false condition is the check that faulted, or else is not a check. */
  private static Expr stopsAsSeen(Case drawn, List<Expr> conditions, Exprs exprs) {
    List<Expr> ways = new ArrayList<>();
    for (int place = 0; place < conditions.size(); place++) {
      Action action = drawn.step().actions().get(place);
      Outcome outcome =
          action instanceof Action.Check check
              ? new Outcome.Faulted(check)
              : new Outcome.Disabled();
      if (outcome.equals(drawn.outcome())) {
        Expr reached = exprs.and(conditions.subList(0, place));
        ways.add(exprs.and(reached, exprs.not(conditions.get(place))));
      }
    }
    return exprs.or(ways);
  }

  /** What each address reaches. The encoding updates that apart from the successors. */
  private static Term reachability(State state, Descriptions descriptions) {
    List<Term> facts = new ArrayList<>();
    for (int address = 1; address <= state.universe().addresses(); address++) {
      for (int level = 0; level <= (descriptions.levels() == Levels.ALL ? 1 : 0); level++) {
        Term start = Descriptions.address(address);
        Term reached = Terms.apply(Op.REACHABLE, Terms.HEAP, start, Terms.number(level));
        facts.add(descriptions.valueIn(state, reached));
      }
    }
    return Terms.apply(Op.AND, facts);
  }

  /** Whether an address is fresh depends on all variables. */
  private static Set<Variable> relevant(TransitionSystem system, Step step) {
    Set<Variable> variables = new LinkedHashSet<>(List.of(Variable.HEAP, Variable.LOCATION));
    variables.addAll(Moves.variables(step));
    if (step.actions().stream().anyMatch(Action.Allocate.class::isInstance)) {
      variables.addAll(system.variables());
    }
    return variables;
  }
}
