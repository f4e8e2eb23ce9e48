package myriad.diagram.state;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.display.Heap;

/**
 * A link from one node to another.
 *
 * @param level where it leaves
 * @param entry where it arrives: at its own level if the target has the same link, or else at 0
 */
record Arrow(String from, String to, String label, Heap.Role role, int level, int entry) {
  static List<Arrow> in(Heap heap) {
    List<Arrow> arrows = new ArrayList<>();
    for (Heap.Node node : heap.nodes()) {
      for (Heap.Link link : node.links()) {
        link.target().flatMap(heap::node).ifPresent(to -> arrows.add(of(node, link, to)));
      }
    }
    return arrows;
  }

  private static Arrow of(Heap.Node from, Heap.Link link, Heap.Node to) {
    boolean keepsLevel =
        link.role() != Heap.Role.PARENT
            && to.links().stream()
                .anyMatch(it -> it.level() == link.level() && it.label().equals(link.label()));
    int entry = keepsLevel ? link.level() : 0;
    return new Arrow(from.name(), to.name(), link.label(), link.role(), link.level(), entry);
  }
}
