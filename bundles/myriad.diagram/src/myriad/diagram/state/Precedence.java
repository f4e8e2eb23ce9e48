package myriad.diagram.state;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * A partial order on nodes, as a graph that stays acyclic: an edge that would close a cycle is
 * dropped.
 */
final class Precedence {
  private final Map<String, Set<String>> successors = new HashMap<>();
  private final Map<String, Set<String>> predecessors = new HashMap<>();
  private final Map<String, Integer> depths = new HashMap<>();

  /** Adds an edge, unless it would close a cycle. */
  void add(String from, String to) {
    if (!leadsTo(to, from, new HashSet<>())) {
      after(from).add(to);
      before(to).add(from);
      depths.clear();
    }
  }

  Set<String> after(String node) {
    return successors.computeIfAbsent(node, key -> new LinkedHashSet<>());
  }

  Set<String> before(String node) {
    return predecessors.computeIfAbsent(node, key -> new LinkedHashSet<>());
  }

  boolean isIsolated(String node) {
    return before(node).isEmpty() && after(node).isEmpty();
  }

  /** The length of the longest path to a node. */
  int depth(String node) {
    if (!depths.containsKey(node)) {
      depths.put(node, before(node).stream().mapToInt(this::depth).max().orElse(-1) + 1);
    }
    return depths.get(node);
  }

  private boolean leadsTo(String from, String to, Set<String> visited) {
    return from.equals(to)
        || visited.add(from) && after(from).stream().anyMatch(next -> leadsTo(next, to, visited));
  }
}
