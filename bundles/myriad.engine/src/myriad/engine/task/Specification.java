package myriad.engine.task;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A sequential specification (an "object"), with the claim that the calls of some procedures are
 * linearizable with respect to it.
 *
 * @param span the name of the object in the claim
 * @param initial for each of the object's variables, which are globals, a term that reads nothing
 * @param operations those that have a procedure
 * @param abstractions those that the user has written
 * @param hasClient whether the threads are those of the most general client
 */
public record Specification(
    Span span,
    Map<Variable, Term> initial,
    List<Operation> operations,
    List<Abstraction> abstractions,
    boolean hasClient)
    implements Serializable {
  /** The name of the property. */
  public static final String PROPERTY = "linearizable";

  /**
   * An operation, and the procedure that implements it.
   *
   * @param parameters logical variables
   * @param arguments the parameters of the procedure
   * @param resultOrNull as it is declared. An operation without one returns true.
   */
  public record Operation(
      String name,
      String procedure,
      List<Variable> parameters,
      List<Variable> arguments,
      Sort resultOrNull,
      List<Case> cases,
      CallGhosts ghosts)
      implements Serializable {
    public Optional<Sort> result() {
      return Optional.ofNullable(resultOrNull);
    }
  }

  /**
   * One path through an operation, as a guarded command. Its terms read the pre-state, the
   * parameters and the choices. They are defined where the guard holds.
   *
   * @param choices logical variables with finitely many values
   * @param updates for the variables that it assigns
   */
  public record Case(List<Variable> choices, Term guard, Map<Variable, Term> updates, Term result)
      implements Serializable {}

  /**
   * The ghost locals that the proof keeps for a running call.
   *
   * @param done whether it has changed the object
   * @param result what the object has answered then
   * @param possible the results that it could have had so far, without changing the object
   */
  public record CallGhosts(Variable done, Variable result, Variable possible)
      implements Serializable {
    public List<Variable> all() {
      return List.of(done, result, possible);
    }

    /** That the executing thread's call may return a value. */
    public Term explain(Term value) {
      Term isDone = Terms.own(done);
      return Terms.apply(
          Op.OR,
          Terms.and(isDone, Terms.equal(value, Terms.own(result))),
          Terms.and(Terms.not(isDone), Terms.apply(Op.MEMBER, value, Terms.own(possible))));
    }
  }

  /** The initial values, and all that the operations evaluate. */
  public List<Term> terms() {
    List<Term> terms = new ArrayList<>(initial.values());
    for (Operation operation : operations) {
      for (Case way : operation.cases()) {
        way.choices().forEach(choice -> terms.add(Terms.own(choice)));
        terms.addAll(List.of(way.guard(), way.result()));
        terms.addAll(way.updates().values());
      }
    }
    return terms;
  }

  public List<Variable> variables() {
    return List.copyOf(initial.keySet());
  }

  /** The ghost globals in which the proof keeps one of an object's variables. */
  public static List<Variable> ghostsOf(Variable variable) {
    if (variable.sort().kind() != Sort.Kind.SEQUENCE) {
      return List.of(variable);
    }
    return List.of(
        Variable.global(variable.name(), Sort.map(Sort.INT, variable.declared().element())),
        Variable.global(variable.name() + "'start", Sort.INT),
        Variable.global(variable.name() + "'end", Sort.INT));
  }

  /** The ghost variables of the proof that invariants can name. */
  public Set<Variable> ghosts() {
    Set<Variable> ghosts = new LinkedHashSet<>();
    variables().forEach(variable -> ghosts.addAll(ghostsOf(variable)));
    operations.forEach(operation -> ghosts.addAll(operation.ghosts().all()));
    return ghosts;
  }

  public boolean isNamedIn(Invariant invariant) {
    Set<Variable> ghosts = ghosts();
    return invariant.clauses().stream()
        .anyMatch(clause -> !Collections.disjoint(Terms.variables(clause.formula()), ghosts));
  }

  /** The claim, as an invariant of a system that can tell whether it holds. */
  public Invariant claim(List<Clause> clauses, Threads threads) {
    return new Invariant(PROPERTY, span, clauses, Invariant.Role.GOAL, threads);
  }
}
