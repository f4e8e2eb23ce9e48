package myriad.lang.ide.drawing;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;

/** Builds the operations that delete a selection. */
public final class Removal {
  private Removal() {}

  /** Edges and conditions go first and from the end, so that no operation shifts a later one. */
  public static List<Operation> of(Sketch sketch, Collection<Part> parts) {
    return Lists.reverse(List.copyOf(sketch.places().keySet())).stream()
        .filter(parts::contains)
        .map(part -> of(sketch, part))
        .toList();
  }

  private static Operation of(Sketch sketch, Part part) {
    if (part instanceof Part.Node node) {
      return sketch instanceof GraphSketch
          ? new Operation.RemoveInvariant(node.name())
          : new Operation.RemoveNode(node.name());
    }
    if (part instanceof Part.Box box) {
      return new Operation.RemoveBox(box.name());
    }
    if (part instanceof Part.Edge edge) {
      return new Operation.RemoveEdge(edge.index());
    }
    return part instanceof Part.Support support
        ? new Operation.RemoveSupport(support.goal(), support.name())
        : new Operation.RemoveCondition(((Part.Condition) part).index());
  }
}
