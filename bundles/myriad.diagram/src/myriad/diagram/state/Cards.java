package myriad.diagram.state;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Tone;
import myriad.engine.display.ShownState;
import myriad.engine.display.ShownState.ThreadState;

/**
 * Draws the variables of a state: a card for the globals, and one for each thread. Sizes are the
 * same before and after the step, so the two states line up.
 *
 * @param mover the number of the thread that takes the step
 * @param witness the values of the claim's variables, by which threads are also known
 */
record Cards(ShownState state, ShownState other, int mover, Map<String, String> witness) {
  private static final double LEAST_WIDTH = 220;
  private static final double GAP = 8;
  private static final double PADDING = 9;
  private static final double RADIUS = 7;
  private static final double WORD_GAP = 18;
  private static final int MOST_STATEMENT_LINES = 3;
  private static final Style QUIET = new Style(Tone.FAINT, Fill.PAPER, Stroke.THIN);

  /** The width in which two threads stand side by side. */
  static final double USUAL_WIDTH = 2 * (LEAST_WIDTH + GAP);

  /** Shapes from the origin, and the height that is kept for them. */
  private record Block(List<Shape> shapes, double height) {
    Block above(Block next, double gap) {
      if (next.height == 0) {
        return this;
      }
      List<Shape> all = new ArrayList<>(shapes);
      all.addAll(Shape.moved(next.shapes, 0, height + gap));
      return new Block(all, height + gap + next.height);
    }
  }

  /** The cards from the origin downwards. */
  List<Shape> shapes(double width) {
    List<Shape> shapes = new ArrayList<>();
    double y = 0;
    if (!state.globals().isEmpty()) {
      Block globals = variables(state.globals(), other.globals(), width - 2 * PADDING);
      shapes.add(
          card(
              "globals",
              "",
              globals,
              new Bounds(0, 0, width, globals.height + 2 * PADDING),
              QUIET));
      y = Bounds.around(shapes).bottom() + GAP;
    }
    int count = state.threads().size();
    int perRow = Math.min(count, (int) (width / (LEAST_WIDTH + GAP)));
    double each = (width + GAP) / perRow - GAP;
    for (int first = 0; first < count; first += perRow) {
      List<ThreadState> row = state.threads().subList(first, Math.min(count, first + perRow));
      List<Block> blocks = row.stream().map(thread -> thread(thread, each - 2 * PADDING)).toList();
      double height = blocks.stream().mapToDouble(Block::height).max().orElseThrow() + 2 * PADDING;
      for (int i = 0; i < row.size(); i++) {
        ThreadState thread = row.get(i);
        Style style =
            thread.number() == mover
                ? new Style(Tone.ofThread(mover), Fill.PAPER, Stroke.BOLD)
                : QUIET;
        shapes.add(
            card(
                thread.name(),
                position(thread),
                blocks.get(i),
                new Bounds(i * (each + GAP), y, each, height),
                style));
      }
      y += height + GAP;
    }
    return shapes;
  }

  private static Shape card(String id, String tooltip, Block content, Bounds bounds, Style style) {
    List<Shape> parts = new ArrayList<>(List.of(new Shape.Box(bounds, RADIUS, style)));
    parts.addAll(Shape.moved(content.shapes, bounds.x() + PADDING, bounds.y() + PADDING));
    return new Shape.Element(id, tooltip, parts);
  }

  private Block thread(ThreadState thread, double width) {
    ThreadState then = other.threads().get(thread.number() - 1);
    Tone tone = thread.statement() == then.statement() ? Tone.MUTED : Tone.CHANGED;
    List<String> lines = statement(thread, width);
    int room = Math.max(lines.size(), statement(then, width).size());
    return heading(thread, width)
        .above(new Block(Shape.Text.lines(lines, Font.SMALL, tone), room * Font.SMALL.height()), 4)
        .above(variables(thread.locals(), then.locals(), width), 5);
  }

  private Block heading(ThreadState thread, double width) {
    String aliases =
        witness.entrySet().stream()
            .filter(entry -> entry.getValue().equals(thread.name()))
            .map(entry -> " = " + entry.getKey())
            .collect(joining());
    double indent = Badges.numberWidth(thread.number()) + 6;
    List<String> lines = Font.BOLD.wrap(thread.name() + aliases, width - indent);
    List<Shape> shapes = new ArrayList<>(Badges.number(new Point(0, 0), thread.number()));
    shapes.addAll(
        Shape.moved(Shape.Text.lines(lines, Font.BOLD, Tone.ofThread(thread.number())), indent, 0));
    return new Block(shapes, lines.size() * Font.BOLD.height());
  }

  private static String position(ThreadState thread) {
    return thread
        .at()
        .map(at -> "line " + at.line() + ": " + at.text())
        .orElse(thread.exists() ? "has stopped" : "does not exist");
  }

  private static List<String> statement(ThreadState thread, double width) {
    List<String> lines = new ArrayList<>(Font.SMALL.wrap(position(thread), width));
    if (lines.size() > MOST_STATEMENT_LINES) {
      lines.subList(MOST_STATEMENT_LINES - 1, lines.size()).clear();
      lines.add("...");
    }
    return lines;
  }

  private static Block variables(
      Map<String, String> values, Map<String, String> others, double width) {
    Flow flow = new Flow(width, WORD_GAP, 3);
    List<Shape> shapes = new ArrayList<>();
    values.forEach(
        (name, value) -> {
          boolean changes = !value.equals(others.get(name));
          List<Shape> own = equation(name, value, width, changes ? Tone.CHANGED : Tone.PLAIN);
          Bounds room =
              Bounds.around(own)
                  .union(Bounds.around(equation(name, others.get(name), width, Tone.PLAIN)));
          Point corner = flow.place(room.width(), room.height());
          if (changes) {
            Bounds text = Bounds.around(own);
            Bounds wash =
                new Bounds(corner.x() - 4, corner.y() - 1, text.width() + 8, text.height() + 2);
            shapes.add(new Shape.Box(wash, 4, new Style(Tone.CHANGED, Fill.TINT, Stroke.NONE)));
          }
          shapes.addAll(Shape.moved(own, corner.x(), corner.y()));
        });
    return new Block(shapes, flow.height());
  }

  private static List<Shape> equation(String name, String value, double width, Tone tone) {
    return Shape.Text.lines(Font.NORMAL.wrap(name + " = " + value, width), Font.NORMAL, tone);
  }
}
