package myriad.engine.result;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Diagram.Node;
import myriad.engine.task.Diagram.Rank;
import myriad.engine.task.DiagramParts.Rule;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Which verification condition of a diagram a failure breaks, and where. The trace of the failure
 * has the move that breaks it, with its thread and statement, or else just one state.
 */
public sealed interface Flaw extends Failure.Context {
  Rule rule();

  /** No initial node holds in an initial state. */
  record Initiation() implements Flaw {
    @Override
    public Rule rule() {
      return Rule.INITIATION;
    }
  }

  /**
   * No edge from a node takes a move.
   *
   * @param remedies edges of which each would take it; none if no node holds after the move
   */
  record Consecution(Node node, List<Edge> remedies) implements Flaw {
    public Consecution {
      remedies = List.copyOf(remedies);
    }

    @Override
    public Rule rule() {
      return Rule.CONSECUTION;
    }
  }

  /**
   * The ranks rise along an edge, or do not fall along a bad one. No move means the stuttering
   * step.
   *
   * @param ranks the most significant first
   */
  record Acceptance(Edge edge, boolean bad, List<RankChange> ranks) implements Flaw {
    public Acceptance {
      ranks = List.copyOf(ranks);
    }

    @Override
    public Rule rule() {
      return Rule.ACCEPTANCE;
    }
  }

  /**
   * A node does not ensure that a thread on its edges can move at a statement that they name.
   *
   * @param thread the value of the driver, which is the thread variable on those edges
   */
  record Fairness(Node node, Variable driver, Value.Tid thread) implements Flaw {
    @Override
    public Rule rule() {
      return Rule.FAIRNESS;
    }
  }

  /**
   * A fair, accepting path of the diagram breaks the property. The trace has a state in which the
   * cycle can begin.
   *
   * @param stem from an initial node to the cycle
   */
  record Satisfaction(List<Edge> stem, List<Edge> cycle) implements Flaw {
    public Satisfaction {
      stem = List.copyOf(stem);
      cycle = List.copyOf(cycle);
    }

    @Override
    public Rule rule() {
      return Rule.SATISFACTION;
    }
  }

  /** The values of a rank on both sides of a step. It has none where it is undefined. */
  record RankChange(Rank rank, Value beforeOrNull, Value afterOrNull) implements Serializable {
    public Optional<Value> before() {
      return Optional.ofNullable(beforeOrNull);
    }

    public Optional<Value> after() {
      return Optional.ofNullable(afterOrNull);
    }
  }
}
