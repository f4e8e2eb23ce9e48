package myriad.diagram.state;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.engine.display.ShownState;
import myriad.engine.display.StepView;
import myriad.engine.result.Counts;

/**
 * Draws a marking of a Petri net: the rule that fires between its input and output places, and
 * below them the other places.
 *
 * @param marking the tokens in each place
 */
record NetDrawing(Map<String, String> marking, Optional<StepView> step) {
  private static final double DIAMETER = 34;
  private static final double GAP = 10;
  private static final double ARC = 46;
  private static final double WIDEST_NAME = 150;
  private static final double TOKEN = 7;
  private static final int MOST_DOTS = 5;

  /** Of a net with more places, the empty ones are drawn only if the rule changes them. */
  private static final int FEW_PLACES = 24;

  /** The shapes, with the other places wrapped at a width. */
  List<Shape> shapes(double width) {
    List<Shape> shapes = new ArrayList<>(step.map(this::firing).orElse(List.of()));
    Bounds firing = Bounds.around(shapes);
    double left = step.isPresent() ? firing.centre().x() - width / 2 : 0;
    double top = firing.bottom() + (step.isPresent() ? 2 * GAP : 0);
    Flow flow = new Flow(width, 2 * GAP, GAP);
    int hidden = 0;
    for (String place : withChange(0)) {
      if (marking.size() > FEW_PLACES && marking.get(place).equals("0")) {
        hidden++;
      } else {
        List<Shape> own = place(place, new Point(DIAMETER / 2, DIAMETER / 2), false);
        Bounds room = Bounds.around(own);
        Point corner = flow.place(room.width(), room.height());
        shapes.addAll(Shape.moved(own, left + corner.x(), top + corner.y() - room.y()));
      }
    }
    if (hidden > 0) {
      Point origin = new Point(left, top + flow.height() + GAP);
      shapes.add(
          new Shape.Text(
              origin, "and " + Counts.of(hidden, "empty place"), Font.SMALL, Tone.MUTED));
    }
    return shapes;
  }

  /** The places whose number of tokens falls, stays or rises. */
  private List<String> withChange(int sign) {
    return marking.keySet().stream().filter(place -> change(place).signum() == sign).toList();
  }

  private BigInteger change(String place) {
    return step.map(it -> tokens(it.after(), place).subtract(tokens(it.before(), place)))
        .orElse(BigInteger.ZERO);
  }

  private static BigInteger tokens(ShownState state, String place) {
    return new BigInteger(state.globals().get(place));
  }

  private List<Shape> firing(StepView rule) {
    String name = Font.BOLD.wrap(rule.span().text(), WIDEST_NAME).get(0);
    double half = Font.BOLD.width(name) / 2 + GAP;
    Bounds bar = new Bounds(-half, -DIAMETER / 2, 2 * half, DIAMETER);
    List<Shape> shapes = new ArrayList<>();
    for (int side : List.of(-1, 1)) {
      List<String> places = withChange(side);
      double pitch =
          places.stream()
                  .mapToDouble(it -> Bounds.around(place(it, new Point(0, 0), false)).height())
                  .max()
                  .orElse(0)
              + GAP;
      for (int i = 0; i < places.size(); i++) {
        double offset = i - (places.size() - 1) / 2.0;
        Point centre = new Point(side * (half + ARC + DIAMETER / 2), offset * pitch);
        Point atRule = new Point(side * half, offset * DIAMETER / places.size());
        Point atPlace = centre.towards(atRule, DIAMETER / 2);
        List<Point> way = side < 0 ? List.of(atPlace, atRule) : List.of(atRule, atPlace);
        shapes.add(new Shape.Line(way, Style.outline(Tone.CHANGED), true));
        shapes.addAll(place(places.get(i), centre, side < 0));
      }
    }
    shapes.add(
        new Shape.Element(
            "rule",
            "line " + rule.span().line() + ": " + rule.span().text(),
            List.of(
                new Shape.Box(bar, 0, new Style(Tone.CHANGED, Fill.TINT, Stroke.BOLD)),
                Shape.Text.centred(bar.centre(), name, Font.BOLD, Tone.CHANGED))));
    return shapes;
  }

  private List<Shape> place(String name, Point centre, boolean nameOnLeft) {
    BigInteger change = change(name);
    Tone tone = change.signum() == 0 ? Tone.PLAIN : Tone.CHANGED;
    String count = marking.get(name);
    boolean fits = Font.SMALL.width(count) <= DIAMETER - 4;
    List<Shape> parts = new ArrayList<>();
    parts.add(disc(centre, DIAMETER, new Style(tone, Fill.PAPER, Stroke.THIN)));
    parts.addAll(fits ? dots(centre, Integer.parseInt(count), tone) : List.of());
    List<Shape> shapes =
        new ArrayList<>(List.of(new Shape.Element("place " + name, name + " = " + count, parts)));
    List<String> lines =
        new ArrayList<>(Font.SMALL.wrap(fits ? name : name + " = " + count, WIDEST_NAME));
    if (change.signum() != 0) {
      lines.add((change.signum() > 0 ? "+" : "") + change);
    }
    for (int i = 0; i < lines.size(); i++) {
      double away = (DIAMETER + GAP + Font.SMALL.width(lines.get(i))) / 2;
      double down = (i - (lines.size() - 1) / 2.0) * Font.SMALL.height();
      shapes.add(
          Shape.Text.centred(
              centre.moved(nameOnLeft ? -away : away, down), lines.get(i), Font.SMALL, tone));
    }
    return shapes;
  }

  private static List<Shape> dots(Point centre, int count, Tone tone) {
    if (count > MOST_DOTS) {
      return List.of(Shape.Text.centred(centre, Integer.toString(count), Font.SMALL, tone));
    }
    double radius = count == 1 ? 0 : TOKEN + 1;
    return IntStream.range(0, count)
        .mapToDouble(index -> Math.PI * (2 * index - 1) / count)
        .mapToObj(angle -> centre.moved(radius * Math.sin(angle), -radius * Math.cos(angle)))
        .map(at -> disc(at, TOKEN, new Style(tone, Fill.SOLID, Stroke.NONE)))
        .toList();
  }

  private static Shape disc(Point centre, double diameter, Style style) {
    return new Shape.Box(Bounds.at(centre).grown(diameter / 2), diameter / 2, style);
  }
}
