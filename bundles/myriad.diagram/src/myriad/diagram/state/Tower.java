package myriad.diagram.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.engine.display.Heap;

/**
 * The box of a heap node: name and fields on the ground floor, and a floor for each further level
 * of a skip list. Each floor has its lock, and on the right the slot from which its link leaves. A
 * link to the previous node or the left child has a slot on the left of the ground floor.
 *
 * @param ground the ground floor
 * @param floors how many levels it shows; those above are null, free, and pointed to by nothing
 */
record Tower(Bounds ground, int floors, Slots slots) {
  static final double STOREY = 24;

  private static final double SLOT = 32;
  private static final double PADDING = 7;
  private static final double RADIUS = 5;
  private static final double DOT = 3;
  private static final double LEAST_WIDTH = 96;
  private static final double WIDEST_NOTE = 200;
  private static final String FREED = "freed";

  /** How far the link to the previous node runs below that to the next. */
  private static final double BACK_DROP = 14;

  /** Room for the name of a link above its dot. */
  private static final double LEAST_LABELLED_HEIGHT = 58;

  /** The widths of the slots on both sides; 0 where there is none. */
  record Slots(double left, double right) {
    static Slots of(Heap.Node node) {
      double left = 0;
      double right = 0;
      for (Heap.Link link : node.links()) {
        double label = link.level() == 0 ? Math.ceil(Font.SMALL.width(link.label()) + PADDING) : 0;
        if (link.role().pointsLeft()) {
          left = Math.max(SLOT, label);
        } else {
          right = Math.max(right, Math.max(SLOT, label));
        }
      }
      return new Slots(left, right);
    }
  }

  static double widthOf(Heap.Node node, int floors) {
    double mark = node.kind() == Heap.Kind.FREED ? markWidth() + PADDING : 0;
    double text = Math.max(Font.BOLD.width(node.data()), Font.SMALL.width(node.name()) + mark);
    for (Heap.Note note : lines(node)) {
      text = Math.max(text, Font.SMALL.width(note.text()) + lockRoom(note.owner()));
    }
    for (Heap.Link link : node.links()) {
      if (link.level() < floors) {
        String label = link.level() == 0 ? node.name() : link.label();
        text = Math.max(text, Font.SMALL.width(label) + lockRoom(link.owner()));
      }
    }
    Slots slots = Slots.of(node);
    return Math.max(LEAST_WIDTH, Math.ceil(text + 2 * PADDING + slots.left() + slots.right()));
  }

  static double groundHeightOf(Heap.Node node) {
    if (node.kind() == Heap.Kind.ENTRY) {
      return STOREY;
    }
    double height =
        STOREY + dataHeight(node) + 3 + lines(node).stream().mapToDouble(Tower::heightOf).sum();
    boolean isLabelled =
        node.links().stream().anyMatch(link -> link.level() == 0 && !link.label().isEmpty());
    return Math.max(height, isLabelled ? LEAST_LABELLED_HEIGHT : 0);
  }

  private static double dataHeight(Heap.Node node) {
    return node.data().isEmpty() ? 0 : Font.BOLD.height();
  }

  private static double heightOf(Heap.Note line) {
    return line.owner() == Heap.NOBODY ? Font.SMALL.height() : Badges.HEIGHT + 5;
  }

  private static double lockRoom(int owner) {
    return owner == Heap.NOBODY ? 0 : Badges.lockWidth(owner) + PADDING;
  }

  private static double markWidth() {
    return Font.SMALL.width(FREED) + PADDING;
  }

  /** The notes of a node, with long ones broken into several. */
  private static List<Heap.Note> lines(Heap.Node node) {
    List<Heap.Note> lines = new ArrayList<>();
    for (Heap.Note note : node.notes()) {
      if (note.owner() == Heap.NOBODY) {
        Font.SMALL
            .wrap(note.text(), WIDEST_NOTE)
            .forEach(line -> lines.add(new Heap.Note(line, Heap.NOBODY)));
      } else {
        lines.add(note);
      }
    }
    return lines;
  }

  Bounds bounds() {
    return ground.union(floor(floors - 1));
  }

  /** The dot from which a link leaves. */
  Point exit(Heap.Role role, int level) {
    return new Point(
        role.pointsLeft() ? ground.x() + slots.left() / 2 : ground.right() - slots.right() / 2,
        floor(level).centre().y() + (role == Heap.Role.PREVIOUS ? BACK_DROP : 0));
  }

  private Bounds floor(int level) {
    return level == 0
        ? ground
        : new Bounds(ground.x(), ground.y() - level * STOREY, ground.width(), STOREY);
  }

  /**
   * Draws a node.
   *
   * @param other the node on the other side of the step; empty if the step allocates it
   */
  Shape draw(Heap.Node node, Optional<Heap.Node> other) {
    List<Shape> parts = new ArrayList<>();
    parts.add(new Shape.Box(bounds(), RADIUS, style(node, other)));
    if (slots.left() > 0) {
      parts.add(rule(new Point(ground.x() + slots.left(), ground.y() + 1), 0, ground.height() - 2));
    }
    if (slots.right() > 0) {
      Point top = new Point(ground.right() - slots.right(), bounds().y() + 1);
      parts.add(rule(top, 0, bounds().height() - 2));
    }
    Heap.Node compared = other.orElse(node);
    parts.addAll(drawName(node));
    for (int i = 0; i < node.links().size() && node.links().get(i).level() < floors; i++) {
      parts.addAll(drawLink(node, node.links().get(i), compared.links().get(i)));
    }
    parts.addAll(drawFields(node, compared));
    return new Shape.Element(node.name(), tooltip(node, other), parts);
  }

