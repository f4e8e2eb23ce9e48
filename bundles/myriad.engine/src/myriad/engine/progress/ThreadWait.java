package myriad.engine.progress;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A wait until all threads satisfy a condition.
 *
 * @param awaited that condition, as {@link Variable#ME} evaluates it
 */
record ThreadWait(Term place, Term.ForAll awaited) implements WaitFor {
  /** The wait in one case of {@link StuckThreads}, if it has one. */
  static Optional<ThreadWait> in(Term stuck) {
    return GuardLiterals.of(stuck).stream()
        .filter(it -> Terms.is(it, Op.NOT))
        .map(it -> it.operands().get(0))
        .flatMap(
            it ->
                it instanceof Term.ForAll all && all.variable().sort() == Sort.TID
                    ? Stream.of(new ThreadWait(StuckThreads.place(stuck), all))
                    : Stream.empty())
        .findFirst();
  }

  @Override
  public Term family() {
    return place;
  }

  @Override
  public Term isHeldBy(Term other) {
    return Terms.not(Terms.substitute(awaited.body(), Map.of(awaited.variable(), other)));
  }

  @Override
  public Term isHeld() {
    return Terms.not(awaited);
  }

  /**
   * The thread's integers that the condition reads, and the thread itself if it compares threads.
   */
  @Override
  public List<Term> measures(TransitionSystem system) {
    Set<Term> measures = new LinkedHashSet<>();
    Terms.visit(
        awaited,
        it -> {
          boolean isRead = it instanceof Term.Local || Terms.is(it, Op.SELECT);
          if (isRead
              && it.sort() == Sort.INT
              && Terms.parameters(it).equals(List.of(Variable.ME))
              && !Terms.mayBeUndefined(it)) {
            measures.add(it);
          }
        });
    if (Terms.has(awaited, Terms::ordersThreads)) {
      measures.add(Terms.ME);
    }
    return List.copyOf(measures);
  }
}
