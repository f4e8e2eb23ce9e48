package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Arrow;
import myriad.diagram.proof.Scene.Card;
import myriad.lang.ide.drawing.Part;

/**
 * A card with the self-loops at its right side.
 *
 * @param body the bounds of the card itself
 * @param footprint the bounds with the loops
 * @param loops the route of each arrow that stays at the card
 */
record Figure(Bounds body, Bounds footprint, List<Shape> shapes, Map<Arrow, List<Point>> loops) {
  private static final double PADDING = 9;

  /** Kept free beside every title, so that a card does not grow when it is proved. */
  private static final double STATUS_ROOM = Font.SMALL.width("✓ proved");

  private static final double LOOP = 20;
  private static final double ENTRY = 24;

  /** The figures of a scene by id, each with its body at the origin. */
  static Map<String, Figure> allOf(Scene scene) {
    Map<String, List<Arrow>> loops =
        scene.arrows().stream()
            .filter(scene::staysAtCard)
            .collect(Collectors.groupingBy(Arrow::from));
    Map<String, Figure> figures = new LinkedHashMap<>();
    for (Card card : scene.cards()) {
      figures.put(card.part().id(), of(card, loops.getOrDefault(card.part().id(), List.of())));
    }
    return figures;
  }

  private static Figure of(Card card, List<Arrow> arrows) {
    List<Shape> text =
        new ArrayList<>(Shape.Text.lines(List.of(card.title()), Font.BOLD, Tone.PLAIN));
    text.addAll(
        Shape.moved(Shape.Text.lines(card.lines(), Font.SMALL, Tone.PLAIN), 0, Font.BOLD.height()));
    Bounds words = Bounds.around(text);
    double heading =
        Font.BOLD.width(card.title())
            + Math.max(STATUS_ROOM, Font.SMALL.width(card.status()))
            + 1.5 * PADDING;
    Bounds body =
        new Bounds(
            0, 0, Math.max(heading, words.width()) + 2 * PADDING, words.height() + 2 * PADDING);
    double radius = card.part() instanceof Part.Node ? 10 : 0;
    List<Shape> parts = new ArrayList<>(List.of(new Shape.Box(body, radius, card.style())));
    parts.addAll(Shape.moved(text, PADDING, PADDING));
    parts.addAll(status(card, body));
    if (card.initial()) {
      parts.addAll(entry(body.centre().y()));
    }
    List<Shape> shapes =
        new ArrayList<>(List.of(new Shape.Element(card.part().id(), card.tooltip(), parts)));
    Map<Arrow, List<Point>> loops = new HashMap<>();
    double top = PADDING;
    for (Arrow arrow : arrows) {
      boolean loop = arrow.from().equals(arrow.to());
      loops.put(arrow, loop ? loop(body.right(), top) : stub(body, top));
      List<Shape> captions = Captions.of(arrow.captions(), loop ? "" : "to each:", false);
      shapes.add(Captions.line(arrow, loops.get(arrow)));
      shapes.addAll(Shape.moved(captions, body.right() + LOOP + 3, top));
      top += Math.max(LOOP, Bounds.around(captions).height()) + 2;
    }
    return new Figure(body, Bounds.around(shapes), shapes, loops);
  }

  private static List<Shape> status(Card card, Bounds body) {
    if (card.status().isEmpty()) {
      return List.of();
    }
    double width = Font.SMALL.width(card.status()) + PADDING;
    double height = Font.SMALL.height();
    Bounds badge = new Bounds(body.right() - width - PADDING, PADDING, width, height);
    return List.of(
        new Shape.Box(
            badge, height / 2, new Style(card.style().tone(), Style.Fill.SOLID, Style.Stroke.NONE)),
        Shape.Text.centred(badge.centre(), card.status(), Font.SMALL, Tone.PAPER));
  }

  private static List<Shape> entry(double y) {
    Style style = Style.outline(Tone.PLAIN);
    Point dot = new Point(4 - ENTRY, y);
    return List.of(
        new Shape.Box(Bounds.at(dot).grown(4), 4, style.with(Style.Fill.SOLID)),
        new Shape.Line(List.of(dot, new Point(0, y)), style, true));
  }

  private static List<Point> loop(double x, double y) {
    return List.of(
        new Point(x, y), new Point(x + LOOP, y), new Point(x + LOOP, y + 16), new Point(x, y + 16));
  }

  /** A short arrow that points at the caption which names its target. */
  private static List<Point> stub(Bounds body, double top) {
    double y = top + Font.SMALL.height() / 2;
    return List.of(
        new Point(body.right(), Math.min(y, body.bottom() - PADDING)),
        new Point(body.right() + LOOP, y));
  }
}
