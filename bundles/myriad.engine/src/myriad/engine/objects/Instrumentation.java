package myriad.engine.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Abstraction;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.logic.Op;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * Adds the ghost code that proves linearizability. It keeps a copy of the object, runs a call's
 * operation on that at most once, at its linearization point, and flags a return that disagrees
 * with it. That is sound wherever in the calls the points lie. The abstraction only suggests the
 * points, and relates the copy to the program's state in {@link Goals}.
 */
final class Instrumentation {
  /** Some call has returned what the object does not explain. */
  static final Variable WRONG = Variable.global("wrong#", Sort.BOOL);

  private static final Variable OTHER = Variable.logical("caller#", Sort.TID);

  private final TransitionSystem system;
  private final Specification object;
  private final List<Abstraction> abstractions;
  private final Map<Step, LinearizationPoint> points;
  private final List<RunningCall> calls;

  Instrumentation(Task task, List<Abstraction> abstractions, Map<Step, LinearizationPoint> points) {
    this.system = task.system();
    this.object = task.object().orElseThrow();
    this.abstractions = abstractions;
    this.points = points;
    this.calls = object.operations().stream().map(it -> RunningCall.of(it, system)).toList();
  }

  List<RunningCall> calls() {
    return calls;
  }

  /** The index in its sequence's window, for each member. */
  static Variable places(Abstraction abstraction) {
    return Variable.global(
        abstraction.variable().name() + "'places#",
        Sort.map(abstraction.indexOrNull().sort(), Sort.INT));
  }

  TransitionSystem system() {
    List<Variable> ghosts = new ArrayList<>(object.ghosts());
    ghosts.add(WRONG);
    calls.forEach(call -> ghosts.addAll(call.copies().values()));
    abstractions.stream()
        .filter(Abstraction::isOrdered)
        .map(Instrumentation::places)
        .forEach(ghosts::add);
    List<Term> facts =
        object.ghosts().stream()
            .map(ghost -> Typing.inRange(Terms.own(ghost), ghost.declared()))
            .filter(fact -> !Terms.is(fact, Op.TRUE))
            .toList();
    List<Clause> initial = new ArrayList<>(system.initial());
    initialValues().forEach(formula -> initial.add(new Clause(formula, object.span(), true)));
    List<Step> steps = system.steps().stream().flatMap(step -> variants(step).stream()).toList();
    return system.extended(ghosts, facts, steps).startingIn(initial);
  }

  private List<Term> initialValues() {
    List<Term> formulas = new ArrayList<>(List.of(Terms.equal(Terms.own(WRONG), Terms.FALSE)));
    object
        .initial()
        .forEach(
            (variable, value) -> {
              if (!Windows.isSequence(value)) {
                formulas.add(Terms.equal(Terms.own(variable), value));
                return;
              }
              Windows.Window window = Windows.Window.of(variable);
              List<Term> items = Windows.items(value);
              formulas.add(Terms.equal(window.start(), Terms.ZERO));
              formulas.add(Terms.equal(window.end(), Terms.number(items.size())));
              for (int i = 0; i < items.size(); i++) {
                formulas.add(Terms.equal(window.at(Terms.number(i)), items.get(i)));
              }
            });
    return formulas;
  }

  /** The instrumented variants of a step. Together they have exactly its behaviours. */
  private List<Step> variants(Step step) {
    List<Action> before = new ArrayList<>();
    List<List<Action>> ways = List.of(List.of());
    for (RunningCall call : calls) {
      if (CallMarks.calls(step, call.procedure())) {
        ways = Product.concatenations(ways, List.of(start(call)));
      }
    }
    Optional<LinearizationPoint> point = Optional.ofNullable(points.get(step));
    Map<Abstraction, Term> witnesses = point.map(it -> witnesses(it, before)).orElse(Map.of());
    List<Term> named = CallMarks.effectsOf(step);
    for (int i = 0; i < named.size(); i++) {
      Term thread = named.get(i);
      ways =
          Product.concatenations(
              ways, effect(thread, i, call -> call.scope().holds(thread), witnesses));
    }
    if (named.isEmpty() && point.isPresent()) {
      Term changes = point.get().isSure() ? Terms.TRUE : changes(point.get(), witnesses, before);
      ways =
          Product.concatenations(
              ways,
              effect(
                  Terms.ME,
                  0,
                  call -> both(call.scope().holdsAt(step.statement(), Terms.ME), changes),
                  witnesses));
    }
    for (RunningCall call : calls) {
      Optional<Term> result = CallMarks.resultOf(step, call.procedure());
      if (result.isPresent()) {
        Term wrong =
            Terms.apply(
                Op.OR,
                Terms.own(WRONG),
                Terms.not(call.operation().ghosts().explain(result.get())));
        ways =
            Product.concatenations(
                ways, List.of(List.of(new Action.Assign(Terms.own(WRONG), wrong))));
      }
    }
    return ways.stream().map(way -> way.isEmpty() ? step : step.between(before, way)).toList();
  }

  private static Term both(Term one, Term other) {
    return Terms.is(one, Op.FALSE) ? one : Terms.and(one, other);
  }

