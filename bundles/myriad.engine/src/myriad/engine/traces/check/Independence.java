package myriad.engine.traces.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.analysis.Footprint;
import myriad.engine.search.FiniteInstance;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * Partial-order reduction. One thread's steps are an ample set at a statement that commutes with
 * all steps of the others, never blocks or faults, is invisible to the invariants, and leads
 * forward in the text. A violating run still violates with that step moved or added to its front.
 * Leading forward is the cycle proviso: the others are not postponed for ever.
 */
public final class Independence {
  /** What some steps read and write. */
  private record Accesses(Footprint reads, Footprint writes) {
    static Accesses of(List<Step> steps) {
      List<Action> actions = Step.actionsOf(steps);
      return new Accesses(Footprint.readsOf(actions), Footprint.writesOf(actions));
    }

    boolean commuteWith(Accesses other) {
      return !reads.meets(other.writes)
          && !writes.meets(other.reads)
          && !writes.meets(other.writes);
    }
  }

  private final FiniteInstance subject;

  private final Visibility visibility;

  private final List<BitSet> goesFirst = new ArrayList<>();

  /**
   * Works out the rule for a program.
   *
   * @param isValid whether a formula is proved to hold in every state
   */
  public Independence(
      FiniteInstance subject, ThreadSet threadSet, SymbolicState any, Predicate<Expr> isValid) {
    this.subject = subject;
    List<Integer> threads = threadSet.threads();
    this.visibility = new Visibility(subject);

    List<List<Step>> code = threads.stream().map(each -> from(threadSet.start().of(each))).toList();
    for (int thread : threads) {
      List<Step> others = new ArrayList<>();
      threads.stream()
          .filter(each -> each != thread)
          .forEach(each -> others.addAll(code.get(each - 1)));
      Accesses theirs = Accesses.of(others);
      SymbolicState state = any.bind(Variable.ME, any.vocabulary().thread(thread));
      BitSet statements = new BitSet();
      code.get(thread - 1).forEach(step -> statements.set(step.statement()));
      for (int statement : statements.stream().toArray()) {
        List<Step> steps = subject.stepsAt(statement);
        statements.set(statement, isPrivate(steps, theirs) && isValid.test(canMove(steps, state)));
      }
      goesFirst.add(statements);
    }
  }

  /** A thread whose steps are an ample set at these locations, if there is one. */
  public OptionalInt firstMover(LocationVector locations) {
    for (int thread = 1; thread <= locations.threads(); thread++) {
      if (goesFirst.get(thread - 1).get(locations.of(thread))) {
        return OptionalInt.of(thread);
      }
    }
    return OptionalInt.empty();
  }

  /** The steps that a thread can come to from a statement. */
  private List<Step> from(int start) {
    List<Step> steps = new ArrayList<>(subject.stepsAt(start));
    Set<Integer> seen = new HashSet<>(Set.of(start));
    for (int i = 0; i < steps.size(); i++) {
      if (seen.add(steps.get(i).target())) {
        steps.addAll(subject.stepsAt(steps.get(i).target()));
      }
    }
    return steps;
  }

  private boolean isPrivate(List<Step> steps, Accesses theirs) {
    return steps.stream().allMatch(this::isQuiet) && Accesses.of(steps).commuteWith(theirs);
  }

  private boolean isQuiet(Step step) {
    return step.target() > step.statement()
        && !visibility.seesMove(step.statement(), step.target())
        && step.actions().stream()
            .allMatch(
                action ->
                    action instanceof Action.Require
                        || action instanceof Action.Assign assign
                            && !visibility.sees(assign.variable()));
  }

  private Expr canMove(List<Step> steps, SymbolicState state) {
    Exprs exprs = state.vocabulary().exprs();
    return exprs.or(
        steps.stream()
            .map(step -> exprs.and(SymbolicStep.from(subject.system(), step, state).conditions()))
            .toList());
  }
}
