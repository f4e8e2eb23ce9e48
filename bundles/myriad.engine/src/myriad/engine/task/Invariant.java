package myriad.engine.task;

import java.io.Serializable;
import java.util.List;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;

/**
 * A claim about every reachable state. Its logical variables are universal; those of sort tid range
 * over the threads. A local or location without an index is that of {@code me}.
 *
 * @param span its name
 * @param clauses its top-level conjuncts
 */
public record Invariant(String name, Span span, List<Clause> clauses, Role role, Threads threads)
    implements Serializable {

  /** The name of the one that {@code progress deadlock-free} claims. */
  public static final String DEADLOCK_FREE = "deadlock-free";

  /** The name of the claim that a Java class has no data race, on which its other claims rest. */
  public static final String RACE_FREE = "race-free";

  /** Whether an invariant must be proved, or is only an auxiliary one. */
  public enum Role {
    GOAL,
    /** A goal that reads no state, and is proved before anything uses it. */
    AXIOM,
    /** It joins the induction if the goals do not go through alone. */
    CANDIDATE
  }

  public Invariant {
    clauses = List.copyOf(clauses);
  }
}