  private List<Action> start(RunningCall call) {
    Specification.CallGhosts ghosts = call.operation().ghosts();
    List<Action> actions = new ArrayList<>();
    call.copies()
        .forEach(
            (parameter, copy) ->
                actions.add(new Action.Assign(Terms.own(copy), Terms.own(parameter))));
    actions.add(new Action.Assign(Terms.own(ghosts.done()), Terms.FALSE));
    // A stale result would only tell samples apart.
    Optional<Term> plain =
        ghosts.result().sort() == Sort.ELEM
            ? Optional.of(Terms.apply(Op.LOWEST))
            : Typing.plainValue(ghosts.result().declared());
    plain.ifPresent(value -> actions.add(new Action.Assign(Terms.own(ghosts.result()), value)));
    actions.add(
        new Action.Assign(Terms.own(ghosts.possible()), Terms.empty(ghosts.possible().sort())));
    actions.addAll(observations(call, Terms.equal(Terms.own(OTHER), Terms.ME)));
    return actions;
  }

  /** For some threads, adds what the call would yield now. That is harmless outside such a call. */
  private static List<Action> observations(RunningCall call, Term whom) {
    Variable possible = call.operation().ghosts().possible();
    Term known = new Term.Local(possible, Terms.own(OTHER));
    List<Action> actions = new ArrayList<>();
    for (GhostCase way : call.observing(Terms.own(OTHER))) {
      Term more =
          Terms.apply(
              Op.UNION, known, new Term.Apply(Op.SINGLETON, known.sort(), List.of(way.result())));
      actions.add(
          new Action.Broadcast(
              OTHER,
              List.of(
                  new Action.Broadcast.Update(Terms.and(whom, way.observes()), possible, more))));
    }
    return actions;
  }

  /** Terms for the witnesses after the step. Some are kept by actions before it. */
  private static Map<Abstraction, Term> witnesses(LinearizationPoint point, List<Action> before) {
    Map<Abstraction, Term> terms = new LinkedHashMap<>();
    point
        .witnesses()
        .forEach(
            (abstraction, it) ->
                terms.put(abstraction, it.isReadBefore() ? kept(it.term(), before) : it.term()));
    return terms;
  }

  private static Term kept(Term term, List<Action> actions) {
    Term temporary = Terms.own(Variable.logical("before#" + actions.size(), term.sort()));
    actions.add(new Action.Assign(temporary, term));
    return temporary;
  }

  /** That the step has changed the abstraction. */
  private static Term changes(
      LinearizationPoint point, Map<Abstraction, Term> witnesses, List<Action> before) {
    List<Term> signs = new ArrayList<>();
    for (Abstraction abstraction : point.changed()) {
      Term own = Terms.own(abstraction.variable());
      Term witness = witnesses.get(abstraction);
      if (witness == null) {
        signs.add(Terms.notEqual(own, abstraction.item()));
        continue;
      }
      Term isMember = abstraction.isMember(witness);
      signs.add(Terms.not(Terms.equal(kept(isMember, before), isMember)));
      if (own.sort().kind() == Sort.Kind.MAP) {
        signs.add(Terms.and(isMember, Terms.not(Goals.hasEntry(own, abstraction.itemOf(witness)))));
      }
    }
    return Terms.or(signs);
  }

  /**
   * The ghost actions for each case in which a thread's call is linearized, and for the case that
   * none applies.
   *
   * @param number of the effect within its step
   * @param isDue whether the thread is in a call of an operation, and that is to take effect
   */
  private List<List<Action>> effect(
      Term thread,
      int number,
      Function<RunningCall, Term> isDue,
      Map<Abstraction, Term> witnesses) {
    List<List<Action>> ways = new ArrayList<>();
    List<Term> enabled = new ArrayList<>();
    for (RunningCall call : calls) {
      Term done = new Term.Local(call.operation().ghosts().done(), thread);
      Term due = both(isDue.apply(call), Terms.not(done));
      for (GhostCase shared :
          Terms.is(due, Op.FALSE) ? List.<GhostCase>of() : call.changing(thread)) {
        GhostCase way = shared.apart("effect" + number + "#");
        enabled.add(Terms.and(due, way.isEnabled()));
        List<Action> actions = new ArrayList<>();
        way.choices().forEach(choice -> actions.add(new Action.Choose(choice)));
        actions.add(new Action.Require(Terms.and(due, way.guard())));
        actions.add(
            new Action.Assign(
                new Term.Local(call.operation().ghosts().result(), thread), way.result()));
        actions.add(new Action.Assign(done, Terms.TRUE));
        actions.addAll(updates(way, witnesses));
        calls.forEach(other -> actions.addAll(observations(other, Terms.TRUE)));
        ways.add(actions);
      }
    }
    ways.add(
        enabled.isEmpty() ? List.of() : List.of(new Action.Require(Terms.not(Terms.or(enabled)))));
    return ways;
  }

  /** All new values are read before any is written. */
  private static List<Action> updates(GhostCase way, Map<Abstraction, Term> witnesses) {
    List<Action> actions = new ArrayList<>();
    witnesses.forEach(
        (abstraction, witness) -> {
          Term index = way.added().get(abstraction.variable());
          if (index != null) {
            Term places = Terms.own(places(abstraction));
            actions.add(new Action.Assign(places, Terms.apply(Op.STORE, places, witness, index)));
          }
        });
    List<Action> writes = new ArrayList<>();
    way.updates()
        .forEach(
            (ghost, value) -> {
              Term next = Terms.own(Variable.logical("next#" + ghost.name(), ghost.sort()));
              actions.add(new Action.Assign(next, value));
              writes.add(new Action.Assign(Terms.own(ghost), next));
            });
    actions.addAll(writes);
    return actions;
  }
}
