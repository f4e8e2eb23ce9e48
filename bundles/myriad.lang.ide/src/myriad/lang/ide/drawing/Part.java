package myriad.lang.ide.drawing;

/** A selectable element of a drawing. */
public sealed interface Part {
  /** An id that is unique within its drawing. */
  String id();

  /** A node of a diagram, or an invariant. */
  record Node(String name) implements Part {
    @Override
    public String id() {
      return "node " + name;
    }
  }

  /** A box of a diagram, or a cycle of a graph. */
  record Box(String name) implements Part {
    @Override
    public String id() {
      return "box " + name;
    }
  }

  /** An edge of a diagram. */
  record Edge(int index) implements Part {
    @Override
    public String id() {
      return "edge " + (index + 1);
    }
  }

  /** An acceptance condition. */
  record Condition(int index) implements Part {
    @Override
    public String id() {
      return "condition " + (index + 1);
    }
  }

  /** An edge of a graph. */
  record Support(String goal, String name) implements Part {
    @Override
    public String id() {
      return "support " + name + " " + goal;
    }
  }

  /**
   * A suggested edge or support that the text lacks.
   *
   * @param label the label that it would have
   * @param remedy the operation that adds it
   */
  record Offer(String source, String target, String label, Operation remedy) implements Part {
    @Override
    public String id() {
      return ("offer " + source + " " + target + " " + label).strip();
    }
  }
}
