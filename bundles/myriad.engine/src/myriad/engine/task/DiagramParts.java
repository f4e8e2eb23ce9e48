package myriad.engine.task;

import java.io.Serializable;
import java.util.Set;

/**
 * Which verification conditions of diagrams are checked. With fewer than all, no diagram proves
 * anything.
 *
 * @param nodes those whose edges are checked; with none, all are
 */
public record DiagramParts(Set<Rule> rules, Set<String> nodes) implements Serializable {
  public static final DiagramParts ALL = new DiagramParts(Set.of(Rule.values()), Set.of());

  /** The five kinds of condition. */
  public enum Rule {
    INITIATION,
    CONSECUTION,
    ACCEPTANCE,
    FAIRNESS,
    SATISFACTION
  }

  public DiagramParts {
    rules = Set.copyOf(rules);
    nodes = Set.copyOf(nodes);
  }

  public boolean has(Rule rule) {
    return rules.contains(rule);
  }

  public boolean hasNode(String name) {
    return nodes.isEmpty() || nodes.contains(name);
  }
}
