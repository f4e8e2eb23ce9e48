package myriad.engine.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Clause;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Abstraction;
import myriad.engine.task.Invariant;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The invariant that proves linearizability: no call returns a wrong result. Its other clauses are
 * auxiliary, and are proved with it. They are the simulation relation, that the ghost object equals
 * the abstraction of the state, and facts that follow from the control flow.
 */
final class Goals {
  private final Specification object;
  private final TransitionSystem system;
  private final Map<Step, LinearizationPoint> points;
  private final List<Clause> clauses = new ArrayList<>();

  private Goals(Task task, Map<Step, LinearizationPoint> points) {
    this.object = task.object().orElseThrow();
    this.system = task.system();
    this.points = points;
  }

  static Invariant of(
      Task task,
      List<RunningCall> calls,
      List<Abstraction> abstractions,
      Map<Step, LinearizationPoint> points) {
    Goals goals = new Goals(task, points);
    goals.add(
        "each call returns a result that the object has given it",
        Terms.not(Terms.own(Instrumentation.WRONG)));
    abstractions.forEach(goals::relate);
    calls.forEach(goals::follow);
    return goals.object.claim(goals.clauses, task.threads());
  }

  private void add(String words, Term... formulas) {
    for (Term formula : formulas) {
      if (!(Terms.is(formula, Op.IMPLIES) && Terms.is(formula.operands().get(0), Op.FALSE))) {
        clauses.add(new Clause(formula, object.span().saying(words)));
      }
    }
  }

  private void relate(Abstraction abstraction) {
    Term own = Terms.own(abstraction.variable());
    String name = abstraction.variable().name();
    if (abstraction.index().isEmpty()) {
      add(name + " is its abstraction", Terms.equal(own, abstraction.item()));
      return;
    }
    Variable index = abstraction.indexOrNull();
    if (abstraction.isOrdered()) {
      abstraction
          .interval()
          .ifPresentOrElse(
              it -> relateInterval(abstraction, it), () -> relateSequence(abstraction));
      return;
    }
    boolean isMap = own.sort().kind() == Sort.Kind.MAP;
    Term item = abstraction.item();
    Term itemKey = isMap ? part(item, 0) : item;
    Term key = Terms.own(Variable.logical(index.name() + "'key", itemKey.sort()));
    Term isThere =
        isMap
            ? Terms.notEqual(
                Terms.apply(Op.SELECT, own, key),
                Terms.apply(Op.SELECT, object.initial().get(abstraction.variable()), key))
            : Terms.apply(Op.MEMBER, key, own);
    add(
        name + " has all that its abstraction has",
        Terms.implies(
            abstraction.member(), isMap ? hasEntry(own, item) : Terms.apply(Op.MEMBER, item, own)));
    add(
        name + " has no more than its abstraction",
        Terms.implies(
            isThere, Terms.exists(index, abstraction.member(), Terms.equal(itemKey, key))));
  }

  static Term hasEntry(Term map, Term pair) {
    return Terms.equal(Terms.apply(Op.SELECT, map, part(pair, 0)), part(pair, 1));
  }

  private static Term part(Term pair, int index) {
    return Terms.get(pair.sort().fields().get(index), pair);
  }

  /** The window is the interval, shifted. */
  private void relateInterval(Abstraction abstraction, Abstraction.Interval interval) {
    String name = abstraction.variable().name();
    Windows.Window window = Windows.Window.of(abstraction.variable());
    Term length = Terms.apply(Op.SUBTRACT, interval.until(), interval.from());
    Term isEmpty = Terms.less(interval.until(), interval.from());
    Term size = Terms.apply(Op.SUBTRACT, window.end(), window.start());
    add(
        name + " is as long as its abstraction",
        Terms.implies(isEmpty, Terms.equal(size, Terms.ZERO)),
        Terms.implies(Terms.not(isEmpty), Terms.equal(size, length)));
    Term index = Terms.own(abstraction.indexOrNull());
    Term offset =
        abstraction.isReversed()
            ? Terms.apply(Op.SUBTRACT, Windows.plus(interval.until(), -1), index)
            : Terms.apply(Op.SUBTRACT, index, interval.from());
    add(
        name + " has all that its abstraction has",
        Terms.implies(
            abstraction.member(),
            Terms.equal(
                window.at(Terms.apply(Op.ADD, window.start(), offset)), abstraction.item())));
  }

