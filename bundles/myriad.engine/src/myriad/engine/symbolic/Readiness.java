package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The enabling condition of a thread, as a formula about {@link Variable#ME}. A thread whose next
 * step faults is enabled, and one that only runs the ghost code of a blocked {@code await} is not.
 */
public final class Readiness {
  private final Map<Integer, List<Step>> steps = new HashMap<>();
  private final Map<Integer, Optional<Term>> conditions = new ConcurrentHashMap<>();

  public Readiness(TransitionSystem system) {
    for (Step step : system.steps()) {
      if (!step.waits()) {
        steps.computeIfAbsent(step.statement(), key -> new ArrayList<>()).add(step);
      }
    }
  }

  /** The condition at one location. */
  public Optional<Term> at(int location) {
    return conditions.computeIfAbsent(location, key -> ofAny(steps.getOrDefault(key, List.of())));
  }

  /**
   * The condition for one of some steps. There is none if it depends on what a step chooses, or is
   * too large.
   */
  public static Optional<Term> ofAny(List<Step> steps) {
    List<Term> guards = new ArrayList<>();
    for (Step step : steps) {
      guard(step).ifPresent(guards::add);
    }
    if (guards.size() < steps.size() && guards.contains(Terms.TRUE)) {
      return Optional.of(Terms.TRUE);
    }
    return guards.size() == steps.size()
        ? Optional.of(Terms.apply(Op.OR, guards))
        : Optional.empty();
  }

  /** Computes the guard backwards from the end of the step, like a weakest precondition. */
  private static Optional<Term> guard(Step step) {
    Set<Variable> drawn = new HashSet<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Choice choice && choice.variable().sort() != Sort.TID) {
        drawn.add(choice.variable());
      }
    }
    Optional<Term> rest = Optional.of(Terms.TRUE);
    for (int i = step.actions().size() - 1; i >= 0; i--) {
      Action action = step.actions().get(i);
      if (!isRange(action, drawn)) {
        rest = rest.flatMap(later -> action.accept(new Before(later)));
      }
    }
    return rest;
  }

  /**
   * {@code any} and {@code new} confine what they draw, and never block: null is always on offer,
   * and a step that takes a freed record has a twin that takes a fresh one.
   */
  private static boolean isRange(Action action, Set<Variable> drawn) {
    if (!(action instanceof Action.Require require)) {
      return false;
    }
    Set<Variable> read = Terms.variables(require.condition());
    read.removeIf(variable -> RecordType.isPart(variable) && !RecordType.isStore(variable));
    return !read.isEmpty() && drawn.containsAll(read);
  }

  /** The enabling condition before an action, given the one after it. */
  private record Before(Term later) implements Action.Visitor<Optional<Term>> {
    @Override
    public Optional<Term> require(Action.Require require) {
      return Optional.of(Terms.and(require.condition(), later));
    }

    @Override
    public Optional<Term> check(Action.Check check) {
      return Optional.of(
          Terms.is(later, Op.TRUE) ? later : Terms.implies(check.condition(), later));
    }

    @Override
    public Optional<Term> choose(Action.Choose choose) {
      return choose.variable().sort() == Sort.TID && !Terms.is(later, Op.TRUE)
          ? Optional.of(Terms.exists(choose.variable(), Terms.TRUE, later))
          : unlessItReads(List.of(choose.variable()), later);
    }

    @Override
    public Optional<Term> allocate(Action.Allocate allocate) {
      return unlessItReads(List.of(allocate.variable()), later);
    }

    @Override
    public Optional<Term> broadcast(Action.Broadcast broadcast) {
      return unlessItReads(broadcast.written(), later);
    }

    @Override
    public Optional<Term> assign(Action.Assign assign) {
      // Another copy of a local that is assigned may or may not be the same one.
      Term elsewhere = Terms.own(Variable.logical("assigned value", assign.target().sort()));
      return unlessItReads(
              assign.written(), Substitution.replace(assign.target(), elsewhere, later))
          .map(rest -> Substitution.replace(elsewhere, assign.value(), rest))
          .filter(earlier -> !Terms.isHuge(earlier));
    }
  }

  private static Optional<Term> unlessItReads(List<Variable> variables, Term formula) {
    return Optional.of(formula).filter(it -> Collections.disjoint(Terms.variables(it), variables));
  }
}
