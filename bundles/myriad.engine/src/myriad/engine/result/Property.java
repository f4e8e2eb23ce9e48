package myriad.engine.result;

import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;

/**
 * Something that a run decides.
 *
 * @param name unique in its run
 */
public record Property(String name, Kind kind, Span span, Threads threads) implements Serializable {

  /** Where a property comes from. */
  public enum Kind {
    INVARIANT,
    AXIOM,
    /** An invariant that is no goal. It is reported only if it was tried, and never counts. */
    CANDIDATE,
    ASSERTION,
    NO_FAULT,
    TEMPORAL,
    /** A reachability claim. */
    REACHABLE,
    /** That an initial state exists. */
    INITIAL_STATE
  }

  public static Property of(Invariant invariant) {
    Kind kind =
        switch (invariant.role()) {
          case GOAL -> Kind.INVARIANT;
          case AXIOM -> Kind.AXIOM;
          case CANDIDATE -> Kind.CANDIDATE;
        };
    return new Property(invariant.name(), kind, invariant.span(), invariant.threads());
  }

  public static Property of(Task.Temporal temporal, Threads threads) {
    return new Property(temporal.name(), Kind.TEMPORAL, temporal.span(), threads);
  }

  /** The reachability claim of which an invariant is the negation. */
  public static Property ofTarget(Invariant denial) {
    return new Property(denial.name(), Kind.REACHABLE, denial.span(), denial.threads());
  }

  /** The property that is violated where a check is false. */
  public static Property of(Action.Check check, Span program, Threads threads) {
    return check.fault() == Fault.ASSERTION
        ? assertion(check.span(), threads)
        : noFault(program, threads);
  }

  /** The properties on which the verdict depends, in the order of a report. */
  public static Set<Property> goalsOf(Task task) {
    Span program = task.system().span();
    Set<Property> goals = new LinkedHashSet<>();
    task.invariants().forEach(invariant -> goals.add(of(invariant)));
    task.object().ifPresent(object -> goals.add(of(object.claim(List.of(), task.threads()))));
    goals.removeIf(property -> !property.counts());
    for (Step step : task.system().steps()) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Check check && check.fault() == Fault.ASSERTION) {
          goals.add(assertion(check.span(), task.threads()));
        }
      }
    }
    goals.add(noFault(program, task.threads()));
    goals.add(initialState(program, task.threads()));
    task.temporal().forEach(temporal -> goals.add(of(temporal, task.threads())));
    task.targets().forEach(denial -> goals.add(ofTarget(denial)));
    return goals;
  }

  /** The assertion at a place. */
  public static Property assertion(Span span, Threads threads) {
    String name = "assert-" + span.line() + ":" + span.column();
    return new Property(name, Kind.ASSERTION, span, threads);
  }

  public static Property noFault(Span program, Threads threads) {
    return new Property("no-fault", Kind.NO_FAULT, program, threads);
  }

  public static Property initialState(Span program, Threads threads) {
    return new Property("initial-state", Kind.INITIAL_STATE, program, threads);
  }

  /** Whether the user has claimed it, unlike those that every run has. */
  public boolean isOwnClaim() {
    return kind == Kind.INVARIANT
        || kind == Kind.ASSERTION
        || kind == Kind.TEMPORAL
        || kind == Kind.REACHABLE;
  }

  /** Whether the verdict of the run depends on this property. */
  public boolean counts() {
    return kind != Kind.CANDIDATE;
  }
}