  /** The places of the members fill the window, in their order. */
  private void relateSequence(Abstraction abstraction) {
    String name = abstraction.variable().name();
    Windows.Window window = Windows.Window.of(abstraction.variable());
    Variable index = abstraction.indexOrNull();
    UnaryOperator<Term> place =
        member -> Terms.apply(Op.SELECT, Terms.own(Instrumentation.places(abstraction)), member);
    Term one = Terms.own(index);
    Term other = Terms.own(Variable.logical(index.name() + "'", index.declared()));
    List<Term> members = new ArrayList<>(List.of(one));
    // A solver would not think to look at the first record.
    abstraction
        .chain()
        .map(chain -> chain.operands().get(1))
        .filter(it -> it.sort() == index.sort() && Terms.parameters(it).isEmpty())
        .ifPresent(members::add);
    for (Term member : members) {
      add(
          name + " has all that its abstraction has",
          Terms.implies(
              abstraction.isMember(member),
              Terms.and(
                  window.has(place.apply(member)),
                  Terms.equal(window.at(place.apply(member)), abstraction.itemOf(member)))));
    }
    add(
        name + " has no more than its abstraction",
        Terms.apply(Op.LESS_EQUAL, window.start(), window.end()));
    Term anyPlace = Terms.own(Variable.logical(index.name() + "'place", Sort.INT));
    for (Term at : List.of(anyPlace, window.start(), Windows.plus(window.end(), -1))) {
      add(
          name + " has no more than its abstraction",
          Terms.implies(
              window.has(at),
              Terms.exists(index, abstraction.member(), Terms.equal(place.apply(one), at))));
    }
    add(
        name + " has the order of its abstraction",
        Terms.implies(
            Terms.and(
                abstraction.member(),
                abstraction.isMember(other),
                abstraction.precedes(one, other)),
            Terms.less(place.apply(one), place.apply(other))));
  }

  private void follow(RunningCall call) {
    Specification.CallGhosts ghosts = call.operation().ghosts();
    String name = call.procedure();
    Term inCall = call.scope().holds(Terms.ME);
    Term done = Terms.own(ghosts.done());
    for (Term argument : object.hasClient() ? call.arguments(Terms.ME) : List.<Term>of()) {
      if (argument.sort() == Sort.ELEM) {
        Term isProper =
            Terms.and(
                Terms.less(Terms.apply(Op.LOWEST), argument),
                Terms.less(argument, Terms.apply(Op.HIGHEST)));
        add("the client calls " + name + " with proper elements", Terms.implies(inCall, isProper));
      }
    }
    system.procedures().forEach(helper -> followArguments(call, helper));
    for (GhostCase way : call.observing(Terms.ME)) {
      Term isPossible = Terms.apply(Op.MEMBER, way.result(), Terms.own(ghosts.possible()));
      add(
          "what " + name + " would yield now is possible",
          Terms.implies(inCall, Terms.implies(way.observes(), isPossible)));
    }
    List<Term> results =
        call.changing(Terms.ME).stream().map(GhostCase::result).distinct().toList();
    if (results.size() == 1 && Terms.variables(results.get(0)).isEmpty()) {
      Term isKnown = Terms.equal(Terms.own(ghosts.result()), results.get(0));
      add(
          name + " has one result if it changes the object",
          Terms.implies(inCall, Terms.implies(done, isKnown)));
    }
    if (results.isEmpty()) {
      add(name + " never changes the object", Terms.implies(inCall, Terms.not(done)));
    } else if (system.steps().stream()
        .flatMap(step -> CallMarks.effectsOf(step).stream())
        .findAny()
        .isEmpty()) {
      followPoints(call);
    }
  }

  /** An argument that a call hands on to a helper is the same there, if neither changes it. */
  private void followArguments(RunningCall call, ProcedureRange helper) {
    Set<Variable> overwritten = new HashSet<>();
    List<Step> entries = new ArrayList<>();
    for (Step step : system.steps()) {
      if (helper.calls().contains(step.statement())) {
        entries.add(step);
      } else {
        step.actions().forEach(action -> overwritten.addAll(action.written()));
      }
    }
    for (Step entry : entries) {
      Term isInside = new CallScope(system, helper.name()).holds(Terms.ME);
      Term site = Terms.own(TransitionSystem.returnSite(helper.name()));
      Term isCalled =
          helper.calls().size() == 1
              ? isInside
              : Terms.and(isInside, Terms.equal(site, Terms.number(entry.statement())));
      Map<Variable, Term> values = new HashMap<>();
      for (Action action : entry.actions()) {
        if (action instanceof Action.Assign assign) {
          Term value = Terms.variableOf(assign.value()).map(values::get).orElse(assign.value());
          values.put(assign.variable(), value);
          if (call.arguments(Terms.ME).contains(value)
              && assign.variable().procedure().equals(helper.name())
              && !overwritten.contains(assign.variable())) {
            add(
                call.procedure() + " has passed its argument on",
                Terms.implies(isCalled, Terms.equal(assign.target(), value)));
          }
        }
      }
    }
  }

  /** A call is not linearized before any linearization point, and is after an unconditional one. */
  private void followPoints(RunningCall call) {
    CallScope scope = call.scope();
    Term done = Terms.own(call.operation().ghosts().done());
    IntStream afterPoints =
        points.keySet().stream()
            .filter(step -> scope.covers(step.statement()))
            .mapToInt(Step::target);
    add(
        call.procedure() + " has not taken effect yet",
        Terms.implies(
            scope.holdsOutside(scope.reached(afterPoints, step -> true), Terms.ME),
            Terms.not(done)));
    IntStream entries =
        system.steps().stream()
            .filter(step -> CallMarks.calls(step, call.procedure()))
            .mapToInt(Step::target);
    BitSet withoutEffect =
        scope.reached(entries, step -> !points.containsKey(step) || !points.get(step).isSure());
    add(
        call.procedure() + " has taken effect",
        Terms.implies(scope.holdsOutside(withoutEffect, Terms.ME), done));
  }
}
