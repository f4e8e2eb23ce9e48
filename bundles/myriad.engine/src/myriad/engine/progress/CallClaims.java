package myriad.engine.progress;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.objects.CallScope;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Ltl;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Translates starvation-freedom, lock-freedom and wait-freedom to temporal properties.
 *
 * @param operations the procedures whose calls are meant
 * @param name where the claim is named
 * @param span all of it
 */
public record CallClaims(TransitionSystem system, List<String> operations, Span name, Span span) {
  private static final Variable THREAD = Variable.logical("k", Sort.TID);

  public Task.Temporal starvationFree(Runs.Fair runs) {
    return new Task.Temporal(name.text(), name, returns(), span, null, runs);
  }

  /**
   * Lock-freedom or wait-freedom, given the statements that can wait, all of which have a {@link
   * Readiness}.
   */
  public Task.Temporal nonBlocking(boolean isWaitFree, Set<Integer> waiting) {
    Readiness readiness = new Readiness(system);
    Term thread = Terms.own(THREAD);
    List<Term> cases = new ArrayList<>();
    for (int statement : new TreeSet<>(inCalls(waiting))) {
      Term ready =
          Terms.substitute(readiness.at(statement).orElseThrow(), Map.of(Variable.ME, thread));
      cases.add(
          Terms.implies(Terms.and(new Term.At(thread, statement, statement), inCall()), ready));
    }
    Term neverWaits = Terms.and(cases);
    Ltl formula =
        cases.isEmpty()
            ? returns()
            : new Ltl.And(List.of(Ltl.always(new Ltl.Atom(neverWaits)), returns()));
    return new Task.Temporal(
        name.text(),
        name,
        formula,
        span,
        null,
        new Runs.Busy(isWaitFree, operations, THREAD, inCall(), neverWaits));
  }

  /** Those of some statements that a call can get to. */
  public Set<Integer> inCalls(Set<Integer> statements) {
    return statements.stream()
        .filter(it -> scopes().anyMatch(scope -> scope.covers(it)))
        .collect(Collectors.toSet());
  }

  private Stream<CallScope> scopes() {
    return operations.stream().map(it -> new CallScope(system, it));
  }

  private Term inCall() {
    return Terms.or(scopes().map(it -> it.holds(Terms.own(THREAD))).toList());
  }

  private Ltl returns() {
    Ltl inside = new Ltl.Atom(inCall());
    return Ltl.always(Ltl.implies(inside, Ltl.eventually(new Ltl.Not(inside))));
  }
}
