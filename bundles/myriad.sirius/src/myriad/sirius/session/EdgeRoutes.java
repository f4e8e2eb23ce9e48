package myriad.sirius.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.proof.Drawing;
import myriad.lang.ide.drawing.Part;
import myriad.sirius.model.Feature;
import myriad.sirius.model.ModelClass;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Sets bendpoints, anchors and label offsets, so that GMF does not draw edges and labels over each
 * other or over nodes.
 *
 * @param builtIn the built-in editor's drawing, with the shapes at the diagram's positions and
 *     about their sizes
 */
record EdgeRoutes(Notation notation, Drawing builtIn) {
  private static final Feature<EObject> SOURCE_ANCHOR = new Feature<>("sourceAnchor");
  private static final Feature<EObject> TARGET_ANCHOR = new Feature<>("targetAnchor");
  private static final Feature<EObject> BENDPOINTS = new Feature<>("bendpoints");
  private static final Feature<Integer> WIDTH = new Feature<>("width");
  private static final Feature<Integer> HEIGHT = new Feature<>("height");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");
  private static final int LOOP_WIDTH = 22;
  private static final int CARD_HEIGHT = 44;
  private static final int LANE = 20;
  private static final List<Integer> ASIDES = List.of(0, 28, -28, 56, -56, 84, -84, 112, -112);

  /** No bendpoint is at the middle, where the direction of the edge orients its label. */
  private static final List<Double> BENDS = List.of(0.2, 0.4, 0.6, 0.8);

  /** Routes the chosen edges, and places their labels and any others that are now covered. */
  void bend(Predicate<EObject> chosen) {
    List<EObject> edges = notation.edges();
    for (List<EObject> alike :
        edges.stream().collect(Collectors.groupingBy(EdgeRoutes::ends)).values()) {
      if (!isLoop(alike.get(0))) {
        List<EdgeRoute> settled =
            new ArrayList<>(alike.stream().filter(chosen.negate()).map(this::course).toList());
        // Suggested edges come and go, so they are routed last.
        alike.stream()
            .filter(chosen)
            .sorted(Comparator.comparing(edge -> part(edge) instanceof Part.Offer))
            .forEachOrdered(edge -> settled.add(bow(edge, settled)));
      } else if (alike.stream().anyMatch(chosen)) {
        // The older loops make room.
        alike.forEach(edge -> loop(edge, alike.indexOf(edge), alike.size()));
      }
    }
    moveLabels(edges, chosen);
  }

  private void moveLabels(List<EObject> edges, Predicate<EObject> chosen) {
    List<Bounds> cards =
        notation.nodes().stream()
            .filter(node -> ModelClass.CARD.has(node.item()))
            .map(node -> box(node.view()))
            .toList();
    List<Labels.Label> labels =
        Labels.apart(edges.stream().map(edge -> label(edge, chosen.test(edge))).toList(), cards);
    for (int i = 0; i < edges.size(); i++) {
      Notation.X.set(offset(edges.get(i)), (int) labels.get(i).offset().x());
      Notation.Y.set(offset(edges.get(i)), (int) labels.get(i).offset().y());
    }
  }

  private Labels.Label label(EObject edge, boolean fresh) {
    Labels.Hold hold = fresh ? Labels.Hold.NONE : Labels.Hold.WHILE_CLEAR;
    return new Labels.Label(
        course(edge),
        Feature.NAME.of(Notation.itemOf(edge)),
        new Point(Notation.X.of(offset(edge)), Notation.Y.of(offset(edge))),
        isLoop(edge) ? Labels.Hold.FIXED : hold);
  }

  /** The loops of a card share its right side, with their labels beside them. */
  private static void loop(EObject edge, int index, int count) {
    Feature.ID.set(anchor(edge, SOURCE_ANCHOR), "(1.0," + (index + 0.2) / count + ")");
    Feature.ID.set(anchor(edge, TARGET_ANCHOR), "(1.0," + (index + 0.8) / count + ")");
    double height = 0.6 * CARD_HEIGHT / count;
    setPoints(
        edge,
        List.of(
            new Point(0, 0),
            new Point(LOOP_WIDTH, 0),
            new Point(LOOP_WIDTH, height),
            new Point(0, height)));
    // A label's y is across its edge.
    Notation.Y.set(
        offset(edge), (int) -Font.SMALL.width(Feature.NAME.of(Notation.itemOf(edge))) / 2 - 6);
  }

  /**
   * Routes an edge around the cards as the built-in editor does, or along a free parallel route.
   */
  private EdgeRoute bow(EObject edge, List<EdgeRoute> settled) {
    Bounds source = box(Feature.SOURCE.of(edge));
    Bounds target = box(Feature.TARGET.of(edge));
    EdgeRoute way =
        new EdgeRoute(builtIn.course(part(edge)).orElse(List.of(source.centre(), target.centre())));
    List<Point> busy = settled.stream().flatMap(course -> course.dots().stream()).toList();
    int aside =
        ASIDES.stream()
            .filter(it -> busy.stream().allMatch(dot -> dot.distance(beside(way, 0.5, it)) > LANE))
            .findFirst()
            .orElse(0);
    List<Point> points = new ArrayList<>();
    points.add(attach(anchor(edge, SOURCE_ANCHOR), source, beside(way, 0, aside)));
    if (way.points().size() > 2 || aside != 0) {
      BENDS.forEach(share -> points.add(beside(way, share, aside)));
    }
    points.add(attach(anchor(edge, TARGET_ANCHOR), target, beside(way, 1, aside)));
    setPoints(edge, points);
    return new EdgeRoute(points);
  }

