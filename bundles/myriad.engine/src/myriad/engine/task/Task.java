package myriad.engine.task;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A verification task: a program and the claims about it.
 *
 * @param targets for each reachability claim, its negation as an invariant
 * @param threads the numbers of threads for which assertions and faults are checked. They cover
 *     those of every invariant.
 */
public record Task(
    TransitionSystem system,
    List<Invariant> invariants,
    List<Temporal> temporal,
    List<Invariant> targets,
    Specification objectOrNull,
    Threads threads,
    Plan plan)
    implements Serializable {

  /** A task without targets, an object or a proof graph. */
  public Task(
      TransitionSystem system,
      List<Invariant> invariants,
      List<Temporal> temporal,
      Threads threads) {
    this(system, invariants, temporal, List.of(), null, threads, Plan.FREE);
  }

  /**
   * An LTL property. Its logical variables are universal, and fixed for a whole run.
   *
   * @param span its name
   */
  public record Temporal(
      String name, Span span, Ltl formula, Span formulaSpan, Diagram diagramOrNull, Runs runs)
      implements Serializable {
    /** The diagram that is to prove it. */
    public Optional<Diagram> diagram() {
      return Optional.ofNullable(diagramOrNull);
    }

    public Temporal with(Diagram other) {
      return new Temporal(name, span, formula, formulaSpan, other, runs);
    }

    /** Whether a {@code progress} line claims it. Only those have names that are no words. */
    public boolean isAboutCalls() {
      return name.contains("-");
    }

    /** The statements that its runs are strongly fair to. */
    public Set<Integer> strong() {
      return runs instanceof Runs.Fair fair ? fair.strong() : Set.of();
    }

    /** The atoms of the property, and the terms of its diagram. */
    public List<Term> terms() {
      List<Term> terms = new ArrayList<>(formula.atoms());
      diagram().ifPresent(diagram -> terms.addAll(diagram.terms()));
      return terms;
    }
  }

  public Task {
    invariants = List.copyOf(invariants);
    temporal = List.copyOf(temporal);
    targets = List.copyOf(targets);
  }

  /** The terms of the system and of the claims. */
  public List<Term> terms() {
    List<Term> terms = new ArrayList<>(system.terms());
    for (Invariant invariant : invariants) {
      for (Clause clause : invariant.clauses()) {
        terms.add(clause.formula());
      }
    }
    for (Temporal property : temporal) {
      terms.addAll(property.terms());
    }
    return terms;
  }

  /** The same claims, but for the targets, about another system and other numbers of threads. */
  Task about(TransitionSystem other, Threads count) {
    List<Invariant> same = new ArrayList<>();
    for (Invariant each : invariants) {
      same.add(new Invariant(each.name(), each.span(), each.clauses(), each.role(), count));
    }
    return new Task(other, same, temporal, List.of(), objectOrNull, count, plan);
  }

  public Task with(Plan other) {
    return new Task(system, invariants, temporal, targets, objectOrNull, threads, other);
  }

  /** The same claims but for the invariants, about a system with more variables. */
  public Task with(TransitionSystem extended, List<Invariant> others) {
    return new Task(extended, others, temporal, targets, objectOrNull, threads, plan);
  }

  /** The task without an invariant. If it has none of that name, it is this very task. */
  public Task without(String invariant) {
    List<Invariant> others =
        invariants.stream().filter(it -> !it.name().equals(invariant)).toList();
    return others.size() == invariants.size() ? this : with(system, others);
  }

  /** The sequential specification that the program claims to implement. */
  public Optional<Specification> object() {
    return Optional.ofNullable(objectOrNull);
  }

  /** Whether it claims linearizability and has no invariant of the user's. */
  public boolean isBare() {
    return objectOrNull != null
        && invariants.stream()
            .map(Invariant::name)
            .allMatch(
                Set.of(Specification.PROPERTY, Invariant.DEADLOCK_FREE, Invariant.RACE_FREE)
                    ::contains);
  }

  /** The task without its object, and without the invariants that name the ghosts of that. */
  public Task withoutObject() {
    if (objectOrNull == null) {
      return this;
    }
    List<Invariant> plain = invariants.stream().filter(it -> !objectOrNull.isNamedIn(it)).toList();
    return new Task(system, plain, temporal, targets, null, threads, plan);
  }

  /**
   * The task without its object, and with only those parts of its invariants that name no ghost of
   * that.
   */
  public Task withoutGhostsOfObject() {
    Set<Variable> ghosts = object().map(Specification::ghosts).orElse(Set.of());
    List<Invariant> parts = new ArrayList<>();
    for (Invariant each : invariants) {
      List<Clause> clauses =
          each.clauses().stream()
              .flatMap(
                  clause ->
                      Terms.conjuncts(clause.formula()).stream()
                          .map(it -> new Clause(it, clause.span())))
              .filter(it -> Collections.disjoint(Terms.variables(it.formula()), ghosts))
              .toList();
      parts.add(new Invariant(each.name(), each.span(), clauses, each.role(), each.threads()));
    }
    return objectOrNull == null
        ? this
        : new Task(system, parts, temporal, targets, null, threads, plan);
  }

  /** The same system and threads, with only these claims. */
  public Task claiming(List<Invariant> others) {
    return new Task(system, others, List.of(), threads);
  }
}
