package myriad.diagram.state;

import java.util.ArrayList;
import java.util.List;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.engine.display.Heap;

/** The badges that identify a thread throughout a picture: its number on its colour. */
final class Badges {
  static final double HEIGHT = 16;

  private static final double PADDING = 4;
  private static final double RADIUS = 4;
  private static final double PADLOCK = 11;
  private static final Style RING = new Style(Tone.CHANGED, Fill.NONE, Stroke.BOLD);

  private Badges() {}

  static double numberWidth(int thread) {
    return thread == Heap.NOBODY ? 0 : Font.SMALL.width(Integer.toString(thread)) + 2 * PADDING;
  }

  static List<Shape> number(Point corner, int thread) {
    return solid(new Bounds(corner.x(), corner.y(), numberWidth(thread), HEIGHT), thread);
  }

  static double lockWidth(int thread) {
    return PADLOCK + numberWidth(thread);
  }

  /** A padlock with the number of its owner. */
  static List<Shape> lock(Point corner, int thread, boolean changes) {
    Bounds bounds = new Bounds(corner.x(), corner.y(), lockWidth(thread), HEIGHT);
    List<Shape> shapes = new ArrayList<>(solid(bounds, thread));
    Bounds body = new Bounds(corner.x() + PADDING, corner.y() + 7, 8, 6);
    shapes.add(
        new Shape.Box(
            new Bounds(body.x() + 1.5, body.y() - 4, 5, 8), 2.5, Style.outline(Tone.PAPER)));
    shapes.add(new Shape.Box(body, 1, new Style(Tone.PAPER, Fill.SOLID, Stroke.NONE)));
    if (changes) {
      shapes.add(new Shape.Box(bounds.grown(2), RADIUS + 2, RING));
    }
    return shapes;
  }

  static double tagWidth(Heap.Pointer pointer) {
    return numberWidth(pointer.thread()) + Font.SMALL.width(pointer.name()) + 2 * PADDING;
  }

  /** The name of a pointer variable, after the number of its thread if it is a local. */
  static List<Shape> tag(Point corner, Heap.Pointer pointer, boolean changes) {
    Bounds bounds = new Bounds(corner.x(), corner.y(), tagWidth(pointer), HEIGHT);
    boolean isLocal = pointer.thread() != Heap.NOBODY;
    Tone tone =
        isLocal ? Tone.ofThread(pointer.thread()) : pointer.ofClaim() ? Tone.BAD : Tone.PLAIN;
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Box(bounds, RADIUS, new Style(tone, Fill.TINT, Stroke.NONE)));
    if (isLocal) {
      shapes.addAll(number(corner, pointer.thread()));
    }
    shapes.add(
        new Shape.Text(
            corner.moved(numberWidth(pointer.thread()) + PADDING, 0.5),
            pointer.name(),
            Font.SMALL,
            tone));
    if (changes) {
      shapes.add(new Shape.Box(bounds.grown(1), RADIUS + 1, RING));
    }
    return shapes;
  }

  private static List<Shape> solid(Bounds bounds, int thread) {
    Point centre = new Point(bounds.right() - numberWidth(thread) / 2, bounds.centre().y());
    return List.of(
        new Shape.Box(bounds, RADIUS, new Style(Tone.ofThread(thread), Fill.SOLID, Stroke.NONE)),
        Shape.Text.centred(centre, Integer.toString(thread), Font.SMALL, Tone.PAPER));
  }
}
