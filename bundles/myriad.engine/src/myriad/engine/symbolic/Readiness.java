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
import myriad.logic.Sort;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * When a thread can move, as a formula about {@link Variable#ME}. A thread whose next step is a
 * fault can move, and one that only runs the ghost code of a blocked {@code await} cannot.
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

  /** Works back from the end of the step, where nothing is left to wait for. */
  private static Optional<Term> guard(Step step) {
    Set<Variable> drawn = new HashSet<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Allocate allocate) {
        drawn.add(allocate.variable());
      } else if (action instanceof Action.Choose choose && choose.variable().sort() != Sort.TID) {
        drawn.add(choose.variable());
      }
    }
    Optional<Term> rest = Optional.of(Terms.TRUE);
    for (int i = step.actions().size() - 1; i >= 0; i--) {
      Action action = step.actions().get(i);
      if (!isRange(action, drawn)) {
        rest = rest.flatMap(later -> before(action, later));
      }
    }
    return rest;
  }

  /** Havoc and malloc confine what they draw, and never block. */
  private static boolean isRange(Action action, Set<Variable> drawn) {
    if (!(action instanceof Action.Require require)) {
      return false;
    }
    Set<Variable> read = Terms.variables(require.condition());
    return !read.isEmpty() && drawn.containsAll(read);
  }

  private static Optional<Term> before(Action action, Term later) {
    if (action instanceof Action.Require require) {
      return Optional.of(Terms.and(require.condition(), later));
    }
    if (Terms.is(later, Op.TRUE)) {
      return Optional.of(later);
    }
    if (action instanceof Action.Check check) {
      return Optional.of(Terms.implies(check.condition(), later));
    }
    if (action instanceof Action.Assign assign) {
      return before(assign, later);
    }
    if (action instanceof Action.Allocate allocate) {
      return unlessItReads(List.of(allocate.variable()), later);
    }
    if (action instanceof Action.Choose choose) {
      return choose.variable().sort() == Sort.TID
          ? Optional.of(Terms.exists(choose.variable(), Terms.TRUE, later))
          : unlessItReads(List.of(choose.variable()), later);
    }
    return unlessItReads(action.written(), later);
  }

  /** Another copy of a local that is assigned may or may not be the same one. */
  private static Optional<Term> before(Action.Assign assign, Term later) {
    Term elsewhere = Terms.own(Variable.logical("assigned value", assign.target().sort()));
    return unlessItReads(assign.written(), Substitution.replace(assign.target(), elsewhere, later))
        .map(rest -> Substitution.replace(elsewhere, assign.value(), rest))
        .filter(earlier -> !Terms.isHuge(earlier));
  }

  private static Optional<Term> unlessItReads(List<Variable> variables, Term formula) {
    return Optional.of(formula).filter(it -> Collections.disjoint(Terms.variables(it), variables));
  }
}