  /** A point beside a route: at the full distance in the middle, and half of it at the ends. */
  private static Point beside(EdgeRoute way, double share, int aside) {
    Point along = way.heading(0.5);
    double distance = aside * (0.5 + 2 * share * (1 - share));
    return way.at(share).moved(-along.y() * distance, along.x() * distance);
  }

  /** Moves an anchor as near to a point as its shape allows, and returns its position. */
  private static Point attach(EObject anchor, Bounds box, Point wanted) {
    double x = Math.max(0.03, Math.min(0.97, (wanted.x() - box.x()) / box.width()));
    double y = Math.max(0.03, Math.min(0.97, (wanted.y() - box.y()) / box.height()));
    Feature.ID.set(anchor, String.format(Locale.ROOT, "(%.3f,%.3f)", x, y));
    return position(anchor, box);
  }

  /** An edge that aims at the centre of a shape may have no anchor there. */
  private static EObject anchor(EObject edge, Feature<EObject> end) {
    if (end.of(edge) == null) {
      EClass type = (EClass) edge.eClass().getEPackage().getEClassifier("IdentityAnchor");
      end.set(edge, EcoreUtil.create(type));
    }
    return end.of(edge);
  }

  private static Point position(EObject anchor, Bounds box) {
    double[] shares = numbers(anchor == null ? null : Feature.ID.of(anchor));
    return shares.length < 2
        ? box.centre()
        : new Point(box.x() + shares[0] * box.width(), box.y() + shares[1] * box.height());
  }

  /**
   * The polyline that GMF draws. The nearer a bendpoint is to an end, the more it moves with that
   * end.
   */
  private EdgeRoute course(EObject edge) {
    Bounds source = box(Feature.SOURCE.of(edge));
    Bounds target = box(Feature.TARGET.of(edge));
    Point start = position(SOURCE_ANCHOR.of(edge), source);
    Point end = position(TARGET_ANCHOR.of(edge), target);
    EAttribute attribute = points(edge);
    double[] all =
        numbers(
            EcoreUtil.convertToString(
                attribute.getEAttributeType(), BENDPOINTS.of(edge).eGet(attribute)));
    List<Point> points = new ArrayList<>(List.of(start));
    for (int i = 4; i < all.length - 4; i += 4) {
      points.add(
          start
              .moved(all[i], all[i + 1])
              .between(end.moved(all[i + 2], all[i + 3]), i / (all.length - 4.0)));
    }
    points.add(end);
    return new EdgeRoute(points).between(source, target);
  }

  /** A shape has a size of its own only once the user has given it one. */
  private Bounds box(EObject view) {
    Point corner = new Notation.Node(view).corner();
    Bounds like = builtIn.places().getOrDefault(part(view), Bounds.at(corner));
    EObject set = Notation.BOUNDS.of(view);
    return new Bounds(
        corner.x(),
        corner.y(),
        WIDTH.of(set) > 0 ? WIDTH.of(set) : Math.max(1, like.right() - corner.x()),
        HEIGHT.of(set) > 0 ? HEIGHT.of(set) : Math.max(1, like.bottom() - corner.y()));
  }

  /**
   * GMF stores each bendpoint relative to both anchors, which are at the first and the last point.
   */
  private static void setPoints(EObject edge, List<Point> course) {
    Point source = course.get(0);
    Point target = course.get(course.size() - 1);
    String points =
        course.stream()
            .map(
                it ->
                    String.format(
                        Locale.ROOT,
                        "[%.0f, %.0f, %.0f, %.0f]",
                        it.x() - source.x(),
                        it.y() - source.y(),
                        it.x() - target.x(),
                        it.y() - target.y()))
            .collect(Collectors.joining("$"));
    EAttribute attribute = points(edge);
    BENDPOINTS
        .of(edge)
        .eSet(attribute, EcoreUtil.createFromString(attribute.getEAttributeType(), points));
  }

  private static EAttribute points(EObject edge) {
    return (EAttribute) BENDPOINTS.of(edge).eClass().getEStructuralFeature("points");
  }

  private static double[] numbers(String text) {
    return Stream.ofNullable(text)
        .flatMap(it -> NUMBER.matcher(it).results())
        .mapToDouble(number -> Double.parseDouble(number.group()))
        .toArray();
  }

  private static EObject offset(EObject edge) {
    return Notation.BOUNDS.of(Feature.CHILDREN.of(edge).get(0));
  }

  private static Part part(EObject view) {
    return Feature.PARTS.of(Notation.itemOf(view)).get(0);
  }

  private static boolean isLoop(EObject edge) {
    return ends(edge).size() == 1;
  }

  private static Set<EObject> ends(EObject edge) {
    return Set.copyOf(List.of(Feature.SOURCE.of(edge), Feature.TARGET.of(edge)));
  }
}
