package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Arrow;
import myriad.diagram.proof.Scene.Frame;
import myriad.lang.ide.drawing.Part;

/**
 * A scene rendered at the positions of a layout, with the bounds of each part and the route of each
 * edge.
 */
public final class Drawing {
  static final Bounds EMPTY_FRAME = new Bounds(0, 0, 190, 110);

  private static final double FRAME_PADDING = 14;
  private static final List<Double> CAPTION_PLACES =
      List.of(0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9);

  private final List<Shape> shapes = new ArrayList<>();
  private final Map<String, Bounds> boxes = new HashMap<>();
  private final Map<String, List<Part>> partsById = new HashMap<>();
  private final Map<Part, Bounds> places = new LinkedHashMap<>();
  private final Map<Part, List<Point>> courses = new HashMap<>();

  /** What arrows and captions have to avoid. */
  private final List<Bounds> obstacles = new ArrayList<>();

  private Drawing() {}

  /** The layout has to cover the scene. */
  public static Drawing of(Scene scene, Layout layout) {
    Drawing drawing = new Drawing();
    scene.arrows().forEach(drawing::register);
    Map<String, Bounds> footprints = new HashMap<>();
    List<Shape> cards = new ArrayList<>();
    Map<String, Figure> figures = Figure.allOf(scene);
    for (Scene.Card card : scene.cards()) {
      String id = card.part().id();
      Point at = layout.corners().get(id);
      footprints.put(id, figures.get(id).footprint().moved(at.x(), at.y()));
      cards.addAll(drawing.place(card.part(), figures.get(id), at));
    }
    scene.frames().forEach(frame -> drawing.add(frame, footprints, layout));
    List<Shape> captions =
        drawing.connect(scene.arrows().stream().filter(it -> !scene.staysAtCard(it)).toList());
    drawing.shapes.addAll(cards);
    drawing.shapes.addAll(captions);
    return drawing;
  }

  /** The picture keeps the coordinates of the layout. */
  public Picture picture() {
    Bounds all = Bounds.around(shapes);
    return new Picture(
        Math.ceil(all.right() + Layout.MARGIN),
        Math.ceil(all.bottom() + Layout.MARGIN / 2),
        shapes);
  }

  /** What an element of the picture stands for. */
  public List<Part> partsOf(Shape.Element element) {
    return partsById.getOrDefault(element.id(), List.of());
  }

  /** The body of each card and frame, and the caption or the middle of each edge. */
  public Map<Part, Bounds> places() {
    return Collections.unmodifiableMap(places);
  }

  /** The points of the arrow that shows an edge. */
  public Optional<List<Point>> course(Part edge) {
    return Optional.ofNullable(courses.get(edge));
  }

  private void register(Arrow arrow) {
    partsById.put(Captions.id(arrow.parts()), arrow.parts());
    arrow
        .captions()
        .forEach(caption -> partsById.put(Captions.id(caption.parts()), caption.parts()));
  }

  private void register(Part part, Bounds body) {
    partsById.put(part.id(), List.of(part));
    boxes.put(part.id(), body);
    places.put(part, body);
  }

  private List<Shape> place(Part part, Figure figure, Point at) {
    List<Shape> placed = Shape.moved(figure.shapes(), at.x(), at.y());
    Bounds body = figure.body().moved(at.x(), at.y());
    register(part, body);
    obstacles.add(body);
    List<Shape> beside = placed.subList(1, placed.size());
    if (!beside.isEmpty()) {
      obstacles.add(Bounds.around(beside));
    }
    figure
        .loops()
        .forEach(
            (arrow, points) ->
                locate(
                    arrow, points.stream().map(it -> it.moved(at.x(), at.y())).toList(), beside));
    return placed;
  }

  private void add(Frame frame, Map<String, Bounds> footprints, Layout layout) {
    String id = frame.part().id();
    double head = Font.BOLD.height();
    Bounds bounds =
        frame.members().stream()
            .map(footprints::get)
            .reduce(Bounds::union)
            .map(inside -> inside.grown(FRAME_PADDING))
            .map(it -> new Bounds(it.x(), it.y() - head, it.width(), it.height() + head))
            .orElseGet(
                () ->
                    EMPTY_FRAME.moved(layout.corners().get(id).x(), layout.corners().get(id).y()));
    Shape title =
        new Shape.Text(
            new Point(bounds.x() + 10, bounds.y() + 5), frame.title(), Font.BOLD, Tone.MUTED);
    Bounds whole = bounds.union(title.bounds().grown(5));
    register(frame.part(), whole);
    obstacles.add(title.bounds());
    shapes.add(
        new Shape.Element(
            id, frame.tooltip(), List.of(new Shape.Box(whole, 6, frame.style()), title)));
  }

  /** Draws the lines, and returns the captions, which go on top. */
  private List<Shape> connect(List<Arrow> arrows) {
    Router router = new Router(obstacles);
    Set<List<String>> ends =
        arrows.stream().map(it -> List.of(it.from(), it.to())).collect(Collectors.toSet());
    List<Shape> all = new ArrayList<>();
    // Short arrows have the fewest possible routes, so they go first.
    for (Arrow arrow : arrows.stream().sorted(Comparator.comparingDouble(this::length)).toList()) {
      boolean twoWay = ends.contains(List.of(arrow.to(), arrow.from()));
      List<Point> course = router.between(boxes.get(arrow.from()), boxes.get(arrow.to()), twoWay);
      shapes.add(Captions.line(arrow, course));
      List<Shape> captions = onto(course, Captions.of(arrow.captions(), "", true));
      locate(arrow, course, captions);
      all.addAll(captions);
    }
    return all;
  }

  private double length(Arrow arrow) {
    return boxes.get(arrow.from()).centre().distance(boxes.get(arrow.to()).centre());
  }

  /** Moves captions to the point of a route where they overlap the least. */
  private List<Shape> onto(List<Point> course, List<Shape> captions) {
    if (captions.isEmpty()) {
      return captions;
    }
    Bounds size = Bounds.around(captions);
    Bounds best = size;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < CAPTION_PLACES.size() && least > 0; i++) {
      Point at = along(course, CAPTION_PLACES.get(i));
      Bounds spot = size.moved(Math.max(size.width() / 2, at.x()), at.y() - size.height() / 2);
      double covered = obstacles.stream().mapToDouble(spot.grown(3)::sharedArea).sum();
      if (covered < least) {
        least = covered;
        best = spot;
      }
    }
    obstacles.add(best);
    return Shape.moved(captions, best.x() - size.x(), best.y() - size.y());
  }

  private static Point along(List<Point> course, double share) {
    double at = share * (course.size() - 1);
    return course.get((int) at).between(course.get((int) at + 1), at - (int) at);
  }

  private void locate(Arrow arrow, List<Point> course, List<Shape> captions) {
    for (Scene.Caption caption : arrow.captions()) {
      String id = Captions.id(caption.parts());
      Bounds place =
          captions.stream()
              .filter(shape -> shape instanceof Shape.Element element && element.id().equals(id))
              .reduce((line, words) -> words)
              .map(Shape::bounds)
              .orElse(Bounds.at(along(course, 0.5)));
      for (Part part : caption.parts()) {
        if (places.putIfAbsent(part, place) == null) {
          courses.put(part, course);
        }
      }
    }
  }
}