  /** The middle of the line that has the name of a floor. */
  private double headline(Heap.Node node, int level) {
    return node.kind() == Heap.Kind.ENTRY ? ground.centre().y() : floor(level).y() + STOREY / 2;
  }

  private List<Shape> drawName(Heap.Node node) {
    double middle = headline(node, 0);
    Point start = new Point(ground.x() + slots.left() + PADDING, middle - Font.SMALL.height() / 2);
    Tone tone = node.kind() == Heap.Kind.ENTRY ? Tone.PLAIN : Tone.MUTED;
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Text(start, node.name(), Font.SMALL, tone));
    if (node.kind() == Heap.Kind.FREED) {
      double x = ground.right() - slots.right() - 5 - markWidth();
      Bounds mark = new Bounds(x, middle - Badges.HEIGHT / 2, markWidth(), Badges.HEIGHT);
      shapes.add(new Shape.Box(mark, DOT, new Style(Tone.BAD, Fill.SOLID, Stroke.NONE)));
      shapes.add(Shape.Text.centred(mark.centre(), FREED, Font.SMALL, Tone.PAPER));
    }
    return shapes;
  }

  private List<Shape> drawFields(Heap.Node node, Heap.Node other) {
    List<Shape> shapes = new ArrayList<>();
    Point at = new Point(ground.x() + slots.left() + PADDING, ground.y() + STOREY - 2);
    Tone usual = node.kind() == Heap.Kind.LIVE ? Tone.PLAIN : Tone.MUTED;
    if (!node.data().isEmpty()) {
      Tone tone = node.data().equals(other.data()) ? usual : Tone.CHANGED;
      shapes.add(new Shape.Text(at, node.data(), Font.BOLD, tone));
    }
    at = at.moved(0, dataHeight(node));
    for (Heap.Note line : lines(node)) {
      boolean changes = !lines(other).contains(line);
      Point start = at.moved(0, (heightOf(line) - Font.SMALL.height()) / 2);
      shapes.add(new Shape.Text(start, line.text(), Font.SMALL, changes ? Tone.CHANGED : usual));
      if (line.owner() != Heap.NOBODY) {
        Point corner = start.moved(Font.SMALL.width(line.text()) + PADDING, -0.5);
        shapes.addAll(Badges.lock(corner, line.owner(), changes));
      }
      at = at.moved(0, heightOf(line));
    }
    return shapes;
  }

  private static Style style(Heap.Node node, Optional<Heap.Node> other) {
    if (node.kind() != Heap.Kind.FREED
        && (other.isEmpty()
            || other.get().kind() == Heap.Kind.FREED
            || !other.get().data().equals(node.data())
            || !other.get().notes().equals(node.notes()))) {
      return Style.tinted(Tone.CHANGED);
    }
    return switch (node.kind()) {
      case FREED -> new Style(Tone.BAD, Fill.TINT, Stroke.DASHED);
      case LIVE -> Style.tinted(Tone.MUTED);
      case GARBAGE -> new Style(Tone.MUTED, Fill.PAPER, Stroke.DASHED);
      case ENTRY -> new Style(Tone.MUTED, Fill.PAPER, Stroke.THIN);
    };
  }

  private List<Shape> drawLink(Heap.Node node, Heap.Link link, Heap.Link other) {
    Bounds floor = floor(link.level());
    Point exit = exit(link.role(), link.level());
    double middle = headline(node, link.level());
    List<Shape> shapes = new ArrayList<>();
    if (link.level() > 0) {
      shapes.add(rule(new Point(floor.x() + 1, floor.bottom()), floor.width() - 2, 0));
      Point start = new Point(floor.x() + PADDING, middle - Font.SMALL.height() / 2);
      shapes.add(new Shape.Text(start, link.label(), Font.SMALL, Tone.MUTED));
    } else if (!link.label().isEmpty()) {
      shapes.add(
          Shape.Text.centred(new Point(exit.x(), middle), link.label(), Font.SMALL, Tone.MUTED));
    }
    if (link.owner() != Heap.NOBODY) {
      Point corner =
          new Point(
              floor.right() - slots.right() - 5 - Badges.lockWidth(link.owner()),
              middle - Badges.HEIGHT / 2);
      shapes.addAll(Badges.lock(corner, link.owner(), link.owner() != other.owner()));
    }
    boolean same = link.target().equals(other.target());
    if (link.target().isEmpty()) {
      shapes.add(Shape.Text.centred(exit, "null", Font.SMALL, same ? Tone.MUTED : Tone.CHANGED));
    } else {
      Style solid = new Style(same ? Tone.PLAIN : Tone.CHANGED, Fill.SOLID, Stroke.NONE);
      shapes.add(new Shape.Box(Bounds.at(exit).grown(DOT), DOT, solid));
    }
    return shapes;
  }

  private static Shape rule(Point from, double dx, double dy) {
    return new Shape.Line(List.of(from, from.moved(dx, dy)), Style.outline(Tone.FAINT), false);
  }

  private static String tooltip(Heap.Node node, Optional<Heap.Node> other) {
    if (other.isEmpty()) {
      return node.name() + " is allocated by this step";
    }
    if (node.kind() == Heap.Kind.FREED) {
      return node.name() + " has been freed";
    }
    return node.kind() == Heap.Kind.GARBAGE ? "No variable in view leads to " + node.name() : "";
  }
}
