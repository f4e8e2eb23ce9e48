package myriad.engine.task;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Span;

/**
 * The user's proof directives: the proof graph, and which parts to check.
 *
 * @param hasGraph whether one of LEAP's {@code .graph} files is given. Then that proof is checked,
 *     and none is invented. The graph of a {@code .myr} file is only a hint.
 * @param supports those that the proof graph names
 * @param strict whether an invariant may use only itself and those supports
 * @param skipped statements that are not checked, with 0 for the initial condition. With any, the
 *     run is partial and proves nothing.
 * @param obstacle why a proof would say nothing of the real program, or empty
 */
public record Plan(
    boolean hasGraph,
    List<Support> supports,
    boolean strict,
    Set<Integer> skipped,
    DiagramParts diagramParts,
    String obstacle)
    implements Serializable {

  /** Check everything, with whatever helps. */
  public static final Plan FREE = new Plan(false, List.of(), false, Set.of());

  /**
   * One reference in a rule of a proof graph.
   *
   * @param goal the name of the invariant that the rule proves
   * @param clauses the spans of the clauses that the reference names
   * @param ownSteps the statements where it applies when a thread of the goal moves
   * @param otherSteps the statements where it applies when another thread moves
   */
  public record Support(
      String goal,
      Span reference,
      Set<Span> clauses,
      Set<Integer> ownSteps,
      Set<Integer> otherSteps)
      implements Serializable {

    public Support {
      clauses = Set.copyOf(clauses);
      ownSteps = Set.copyOf(ownSteps);
      otherSteps = Set.copyOf(otherSteps);
    }
  }

  public Plan {
    supports = List.copyOf(supports);
    skipped = Set.copyOf(skipped);
  }

  /** A plan that checks diagrams whole. */
  public Plan(boolean hasGraph, List<Support> supports, boolean strict, Set<Integer> skipped) {
    this(hasGraph, supports, strict, skipped, DiagramParts.ALL, "");
  }

  public Plan withObstacle(String reason) {
    return new Plan(hasGraph, supports, strict, skipped, diagramParts, reason);
  }

  /** Whether everything is checked, with whatever helps. */
  public boolean isWhole() {
    return !strict && skipped.isEmpty() && diagramParts.equals(DiagramParts.ALL);
  }
}
