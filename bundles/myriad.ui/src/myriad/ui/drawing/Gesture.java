package myriad.ui.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.lang.ide.drawing.Part;

/**
 * A drag tracker: handles the mouse from a press to its release. Points are in picture coordinates.
 */
interface Gesture {
  Gesture NONE = new Gesture() {};

  /** The mouse has moved with the button down. */
  default void drag(Point to) {}

  /** The button was released after a drag. */
  default void drop(Point at) {}

  /** The button was released where it was pressed. */
  default void click() {}

  static Gesture onClick(Runnable action) {
    return new Gesture() {
      @Override
      public void click() {
        action.run();
      }
    };
  }

  /**
   * Drags an end of an arrow to a node.
   *
   * @param anchor the end that stays
   * @param forwards whether the mouse has the tip
   * @param onClick what a mere click does
   */
  record Pull(
      DrawingCanvas drawingCanvas,
      Point anchor,
      boolean forwards,
      Consumer<Part.Node> onNode,
      Runnable onClick)
      implements Gesture {
    private static final double SNAP = 10;

    @Override
    public void drag(Point to) {
      List<Shape> shapes = new ArrayList<>();
      drawingCanvas
          .near(Part.Node.class, to, SNAP)
          .ifPresent(
              node ->
                  shapes.add(
                      new Shape.Box(
                          drawingCanvas.places().get(node).grown(4), 12, DrawingCanvas.HIGHLIGHT)));
      shapes.add(
          new Shape.Line(
              forwards ? List.of(anchor, to) : List.of(to, anchor), DrawingCanvas.HIGHLIGHT, true));
      drawingCanvas.feedback(new Shape.Element("", "", shapes));
    }

    @Override
    public void drop(Point at) {
      drawingCanvas.near(Part.Node.class, at, SNAP).ifPresent(onNode);
    }

    @Override
    public void click() {
      onClick.run();
    }
  }

  /** Marquee selection of the cards whose centres are in a rectangle. */
  record Marquee(DrawingCanvas drawingCanvas, Point from, Consumer<List<Part>> onParts)
      implements Gesture {
    @Override
    public void drag(Point to) {
      drawingCanvas.feedback(
          new Shape.Box(area(to), 0, DrawingCanvas.HIGHLIGHT.with(Style.Stroke.DASHED)));
    }

    @Override
    public void drop(Point at) {
      onParts.accept(
          drawingCanvas.places().keySet().stream()
              .filter(part -> part instanceof Part.Node || part instanceof Part.Condition)
              .filter(part -> area(at).contains(drawingCanvas.places().get(part).centre()))
              .toList());
    }

    @Override
    public void click() {
      onParts.accept(List.of());
    }

    private Bounds area(Point to) {
      return Bounds.at(from).union(Bounds.at(to));
    }
  }
}
