package myriad.engine.system;

import java.util.List;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * The variables that encode the topology, the start pattern and the creation of threads. They are
 * ordinary locals and locations, which a system has only if it needs them, so every method reads
 * them like any other.
 */
public final class Processes {
  /** In a ring, the thread before this one. Before the first is the last. It never changes. */
  public static final Variable LEFT = Variable.local("", "left", Sort.TID);

  /** In a ring, the thread after this one. After the last is the first. It never changes. */
  public static final Variable RIGHT = Variable.local("", "right", Sort.TID);

  /** In a tree, some earlier thread, or {@code #} for the first. It never changes. */
  public static final Variable PARENT = Variable.local("", "parent", Sort.TID);

  /**
   * The last thread that a non-atomic {@code foreach} has passed, or {@code #}. A step only
   * compares it by {@code <}, and sets it to {@code #} or to a thread that the step chooses.
   */
  public static final Variable SCANNED = Variable.local("", "scanned", Sort.TID);

  /** The index of the {@link ThreadSetup.Letter} as which the thread started. No step reads it. */
  public static final Variable LETTER = Variable.local("", "letter", Sort.INT);

  /**
   * The location of a thread that has not been created yet, or has been deleted. It takes no step.
   * Where that can happen, quantifiers and invariants say that they are about the others.
   */
  public static final int ABSENT = 0;

  private Processes() {}

  public static Term isAbsent(Term thread) {
    return new Term.At(thread, ABSENT, ABSENT);
  }

  /**
   * Strips an outermost quantifier over {@link Variable#ME}, which is then implicitly universal.
   */
  public static Term ofMe(Term formula) {
    return formula instanceof Term.ForAll every && every.variable().equals(Variable.ME)
        ? every.body()
        : formula;
  }

  /** The locals that hold the links of a topology. */
  public static List<Variable> links(Topology topology) {
    return switch (topology) {
      case MULTISET, ARRAY -> List.of();
      case RING -> List.of(LEFT, RIGHT);
      case TREE -> List.of(PARENT);
    };
  }
}
