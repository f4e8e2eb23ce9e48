package myriad.sirius.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;

/** The polyline of an edge, through at least two points. */
public record EdgeRoute(List<Point> points) {
  private static final double STEP = 5;

  double length() {
    return IntStream.range(1, points.size())
        .mapToDouble(i -> points.get(i - 1).distance(points.get(i)))
        .sum();
  }

  /** The point at a fraction of the length. */
  Point at(double share) {
    double rest = share * length();
    for (int i = 1; i < points.size(); i++) {
      double piece = points.get(i - 1).distance(points.get(i));
      if (rest <= piece) {
        return points.get(i - 1).towards(points.get(i), rest);
      }
      rest -= piece;
    }
    return points.get(points.size() - 1);
  }

  /** The direction at a fraction of the length, as a unit vector. */
  Point heading(double share) {
    Point from = at(Math.max(0, share - 0.001));
    Point way = at(share + 0.001).moved(-from.x(), -from.y());
    return new Point(0, 0).towards(way, 1);
  }

  /** Closely spaced sample points, from end to end. */
  List<Point> dots() {
    int steps = (int) (length() / STEP) + 1;
    return IntStream.rangeClosed(0, steps).mapToObj(i -> at((double) i / steps)).toList();
  }

  /** The route clipped to the borders of its source and target. */
  EdgeRoute between(Bounds source, Bounds target) {
    List<Point> shown = new ArrayList<>(points);
    int last = points.size() - 1;
    shown.set(0, exit(source, points.get(0), points.get(1)));
    shown.set(last, exit(target, points.get(last), points.get(last - 1)));
    return new EdgeRoute(shown);
  }

  private static Point exit(Bounds box, Point from, Point to) {
    return new EdgeRoute(List.of(from, to))
        .dots().stream().filter(dot -> !box.contains(dot)).findFirst().orElse(from);
  }

  /** The centre of a label. GMF counts from the middle: x along the edge, and y across it. */
  public Point label(Point offset) {
    Point way = heading(0.5);
    return at(0.5)
        .moved(
            offset.x() * way.x() - offset.y() * way.y(),
            offset.x() * way.y() + offset.y() * way.x());
  }

  /** The offset that gives a label this centre. */
  Point offset(Point centre) {
    Point way = heading(0.5);
    Point shift = centre.moved(-at(0.5).x(), -at(0.5).y());
    return new Point(
        Math.round(shift.x() * way.x() + shift.y() * way.y()),
        Math.round(shift.y() * way.x() - shift.x() * way.y()));
  }
}
