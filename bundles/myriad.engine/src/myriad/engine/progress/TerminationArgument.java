package myriad.engine.progress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import myriad.engine.analysis.Footprint;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Diagram;
import myriad.logic.Evaluator;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * One level of a lexicographic termination argument: the ending steps are taken only finitely
 * often, given that the steps that are not live are. Steps are identified by their indices in the
 * system.
 *
 * <p>A thread is <em>calm</em>, that is, free of interference, from an ending step until the next
 * step that is not live and is its own or a shared write. So a thread that takes ending steps for
 * ever is eventually always calm.
 *
 * @param live the steps that may still be taken for ever
 * @param ending those of them that it rules out
 * @param rank a ranking function that ending steps decrease and no live step increases. If it reads
 *     locals, that applies only to calm threads. Without one, no calm thread takes an ending step.
 * @param disturbing the steps that end the calm of all threads, if {@link Variable#ME} satisfies
 *     {@code isDisturber}
 * @param scope a formula that holds from some point on. Nothing is demanded where it does not.
 */
record TerminationArgument(
    BitSet live,
    BitSet ending,
    Optional<Term> rank,
    BitSet disturbing,
    Term isDisturber,
    Term scope) {
  /** Whether its ranking function is the same for all threads. */
  boolean isShared() {
    return rank.filter(it -> Terms.parameters(it).isEmpty()).isPresent();
  }

  boolean isChecked(int index, Step step) {
    return ending.get(index)
        || live.get(index)
            && rank.filter(it -> !Footprint.readsOf(it).isUntouchedBy(step)).isPresent();
  }

  /** What must hold after a checked step, given the rank before it and after it. */
  Term demand(int index, Term before, Term after) {
    return Diagram.Rank.descends(before, after, ending.get(index) ? Terms.FALSE : Terms.TRUE);
  }

  /** Adds ghost code to a step, which maintains the calm flag and asserts the argument. */
  Step instrumented(int index, Step step, Variable flag, Span span) {
    Term calm = isShared() ? Terms.TRUE : Terms.own(flag);
    List<Action> before = new ArrayList<>();
    List<Action> after = new ArrayList<>();
    if (isChecked(index, step)) {
      Optional<Term> old =
          rank.map(it -> Terms.own(Variable.logical("before " + flag.name(), it.sort())));
      old.ifPresent(it -> before.add(new Action.Assign(it, rank.get())));
      after.add(
          new Action.Check(
              Terms.implies(
                  Terms.and(calm, scope),
                  old.map(it -> demand(index, it, rank.get())).orElse(Terms.FALSE)),
              Fault.ASSERTION,
              span));
    }
    if (!isShared() && disturbing.get(index)) {
      after.add(
          new Action.Broadcast(
              Variable.logical("disturbed.1", Sort.TID),
              List.of(new Action.Broadcast.Update(isDisturber, flag, Terms.FALSE))));
    } else if (!isShared() && (ending.get(index) || !live.get(index))) {
      after.add(new Action.Assign(calm, ending.get(index) ? Terms.TRUE : Terms.FALSE));
    }
    return step.between(before, after);
  }

  /** A step at which a sample run contradicts it. */
  OptionalInt firstMisfit(SampleRuns samples, Loops loops, List<Step> steps) {
    BitSet checked = new BitSet();
    steps.forEach(step -> checked.set(loops.indexOf(step), isChecked(loops.indexOf(step), step)));
    Predicate<SampleRuns.RunState> isInScope = samples.test(scope, Map.of());
    BiPredicate<SampleRuns.RunState, Value.Tid> disturbs = samples.testOfThreads(isDisturber);
    for (List<SampleRuns.Move> run : samples.runs()) {
      Set<Value.Tid> calm = new HashSet<>();
      for (SampleRuns.Move move : run) {
        int index = loops.indexOf(move.step());
        if (checked.get(index)
            && (isShared() || calm.contains(move.thread()))
            && isInScope.test(move.before())
            && !descends(index, move)) {
          return OptionalInt.of(index);
        } else if (ending.get(index)) {
          calm.add(move.thread());
        } else if (disturbing.get(index)) {
          calm.removeIf(it -> disturbs.test(move.before(), move.thread()));
        } else if (!live.get(index)) {
          calm.remove(move.thread());
        }
      }
    }
    return OptionalInt.empty();
  }

  private boolean descends(int index, SampleRuns.Move move) {
    if (rank.isEmpty()) {
      return false;
    }
    Variable old = Variable.logical("before", rank.get().sort());
    Value before =
        new Evaluator(move.before().state(), Map.of(Variable.ME, move.thread()))
            .value(rank.get())
            .orElseThrow();
    return new Evaluator(move.after().state(), Map.of(Variable.ME, move.thread(), old, before))
        .holds(demand(index, Terms.own(old), rank.get()));
  }
}
