package myriad.engine.progress;

import java.util.List;
import java.util.Map;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A statement at which another thread can block {@link Variable#ME}: an edge of the wait-for graph.
 */
sealed interface WaitFor permits LockWait, ThreadWait {
  /** That the thread is at the statement. */
  Term place();

  /** Waits of one family are compared by their measures. */
  Term family();

  /** That a given thread is one that it waits for, if it is here. */
  Term isHeldBy(Term other);

  /** That there is such a thread. */
  Term isHeld();

  /** The terms by which the waits of its family could be ordered. */
  List<Term> measures(TransitionSystem system);

  /** Substitutes a thread for {@link Variable#ME} in a term. */
  static Term of(Term thread, Term term) {
    return Terms.substitute(term, Map.of(Variable.ME, thread));
  }
}
