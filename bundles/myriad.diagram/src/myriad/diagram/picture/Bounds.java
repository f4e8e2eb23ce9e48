package myriad.diagram.picture;

import java.util.List;

/** An axis-aligned rectangle, given by its top left corner and its size. */
public record Bounds(double x, double y, double width, double height) {
  public static Bounds at(Point point) {
    return new Bounds(point.x(), point.y(), 0, 0);
  }

  /** The bounding box of the shapes. */
  public static Bounds around(List<? extends Shape> shapes) {
    return shapes.stream().map(Shape::bounds).reduce(Bounds::union).orElse(new Bounds(0, 0, 0, 0));
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  public Bounds moved(double dx, double dy) {
    return new Bounds(x + dx, y + dy, width, height);
  }

  public Bounds grown(double margin) {
    return new Bounds(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  public Bounds union(Bounds other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Bounds(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public boolean contains(Point point) {
    return x <= point.x() && point.x() <= right() && y <= point.y() && point.y() <= bottom();
  }

  public boolean overlaps(Bounds other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  public double sharedArea(Bounds other) {
    double across = Math.min(right(), other.right()) - Math.max(x, other.x);
    double down = Math.min(bottom(), other.bottom()) - Math.max(y, other.y);
    return across > 0 && down > 0 ? across * down : 0;
  }
}
