package myriad.ui.drawing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.lang.ide.drawing.Mark;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sketch;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Turns the mouse on the canvas into gestures, according to the palette. */
final class Pointer {
  /** In pixels. A hand that clicks moves a little. */
  private static final double SLACK = 4;

  private static final double REACH = 9;
  private static final int MENU_BUTTON = 3;

  private final Verbs verbs;
  private final Board board;
  private final Easel easel;
  private final Toolbox toolbox;
  private final Links links;
  private Gesture gesture = Gesture.NONE;
  private Optional<Point> pressed = Optional.empty();
  private boolean dragging;

  /** What the first click of a double click was on, if it only selected. */
  private Optional<List<Part>> firstClick = Optional.empty();

  private Sketch pressedOn;

  Pointer(Verbs verbs, Toolbox toolbox, Links links) {
    this.verbs = verbs;
    this.board = verbs.board();
    this.easel = verbs.easel();
    this.toolbox = toolbox;
    this.links = links;
  }

  void install() {
    PictureCanvas canvas = easel.canvas();
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, this::release);
    canvas.addListener(SWT.MouseDoubleClick, this::doubleClick);
    canvas.addListener(SWT.MouseExit, event -> easel.hover(Optional.empty()));
    board.observe(this::dropOutdated);
  }

  void cancel() {
    gesture = Gesture.NONE;
    pressed = Optional.empty();
    easel.restore();
  }

  /** A gesture speaks of the parts that were there when it began. */
  private void dropOutdated() {
    if (pressed.isPresent() && !board.sketch().equals(pressedOn)) {
      cancel();
    }
  }

  /** Where the mouse is, or a spot in view if it is elsewhere. */
  Point where() {
    PictureCanvas canvas = easel.canvas();
    var pixel = canvas.toControl(canvas.getDisplay().getCursorLocation());
    return canvas.getClientArea().contains(pixel)
        ? canvas.pointAt(pixel.x, pixel.y)
        : easel.vacancy();
  }

  private void press(Event event) {
    if (!verbs.popover().finish()) {
      return;
    }
    Point at = pointOf(event);
    List<Part> parts = easel.partsAt(at);
    if (event.button == MENU_BUTTON && (parts.isEmpty() || !board.selection().containsAll(parts))) {
      board.select(parts);
    } else if (event.button == 1 && (event.count < 2 || toolbox.mode() != Mode.SELECT)) {
      boolean selects = toolbox.mode() == Mode.SELECT && easel.connectorAt(at).isEmpty();
      firstClick = Optional.of(parts).filter(it -> selects);
      easel.canvas().holdStill();
      gesture = begin(at, parts, (event.stateMask & (SWT.MOD1 | SWT.MOD2)) != 0);
      pressed = Optional.of(new Point(event.x, event.y));
      pressedOn = board.sketch();
      dragging = false;
    }
  }

  private Gesture begin(Point at, List<Part> parts, boolean extend) {
    return switch (toolbox.mode()) {
      case SELECT -> handle(at).orElseGet(() -> select(at, parts, extend));
      case NODE -> Gesture.onClick(() -> once(() -> verbs.addNode(at)));
      case CONDITION -> Gesture.onClick(() -> once(() -> verbs.addCondition(at)));
      case EDGE ->
          easel
              .near(Part.Node.class, at, REACH)
              .map(node -> edgeFrom(node, at))
              .orElse(Gesture.NONE);
      case BOX -> new Gesture.Marquee(easel, at, inside -> once(() -> box(at, inside)));
      case INITIAL -> stamp(parts, verbs::toggleInitial);
      case GOOD -> stamp(parts, () -> verbs.toggleMark(Mark.GOOD));
      case BAD -> stamp(parts, () -> verbs.toggleMark(Mark.BAD));
      case PRESERVING -> stamp(parts, verbs::togglePreserving);
    };
  }

  private Optional<Gesture> handle(Point at) {
    List<Point> ends = easel.ends();
    for (int i = ends.size() - 1; i >= 0; i--) {
      boolean atSource = i == 0;
      if (ends.get(i).distance(at) < REACH) {
        return Optional.of(
            new Gesture.Pull(
                easel,
                ends.get(1 - i),
                !atSource,
                node -> verbs.reconnect(atSource, node),
                () -> {}));
      }
    }
    return easel.connectorAt(at).map(node -> edgeFrom(node, at));
  }

  private Gesture edgeFrom(Part.Node source, Point at) {
    return new Gesture.Pull(
        easel,
        at,
        true,
        target -> verbs.connect(source, target),
        () -> verbs.connect(source, source));
  }

  private Gesture select(Point at, List<Part> parts, boolean extend) {
    if (parts.isEmpty()) {
      return new Gesture.Marquee(easel, at, board::select);
    }
    if (extend) {
      Set<Part> all = new LinkedHashSet<>(board.selection());
      if (!all.addAll(parts)) {
        parts.forEach(all::remove);
      }
      board.select(List.copyOf(all));
      return Gesture.NONE;
    }
    if (!board.selection().containsAll(parts)) {
      board.select(parts);
    }
    return new Carry(verbs, at, () -> clicked(parts));
  }

  private void clicked(List<Part> parts) {
    board.select(parts.get(0) instanceof Part.Offer ? parts.subList(0, 1) : parts);
    board.checks().explaining(parts.get(0)).ifPresent(links::showEvidence);
  }

  private void box(Point at, List<Part> inside) {
    board.select(inside);
    verbs.addBox(at, board.selected(Part.Node.class));
  }

  private Gesture stamp(List<Part> parts, Runnable action) {
    board.select(parts);
    return Gesture.onClick(action);
  }

  /** Tools that end in typing give way to selection. */
  private void once(Runnable action) {
    toolbox.choose(Mode.SELECT);
    action.run();
  }

  private void move(Event event) {
    Point at = pointOf(event);
    if (pressed.isEmpty()) {
      boolean draws = toolbox.mode() == Mode.SELECT || toolbox.mode() == Mode.EDGE;
      easel.hover(easel.near(Part.Node.class, at, REACH).filter(node -> draws));
    } else if (dragging || pressed.get().distance(new Point(event.x, event.y)) > SLACK) {
      dragging = true;
      easel.hover(Optional.empty());
      gesture.drag(at);
      if (!easel.canvas().getClientArea().contains(event.x, event.y)) {
        easel.canvas().reveal(Bounds.at(at));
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
    if (event.button == 1 && board.isEditable()) {
      firstClick.ifPresent(
          parts -> {
            if (parts.isEmpty()) {
              verbs.addNode(pointOf(event));
            } else {
              verbs.edit();
            }
          });
    }
  }

  private Point pointOf(Event event) {
    return easel.canvas().pointAt(event.x, event.y);
  }
}
