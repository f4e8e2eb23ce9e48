package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** States "whenever some thread has not stopped, some thread can move" as an invariant. */
public final class DeadlockFreedom {
  private static final Variable THREAD = Variable.logical("t", Sort.TID);

  private DeadlockFreedom() {}

  /** A statement at which no formula says whether a thread can move, if there is one. */
  public static Optional<Span> obstacle(TransitionSystem system, Set<Integer> waiting) {
    Readiness readiness = new Readiness(system);
    // A state has only so many identities, and to lack one for a new thread is no deadlock.
    return system.steps().stream()
        .filter(
            step ->
                step.creates()
                    || waiting.contains(step.statement())
                        && readiness.at(step.statement()).isEmpty())
        .map(Step::span)
        .findFirst();
  }

  /**
   * It names only the statements that can wait, so that no other step changes it.
   *
   * @param idle statements at which a thread counts as little as one that has stopped
   */
  public static Term of(TransitionSystem system, Set<Integer> waiting, Set<Integer> idle) {
    Readiness readiness = new Readiness(system);
    Term thread = Terms.own(THREAD);
    List<Term> gone =
        new ArrayList<>(List.of(new Term.At(thread, system.stopLocation(), system.stopLocation())));
    idle.forEach(it -> gone.add(new Term.At(thread, it, it)));
    if (system.threadSetup().dynamic()) {
      gone.add(Processes.isAbsent(thread));
    }
    List<Term> stuck = new ArrayList<>(gone);
    for (int statement : new TreeSet<>(waiting)) {
      Term ready =
          Terms.substitute(readiness.at(statement).orElseThrow(), Map.of(Variable.ME, thread));
      stuck.add(Terms.and(new Term.At(thread, statement, statement), Terms.not(ready)));
    }
    return Terms.implies(
        new Term.ForAll(THREAD, Terms.apply(Op.OR, stuck)),
        new Term.ForAll(THREAD, Terms.apply(Op.OR, gone)));
  }

  /** Of such a formula, the cases in which {@link Variable#ME} cannot move. */
  public static List<Term> stuck(Term formula) {
    Term cases = ((Term.ForAll) formula.operands().get(0)).body();
    return cases.operands().stream()
        .map(it -> Terms.substitute(it, Map.of(THREAD, Terms.ME)))
        .toList();
  }
}
