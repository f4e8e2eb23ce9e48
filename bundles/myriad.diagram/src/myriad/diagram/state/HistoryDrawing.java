package myriad.diagram.state;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.engine.display.HistoryChart;
import myriad.engine.result.History;

/**
 * Draws the history of calls and returns above the picture of a step, and marks the calls that are
 * pending then.
 */
public final class HistoryDrawing {
  /** The prefix of the ids of a bar's two halves. The step of the call or return follows it. */
  private static final String STEP = "step-";

  private static final double COLUMN = Font.NORMAL.width("m");
  private static final double BAR = 24;
  private static final double LINE = 32;
  private static final double HEADING = 34;

  private HistoryDrawing() {}

  /** The step that a click on an element leads to. */
  public static OptionalInt stepOf(Shape.Element element) {
    return element.id().startsWith(STEP)
        ? OptionalInt.of(Integer.parseInt(element.id().substring(STEP.length())))
        : OptionalInt.empty();
  }

  public static Picture above(Picture state, HistoryChart chart, int step) {
    double left =
        chart.lines().stream().mapToDouble(it -> Font.BOLD.width(it.title())).max().orElseThrow()
            + COLUMN;
    double right = left + (chart.width() + 2) * COLUMN;
    List<Shape> shapes =
        new ArrayList<>(
            List.of(new Shape.Text(new Point(0, 0), "History", Font.TITLE, Tone.PLAIN)));
    double middle = HEADING + BAR / 2;
    for (HistoryChart.Line line : chart.lines()) {
      Tone tone = Tone.ofThread(line.thread());
      shapes.add(
          new Shape.Text(
              new Point(0, middle - Font.BOLD.height() / 2), line.title(), Font.BOLD, tone));
      shapes.add(
          new Shape.Line(
              List.of(new Point(left, middle), new Point(right, middle)),
              Style.outline(Tone.FAINT),
              false));
      for (HistoryChart.Bar bar : line.bars()) {
        Bounds place =
            new Bounds(
                left + bar.from() * COLUMN,
                middle - BAR / 2,
                (bar.to() - bar.from() + 1) * COLUMN,
                BAR);
        shapes.addAll(bar(bar, place, bar.isWrong() ? Tone.BAD : tone, step));
      }
      middle += LINE;
    }
    List<String> verdict = Font.NORMAL.wrap(chart.verdict(), Math.max(right, state.width()));
    shapes.addAll(
        Shape.moved(Shape.Text.lines(verdict, Font.NORMAL, Tone.BAD), 0, middle - BAR / 2));
    Bounds drawn = Bounds.around(state.shapes());
    shapes.addAll(
        Shape.moved(state.shapes(), -drawn.x(), Bounds.around(shapes).bottom() + BAR - drawn.y()));
    return Picture.of(shapes);
  }

  /**
   * A click on the left half of a bar goes to the call, and one on the right half to the return.
   */
  private static List<Shape> bar(HistoryChart.Bar bar, Bounds place, Tone tone, int step) {
    History.Call call = bar.call();
    boolean isRunning =
        call.firstStep() <= step && (!call.hasReturned() || step <= call.lastStep());
    Style.Stroke stroke =
        !call.hasReturned()
            ? Style.Stroke.DASHED
            : isRunning ? Style.Stroke.BOLD : Style.Stroke.THIN;
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Shape.Box(place, 5, new Style(tone, Style.Fill.PAPER, Style.Stroke.NONE)));
    shapes.add(
        new Shape.Box(
            place, 5, new Style(tone, isRunning ? Style.Fill.TINT : Style.Fill.NONE, stroke)));
    shapes.add(
        Shape.Text.centred(
            place.centre(), bar.label(), Font.NORMAL, bar.isWrong() ? tone : Tone.PLAIN));
    Bounds half =
        new Bounds(
            place.x(), place.y(), call.hasReturned() ? place.width() / 2 : place.width(), BAR);
    shapes.add(link(half, call.firstStep(), "the call"));
    if (call.hasReturned()) {
      shapes.add(link(half.moved(half.width(), 0), call.lastStep(), "the return"));
    }
    return shapes;
  }

  private static Shape link(Bounds area, int step, String event) {
    Shape unseen =
        new Shape.Box(area, 0, new Style(Tone.PLAIN, Style.Fill.NONE, Style.Stroke.NONE));
    return new Shape.Element(STEP + step, "Go to " + event + ", in step " + step, List.of(unseen));
  }
}
