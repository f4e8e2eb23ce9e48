package myriad.ui.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Drawing;
import myriad.diagram.proof.Layout;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.Part;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.swt.widgets.Composite;

/**
 * Paints a {@code DrawingState} on the canvas, with its selection and the feedback of the current
 * gesture.
 */
final class DrawingCanvas {
  static final Style HIGHLIGHT = new Style(Tone.TEAL, Style.Fill.NONE, Style.Stroke.BOLD);

  private static final double HANDLE = 5;
  private static final double CONNECTOR = 8;
  private static final double ROOM = 50;
  private static final List<String> INVITATION =
      List.of(
          "Double-click to add a node.",
          "Drag from the + below a node to draw an edge.",
          "Save to check.");

  private final PictureCanvas canvas;
  private final DrawingState state;
  private Drawing drawing;

  /** The scene and the layout of the drawing. */
  private List<Object> drawn = List.of();

  private String name = "";
  private Optional<Part.Node> hovered = Optional.empty();
  private List<Shape> feedback = List.of();

  DrawingCanvas(Composite parent, DrawingState state) {
    this.state = state;
    canvas = new PictureCanvas(parent);
    canvas.makeEditable();
    state.observe(this::restore);
  }

  PictureCanvas canvas() {
    return canvas;
  }

  /** Erases the feedback of a gesture. */
  void restore() {
    feedback = List.of();
    preview(state.scene(), state.layout());
  }

  void preview(Scene scene, Layout layout) {
    if (!drawn.equals(List.of(scene, layout)) || !name.equals(state.sketch().name())) {
      drawn = List.of(scene, layout);
      drawing = Drawing.of(scene, layout);
      if (name.equals(state.sketch().name())) {
        canvas.replace(drawing.picture());
      } else {
        name = state.sketch().name();
        canvas.show(drawing.picture());
      }
    }
    decorate();
  }

  void feedback(Shape shape) {
    feedback = List.of(shape);
    decorate();
  }

  /** The current layout, with a position for each box in case it loses its last node. */
  Layout layout() {
    Layout layout = state.layout();
    for (Scene.Frame frame : state.scene().frames()) {
      Bounds place = drawing.places().get(frame.part());
      layout = layout.with(frame.part().id(), new Point(place.x(), place.y()));
    }
    return layout;
  }

  Map<Part, Bounds> places() {
    return drawing.places();
  }

  List<Part> partsAt(Point point) {
    return canvas.picture().elementAt(point).map(drawing::partsOf).orElse(List.of());
  }

  /** The topmost part of a kind whose place is within some distance of a point. */
  <T extends Part> Optional<T> near(Class<T> kind, Point point, double distance) {
    return places().entrySet().stream()
        .filter(
            each ->
                kind.isInstance(each.getKey()) && each.getValue().grown(distance).contains(point))
        .map(each -> kind.cast(each.getKey()))
        .reduce((lower, upper) -> upper);
  }

  /** The default position for actions that are not started with the mouse. */
  Point middle() {
    return canvas.pointAt(canvas.getClientArea().width / 2.0, canvas.getClientArea().height / 3.0);
  }

  /** A spot at or below the middle, where a new node would neither cover a part nor join a box. */
  Point vacancy() {
    Point spot = middle();
    while (places().values().stream().anyMatch(Bounds.at(spot).grown(ROOM)::overlaps)) {
      spot = spot.moved(0, ROOM / 2);
    }
    return spot;
  }

  void reveal(Part part) {
    Optional.ofNullable(places().get(part)).ifPresent(canvas::reveal);
  }

  /** Shows the connection handle, from which an edge is drawn. */
  void hover(Optional<Part.Node> node) {
    if (!node.equals(hovered)) {
      hovered = node;
      decorate();
    }
  }

  /** The node whose connection handle is at a point. */
  Optional<Part.Node> connectorAt(Point point) {
    return hovered.filter(node -> connector(node).filter(it -> it.contains(point)).isPresent());
  }

  /** The first and the last point of the one selected edge, which can be dragged. */
  List<Point> ends() {
    List<Part> selection = state.selection();
    boolean edge =
        selection.size() == 1
            && (selection.get(0) instanceof Part.Edge || selection.get(0) instanceof Part.Support);
    return Optional.of(selection)
        .filter(it -> edge && state.isEditable())
        .flatMap(it -> drawing.course(it.get(0)))
        .map(course -> List.of(course.get(0), course.get(course.size() - 1)))
        .orElse(List.of());
  }

  private Optional<Bounds> connector(Part.Node node) {
    return Optional.ofNullable(places().get(node))
        .filter(body -> state.isEditable())
        .map(body -> Bounds.at(new Point(body.centre().x(), body.bottom())).grown(CONNECTOR));
  }

  private void decorate() {
    List<Shape> overlay = new ArrayList<>(feedback);
    for (Part part : state.selection()) {
      drawing
          .course(part)
          .ifPresent(course -> overlay.add(new Shape.Line(course, HIGHLIGHT, true)));
      Optional.ofNullable(places().get(part))
          .filter(place -> place.width() > 0)
          .ifPresent(
              place ->
                  overlay.add(
                      new Shape.Box(
                          place.grown(drawing.course(part).isPresent() ? 1 : 4), 8, HIGHLIGHT)));
    }
    ends()
        .forEach(
            end ->
                overlay.add(
                    new Shape.Box(
                        Bounds.at(end).grown(HANDLE), HANDLE, HIGHLIGHT.with(Style.Fill.PAPER))));
    hovered
        .flatMap(this::connector)
        .ifPresent(
            handle -> {
              overlay.add(new Shape.Box(handle, CONNECTOR, HIGHLIGHT.with(Style.Fill.SOLID)));
              overlay.add(Shape.Text.centred(handle.centre(), "+", Font.TITLE, Tone.PAPER));
            });
    if (state.isEditable() && places().isEmpty()) {
      overlay.addAll(Shape.moved(Shape.Text.lines(INVITATION, Font.NORMAL, Tone.MUTED), 30, 30));
    }
    canvas.overlay(overlay);
  }
}
