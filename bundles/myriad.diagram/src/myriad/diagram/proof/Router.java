package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;

/**
 * Routes an arrow between boxes at arbitrary positions: straight if nothing is in the way, and
 * otherwise along the flattest arc with the fewest crossings.
 */
final class Router {
  private static final List<Integer> BOWS = List.of(0, 22, 50, 85, 130, 185, 250, 330, 430);
  private static final double STEP = 14;
  private static final int MOST_STEPS = 60;
  private static final double CLEARANCE = 7;
  private static final int HALVINGS = 6;

  /** What it costs to share a cell with an earlier arrow, where a point in a box costs 1. */
  private static final double CROWDING = 0.07;

  private final List<Bounds> obstacles;
  private final Set<Point> usedCells = new HashSet<>();

  Router(List<Bounds> obstacles) {
    this.obstacles = List.copyOf(obstacles);
  }

  /**
   * The points of an arrow.
   *
   * @param twoWay whether there is an arrow in the opposite direction, so that each keeps to its
   *     own side
   */
  List<Point> between(Bounds from, Bounds to, boolean twoWay) {
    Point start = anchor(from, to);
    Point end = anchor(to, from);
    List<Point> best = List.of();
    double least = Double.MAX_VALUE;
    boolean straight = false;
    for (int i = twoWay ? 1 : 0; i < BOWS.size() && least > (double) i / BOWS.size(); i++) {
      for (int side : i == 0 || twoWay && i < 3 ? List.of(1) : List.of(1, -1)) {
        List<Point> course = clipped(curve(start, end, side * BOWS.get(i)), from, to);
        double cost = crossings(course, from, to) + crowding(course) + (double) i / BOWS.size();
        if (cost < least) {
          least = cost;
          best = course;
          straight = i == 0;
        }
      }
    }
    best.forEach(point -> usedCells.add(cell(point)));
    return straight ? List.of(best.get(0), best.get(best.size() - 1)) : best;
  }

  private double crowding(List<Point> course) {
    return course.stream().map(Router::cell).filter(usedCells::contains).count() * CROWDING;
  }

  private static Point cell(Point point) {
    return new Point(Math.floor(point.x() / (1.5 * STEP)), Math.floor(point.y() / (1.5 * STEP)));
  }

  /** Arrows aim off the centre towards their other end, which spreads them along the border. */
  private static Point anchor(Bounds box, Bounds other) {
    Point centre = box.centre();
    double reachX = Math.max(0, box.width() / 2 - 20);
    double reachY = Math.max(0, box.height() / 2 - 20);
    double dx = other.centre().x() - centre.x();
    double dy = other.centre().y() - centre.y();
    double shareX = box.width() / (box.width() + other.width());
    double shareY = box.height() / (box.height() + other.height());
    return centre.moved(limited(dx * shareX, reachX), limited(dy * shareY, reachY));
  }

  private static double limited(double value, double limit) {
    return limit * Math.tanh(value / (limit + 1));
  }

  private static List<Point> curve(Point start, Point end, double bow) {
    double length = Math.max(1, start.distance(end));
    double acrossX = (start.y() - end.y()) / length * bow;
    double acrossY = (end.x() - start.x()) / length * bow;
    int steps = (int) Math.min(MOST_STEPS, 4 + (length + Math.abs(bow)) / STEP);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i <= steps; i++) {
      double t = (double) i / steps;
      double along = 0.5 * t + 0.5 * t * t * (3 - 2 * t);
      double out = 4 * t * (1 - t);
      points.add(start.between(end, along).moved(acrossX * out, acrossY * out));
    }
    return points;
  }

  /** The part of a curve between the borders of its boxes, or all of it if they overlap. */
  private static List<Point> clipped(List<Point> curve, Bounds from, Bounds to) {
    int first = 1;
    while (first < curve.size() && from.contains(curve.get(first))) {
      first++;
    }
    int last = curve.size() - 2;
    while (last >= 0 && to.contains(curve.get(last))) {
      last--;
    }
    if (first > last + 1) {
      return curve;
    }
    Point tip = border(to, curve.get(last + 1), curve.get(last));
    List<Point> course =
        new ArrayList<>(List.of(border(from, curve.get(first - 1), curve.get(first))));
    curve.subList(first, last + 1).stream()
        .filter(point -> point.distance(tip) > STEP)
        .forEach(course::add);
    course.add(tip);
    return course;
  }

  private static Point border(Bounds box, Point inside, Point outside) {
    Point in = inside;
    Point out = outside;
    for (int i = 0; i < HALVINGS; i++) {
      Point middle = in.between(out, 0.5);
      if (box.contains(middle)) {
        in = middle;
      } else {
        out = middle;
      }
    }
    return out;
  }

  /** How many points of a route are inside an obstacle or off the canvas. */
  private int crossings(List<Point> course, Bounds from, Bounds to) {
    Bounds extent =
        course.stream().map(Bounds::at).reduce(Bounds::union).orElseThrow().grown(CLEARANCE);
    int count = (int) course.stream().filter(point -> point.x() < 2 || point.y() < 2).count() * 3;
    for (Bounds obstacle : obstacles) {
      if (obstacle.overlaps(extent) && !obstacle.equals(from) && !obstacle.equals(to)) {
        count += (int) course.stream().filter(obstacle.grown(CLEARANCE)::contains).count();
      }
    }
    return count;
  }
}
