package myriad.diagram.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.display.Heap;

/**
 * Lays out the binary trees of a trace, from the union of all its states. A node goes under the
 * deepest parent that it ever has, so a link that later skips a node still points downwards.
 */
final class Forest {
  private final Precedence descent = new Precedence();
  private final Map<List<String>, Heap.Role> sides = new HashMap<>();

  /** Earlier heaps take precedence. */
  Forest(List<Heap> heaps) {
    for (Heap heap : heaps) {
      for (Arrow arrow : Arrow.in(heap)) {
        if (arrow.role().isChild()) {
          descent.add(arrow.from(), arrow.to());
          sides.putIfAbsent(List.of(arrow.from(), arrow.to()), arrow.role());
        }
      }
    }
  }

  boolean contains(String node) {
    return !descent.isIsolated(node);
  }

  boolean isRoot(String node) {
    return contains(node) && descent.before(node).isEmpty();
  }

  int depth(String node) {
    return descent.depth(node);
  }

  /** The nodes of a tree from left to right. */
  List<String> inOrder(String root) {
    List<String> nodes = new ArrayList<>(subtrees(root, Heap.Role.LEFT));
    nodes.add(root);
    nodes.addAll(subtrees(root, Heap.Role.RIGHT));
    return nodes;
  }

  private List<String> subtrees(String node, Heap.Role side) {
    return descent.after(node).stream()
        .filter(child -> parent(child).equals(node) && sides.get(List.of(node, child)) == side)
        .flatMap(child -> inOrder(child).stream())
        .toList();
  }

  private String parent(String node) {
    return descent.before(node).stream().max(Comparator.comparingInt(this::depth)).orElseThrow();
  }
}
