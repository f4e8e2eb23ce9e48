package myriad.ui.drawing;

import java.util.Locale;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.Sketch;

/** The tools of the palette: what a press of the mouse does. */
enum Mode {
  SELECT(
      "Select",
      "Select",
      "Click to select, double-click to edit, and drag to move. Drag from a node's + for an edge."),
  NODE("Node", "Invariant", "Click where the new one goes."),
  EDGE("Edge", "Support", "Drag from one node to another. Click a node for a loop."),
  BOX("Box", "", "Drag around some nodes, or click for an empty box."),
  CONDITION("Ranks", "", "Click to give the ranks of an acceptance condition."),
  INITIAL("Initial", "", "Click the nodes in which a run may start."),
  GOOD("Good", "", "Click the edges along which the ranks may rise."),
  BAD("Bad", "", "Click the edges along which the ranks must fall."),
  PRESERVING("pres", "", "Click the edges that keep the thread of their box.");

  private final String inDiagram;
  private final String inGraph;
  private final String hint;

  Mode(String inDiagram, String inGraph, String hint) {
    this.inDiagram = inDiagram;
    this.inGraph = inGraph;
    this.hint = hint;
  }

  /** The tool's label, or empty if it does not apply to the sketch. */
  String label(Sketch sketch) {
    return sketch instanceof DiagramSketch ? inDiagram : inGraph;
  }

  String hint() {
    return hint;
  }

  String icon() {
    return "drawing/" + name().toLowerCase(Locale.ROOT);
  }
}
