package myriad.diagram.picture;

/** A point in a picture. A unit is a pixel at 100% zoom, and y grows downwards. */
public record Point(double x, double y) {
  public Point moved(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public double distance(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** The point at this distance on the way to the target. */
  public Point towards(Point target, double length) {
    double whole = distance(target);
    return whole == 0 ? this : between(target, length / whole);
  }

  /** The point at a fraction of the way to the target. */
  public Point between(Point target, double share) {
    return moved((target.x - x) * share, (target.y - y) * share);
  }
}
