package myriad.ui.drawing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sketch;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Turns the mouse on the canvas into gestures, according to the palette. */
final class MouseHandler {
  /** The drag threshold, in pixels. */
  private static final double SLACK = 4;

  private static final double REACH = 9;
  private static final int MENU_BUTTON = 3;

  private final DrawingActions actions;
  private final DrawingState state;
  private final DrawingCanvas drawingCanvas;
  private final Toolbox toolbox;
  private final SelectionSync links;
  private Gesture gesture = Gesture.NONE;
  private Optional<Point> pressed = Optional.empty();
  private boolean dragging;

  /** What the first click of a double click was on, if it only selected. */
  private Optional<List<Part>> firstClick = Optional.empty();

  private Sketch pressedOn;

  MouseHandler(DrawingActions actions, Toolbox toolbox, SelectionSync links) {
    this.actions = actions;
    this.state = actions.state();
    this.drawingCanvas = actions.drawingCanvas();
    this.toolbox = toolbox;
    this.links = links;
  }

  void install() {
    PictureCanvas canvas = drawingCanvas.canvas();
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, this::release);
    canvas.addListener(SWT.MouseDoubleClick, this::doubleClick);
    canvas.addListener(SWT.MouseExit, event -> drawingCanvas.hover(Optional.empty()));
    state.observe(this::dropOutdated);
  }

  void cancel() {
    gesture = Gesture.NONE;
    pressed = Optional.empty();
    drawingCanvas.restore();
  }

  /** Cancels a gesture whose parts have changed since it began. */
  private void dropOutdated() {
    if (pressed.isPresent() && !state.sketch().equals(pressedOn)) {
      cancel();
    }
  }

  /** Where the mouse is, or a spot in view if it is elsewhere. */
  Point where() {
    PictureCanvas canvas = drawingCanvas.canvas();
    var pixel = canvas.toControl(canvas.getDisplay().getCursorLocation());
    return canvas.getClientArea().contains(pixel)
        ? canvas.pointAt(pixel.x, pixel.y)
        : drawingCanvas.vacancy();
  }

  private void press(Event event) {
    if (!actions.popover().finish()) {
      return;
    }
    Point at = pointOf(event);
    List<Part> parts = drawingCanvas.partsAt(at);
    if (event.button == MENU_BUTTON && (parts.isEmpty() || !state.selection().containsAll(parts))) {
      state.select(parts);
    } else if (event.button == 1 && (event.count < 2 || toolbox.mode() != Mode.SELECT)) {
      boolean selects = toolbox.mode() == Mode.SELECT && drawingCanvas.connectorAt(at).isEmpty();
      firstClick = Optional.of(parts).filter(it -> selects);
      drawingCanvas.canvas().holdStill();
      gesture = begin(at, parts, (event.stateMask & (SWT.MOD1 | SWT.MOD2)) != 0);
      pressed = Optional.of(new Point(event.x, event.y));
      pressedOn = state.sketch();
      dragging = false;
    }
  }

  private Gesture begin(Point at, List<Part> parts, boolean extend) {
    return switch (toolbox.mode()) {
      case SELECT -> handle(at).orElseGet(() -> select(at, parts, extend));
      case NODE -> Gesture.onClick(() -> once(() -> actions.addNode(at)));
      case CONDITION -> Gesture.onClick(() -> once(() -> actions.addCondition(at)));
      case EDGE ->
          drawingCanvas
              .near(Part.Node.class, at, REACH)
              .map(node -> edgeFrom(node, at))
              .orElse(Gesture.NONE);
      case BOX -> new Gesture.Marquee(drawingCanvas, at, inside -> once(() -> box(at, inside)));
      case INITIAL -> stamp(parts, actions::toggleInitial);
      case GOOD -> stamp(parts, () -> actions.toggleMark(AcceptanceMark.GOOD));
      case BAD -> stamp(parts, () -> actions.toggleMark(AcceptanceMark.BAD));
      case PRESERVING -> stamp(parts, actions::togglePreserving);
    };
  }

  private Optional<Gesture> handle(Point at) {
    List<Point> ends = drawingCanvas.ends();
    for (int i = ends.size() - 1; i >= 0; i--) {
      boolean atSource = i == 0;
      if (ends.get(i).distance(at) < REACH) {
        return Optional.of(
            new Gesture.Pull(
                drawingCanvas,
                ends.get(1 - i),
                !atSource,
                node -> actions.reconnect(atSource, node),
                () -> {}));
      }
    }
    return drawingCanvas.connectorAt(at).map(node -> edgeFrom(node, at));
  }

  private Gesture edgeFrom(Part.Node source, Point at) {
    return new Gesture.Pull(
        drawingCanvas,
        at,
        true,
        target -> actions.connect(source, target),
        () -> actions.connect(source, source));
  }

  private Gesture select(Point at, List<Part> parts, boolean extend) {
    if (parts.isEmpty()) {
      return new Gesture.Marquee(drawingCanvas, at, state::select);
    }
    if (extend) {
      Set<Part> all = new LinkedHashSet<>(state.selection());
      if (!all.addAll(parts)) {
        parts.forEach(all::remove);
      }
      state.select(List.copyOf(all));
      return Gesture.NONE;
    }
    if (!state.selection().containsAll(parts)) {
      state.select(parts);
    }
    return new DragGesture(actions, at, () -> clicked(parts));
  }

  private void clicked(List<Part> parts) {
    state.select(parts.get(0) instanceof Part.Offer ? parts.subList(0, 1) : parts);
    state.checks().explaining(parts.get(0)).ifPresent(links::showEvidence);
  }

  private void box(Point at, List<Part> inside) {
    state.select(inside);
    actions.addBox(at, state.selected(Part.Node.class));
  }

  private Gesture stamp(List<Part> parts, Runnable action) {
    state.select(parts);
    return Gesture.onClick(action);
  }

  /** Runs a tool that opens a form, and switches back to the selection tool. */
  private void once(Runnable action) {
    toolbox.choose(Mode.SELECT);
    action.run();
  }

  private void move(Event event) {
    Point at = pointOf(event);
    if (pressed.isEmpty()) {
      boolean draws = toolbox.mode() == Mode.SELECT || toolbox.mode() == Mode.EDGE;
      drawingCanvas.hover(drawingCanvas.near(Part.Node.class, at, REACH).filter(node -> draws));
    } else if (dragging || pressed.get().distance(new Point(event.x, event.y)) > SLACK) {
      dragging = true;
      drawingCanvas.hover(Optional.empty());
      gesture.drag(at);
      if (!drawingCanvas.canvas().getClientArea().contains(event.x, event.y)) {
        drawingCanvas.canvas().reveal(Bounds.at(at));
      }
    }
  }

  private void release(Event event) {
    if (event.button == 1 && pressed.isPresent()) {
      Gesture ended = gesture;
      Point at = pointOf(event);
      cancel();
      if (dragging) {
        ended.drop(at);
      } else {
        ended.click();
      }
    }
  }

  private void doubleClick(Event event) {
    if (event.button == 1 && state.isEditable()) {
      firstClick.ifPresent(
          parts -> {
            if (parts.isEmpty()) {
              actions.addNode(pointOf(event));
            } else {
              actions.edit();
            }
          });
    }
  }

  private Point pointOf(Event event) {
    return drawingCanvas.canvas().pointAt(event.x, event.y);
  }
}
