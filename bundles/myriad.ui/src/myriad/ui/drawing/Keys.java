package myriad.ui.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.lang.ide.drawing.Part;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/**
 * Keyboard handling on the canvas. Arrow keys select the nearest part, or with Ctrl move the
 * selection.
 */
record Keys(ContextActions choices, Runnable onEscape) {
  private static final double STEP = 10;
  private static final Map<Integer, Point> ARROWS =
      Map.of(
          SWT.ARROW_LEFT, new Point(-1, 0),
          SWT.ARROW_RIGHT, new Point(1, 0),
          SWT.ARROW_UP, new Point(0, -1),
          SWT.ARROW_DOWN, new Point(0, 1));

  void press(Event event) {
    Point direction = ARROWS.get(event.keyCode);
    boolean control = (event.stateMask & SWT.MOD1) != 0;
    if (direction != null) {
      event.doit = false;
      if (control) {
        move(direction);
      } else {
        go(nearest(direction));
      }
    } else if (event.character == SWT.ESC) {
      onEscape.run();
    } else if (event.character == ' ') {
      go(next());
    } else if (!control && (event.stateMask & SWT.MOD3) == 0) {
      char key =
          event.keyCode == SWT.F2
              ? SWT.CR
              : event.character == SWT.BS ? SWT.DEL : Character.toLowerCase(event.character);
      choices.all(drawingCanvas().vacancy()).stream()
          .filter(choice -> choice.key() == key)
          .findFirst()
          .ifPresent(choice -> choice.work().run());
    }
  }

  private void move(Point direction) {
    List<String> carried = choices.actions().carried();
    if (!carried.isEmpty()) {
      drawingCanvas().canvas().holdStill();
      state()
          .arrange(
              "Move",
              drawingCanvas().layout().moved(carried, direction.x() * STEP, direction.y() * STEP));
      drawingCanvas().reveal(state().selection().get(0));
    }
  }

  private void go(Optional<Part> part) {
    part.ifPresent(
        found -> {
          state().select(List.of(found));
          drawingCanvas().reveal(found);
        });
  }

  /** Reaches every part in turn, the edges of a bundle too. */
  private Optional<Part> next() {
    List<Part> all = List.copyOf(drawingCanvas().places().keySet());
    int at = state().selection().isEmpty() ? -1 : all.indexOf(state().selection().get(0));
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get((at + 1) % all.size()));
  }

  private Optional<Part> nearest(Point direction) {
    Map<Part, Bounds> places = drawingCanvas().places();
    Optional<Point> from =
        state().selection().stream()
            .filter(places::containsKey)
            .findFirst()
            .map(places::get)
            .map(Bounds::centre);
    if (from.isEmpty()) {
      return next();
    }
    ToDoubleFunction<Part> ahead =
        part -> {
          Point way = places.get(part).centre().moved(-from.get().x(), -from.get().y());
          return way.x() * direction.x() + way.y() * direction.y();
        };
    // What lies off to the side counts as further away.
    ToDoubleFunction<Part> effort =
        part -> 3 * places.get(part).centre().distance(from.get()) - 2 * ahead.applyAsDouble(part);
    return places.keySet().stream()
        .filter(part -> ahead.applyAsDouble(part) > 1)
        .min(Comparator.comparingDouble(effort));
  }

  private DrawingState state() {
    return choices.actions().state();
  }

  private DrawingCanvas drawingCanvas() {
    return choices.actions().drawingCanvas();
  }
}
