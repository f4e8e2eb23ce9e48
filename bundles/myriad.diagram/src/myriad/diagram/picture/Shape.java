package myriad.diagram.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A graphical primitive of a picture, or a group of them. */
public sealed interface Shape {
  Bounds bounds();

  Shape moved(double dx, double dy);

  void paint(Surface surface);

  /** Whether a point hits the shape. */
  default boolean isHit(Point point) {
    return bounds().contains(point);
  }

  /** A rectangle with round corners. A radius of half its height makes a pill or a circle. */
  record Box(Bounds bounds, double radius, Style style) implements Shape {
    @Override
    public Box moved(double dx, double dy) {
      return new Box(bounds.moved(dx, dy), radius, style);
    }

    @Override
    public void paint(Surface surface) {
      surface.box(this);
    }
  }

  /** One line of text, whose top left corner is at the origin. */
  record Text(Point origin, String text, Font font, Tone tone) implements Shape {
    /** Lines one below the other, from the origin. */
    public static List<Shape> lines(List<String> lines, Font font, Tone tone) {
      return IntStream.range(0, lines.size())
          .<Shape>mapToObj(i -> new Text(new Point(0, i * font.height()), lines.get(i), font, tone))
          .toList();
    }

    public static Text centred(Point centre, String text, Font font, Tone tone) {
      return new Text(centre.moved(-font.width(text) / 2, -font.height() / 2), text, font, tone);
    }

    @Override
    public Bounds bounds() {
      return new Bounds(origin.x(), origin.y(), font.width(text), font.height());
    }

    @Override
    public Text moved(double dx, double dy) {
      return new Text(origin.moved(dx, dy), text, font, tone);
    }

    @Override
    public void paint(Surface surface) {
      surface.text(this);
    }
  }

  /** A line through two or more points, with an arrowhead at the last one if it is an arrow. */
  record Line(List<Point> points, Style style, boolean isArrow) implements Shape {
    private static final double REACH = 4;
    private static final double BEND = 7;
    private static final int BEND_STEPS = 4;
    private static final double HEAD = 8;

    public Line {
      points = List.copyOf(points);
    }

    /** The polyline to stroke, with rounded corners and without the arrowhead. */
    public List<Point> course() {
      List<Point> course = new ArrayList<>(List.of(points.get(0)));
      for (int i = 1; i < points.size() - 1; i++) {
        Point corner = points.get(i);
        double room =
            Math.min(corner.distance(points.get(i - 1)), corner.distance(points.get(i + 1)));
        Point from = corner.towards(points.get(i - 1), Math.min(BEND, room / 2));
        Point to = corner.towards(points.get(i + 1), Math.min(BEND, room / 2));
        for (int step = 0; step <= BEND_STEPS; step++) {
          double share = (double) step / BEND_STEPS;
          course.add(from.between(corner, share).between(corner.between(to, share), share));
        }
      }
      course.add(beforeEnd(isArrow ? HEAD - 1 : 0));
      return course;
    }

    /** The corners of the arrowhead; none for a plain line. */
    public List<Point> head() {
      if (!isArrow) {
        return List.of();
      }
      Point tip = beforeEnd(0);
      Point base = beforeEnd(HEAD);
      double dx = (tip.y() - base.y()) * 0.45;
      double dy = (base.x() - tip.x()) * 0.45;
      return List.of(tip, base.moved(dx, dy), base.moved(-dx, -dy));
    }

    private Point beforeEnd(double length) {
      return points.get(points.size() - 1).towards(points.get(points.size() - 2), length);
    }

    @Override
    public Bounds bounds() {
      return points.stream().map(Bounds::at).reduce(Bounds::union).orElseThrow();
    }

    @Override
    public boolean isHit(Point point) {
      return IntStream.range(1, points.size())
          .anyMatch(i -> isNear(point, points.get(i - 1), points.get(i)));
    }

    private static boolean isNear(Point point, Point from, Point to) {
      double length = from.distance(to);
      double product =
          (point.x() - from.x()) * (to.x() - from.x())
              + (point.y() - from.y()) * (to.y() - from.y());
      double along = length == 0 ? 0 : Math.max(0, Math.min(length, product / length));
      return from.towards(to, along).distance(point) <= REACH;
    }

    @Override
    public Line moved(double dx, double dy) {
      return new Line(points.stream().map(point -> point.moved(dx, dy)).toList(), style, isArrow);
    }

    @Override
    public void paint(Surface surface) {
      surface.line(this);
    }
  }

  /**
   * A group of shapes with an id, which is the unit of hit testing.
   *
   * @param tooltip plain text, or empty for none
   */
  record Element(String id, String tooltip, List<Shape> parts) implements Shape {
    public Element {
      parts = List.copyOf(parts);
    }

    @Override
    public Bounds bounds() {
      return Bounds.around(parts);
    }

    @Override
    public boolean isHit(Point point) {
      return parts.stream().anyMatch(part -> part.isHit(point));
    }

    @Override
    public Element moved(double dx, double dy) {
      return new Element(id, tooltip, Shape.moved(parts, dx, dy));
    }

    @Override
    public void paint(Surface surface) {
      surface.element(this);
    }
  }

  static List<Shape> moved(List<Shape> shapes, double dx, double dy) {
    return shapes.stream().map(shape -> shape.moved(dx, dy)).toList();
  }
}
