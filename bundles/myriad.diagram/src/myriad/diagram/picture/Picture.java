package myriad.diagram.picture;

import java.util.List;
import java.util.Optional;
import myriad.diagram.picture.Shape.Element;

/**
 * An immutable list of shapes, with the origin at the top left. Later shapes cover earlier ones.
 */
public record Picture(double width, double height, List<Shape> shapes) {
  private static final double MARGIN = 12;

  public Picture {
    shapes = List.copyOf(shapes);
  }

  /** A picture of the shapes, translated and sized to their bounding box plus a margin. */
  public static Picture of(List<Shape> shapes) {
    Bounds sheet = Bounds.around(shapes).grown(MARGIN);
    return new Picture(
        Math.ceil(sheet.width()),
        Math.ceil(sheet.height()),
        Shape.moved(shapes, -sheet.x(), -sheet.y()));
  }

  public void paint(Surface surface) {
    shapes.forEach(shape -> shape.paint(surface));
  }

  /** The topmost and innermost element at a point. */
  public Optional<Element> elementAt(Point point) {
    return elementAt(shapes, point);
  }

  private static Optional<Element> elementAt(List<Shape> shapes, Point point) {
    for (int i = shapes.size() - 1; i >= 0; i--) {
      if (shapes.get(i) instanceof Element element && element.isHit(point)) {
        return Optional.of(elementAt(element.parts(), point).orElse(element));
      }
    }
    return Optional.empty();
  }
}
