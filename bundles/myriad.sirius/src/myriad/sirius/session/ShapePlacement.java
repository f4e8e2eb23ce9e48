package myriad.sirius.session;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.diagram.proof.Drawing;
import myriad.diagram.proof.Layout;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.Part;
import myriad.sirius.model.Feature;
import myriad.sirius.model.ModelClass;
import myriad.sirius.model.ModelElement;
import org.eclipse.emf.ecore.EObject;

/** Positions the shapes that a text change has added, where the built-in editor would put them. */
final class ShapePlacement {
  /** The notice has the top of the canvas, and the layout what is below. */
  private static final Point NOTICE = new Point(10, 10);

  private static final double TOP = 40;

  /** From the corner of a frame to that of its first card. */
  private static final Point FRAME_ROOM = new Point(20, 40);

  /** A graph's first layout is widened, since each suggested support is an edge of its own here. */
  private static final double SPREAD = 1.35;

  private final SiriusSession session;
  private final Set<EObject> placed = new HashSet<>();

  /** The container that each shape was last seen in. */
  private final Map<EObject, EObject> homes = new HashMap<>();

  /** By drawing and part. A node that is typed again, or moved into a box, finds its place here. */
  private final Map<EObject, Map<String, Point>> corners = new HashMap<>();

  ShapePlacement(SiriusSession session) {
    this.session = session;
  }

  /** Records all positions before a text change, after fixing up what the last tool has left. */
  void remember() {
    for (EObject diagram : session.diagrams()) {
      Notation notation = new Notation(diagram);
      Set<EObject> strays =
          notation.nodes().stream()
              .filter(this::isStray)
              .map(Notation.Node::view)
              .collect(Collectors.toSet());
      // A tool draws its edge straight through whatever is in the way.
      notation.edges().stream()
          .filter(edge -> !homes.isEmpty() && !placed.contains(edge))
          .forEach(strays::add);
      if (!strays.isEmpty()) {
        session.change(() -> place(diagram, strays::contains, Map.of()));
      }
    }
    session.diagrams().forEach(this::note);
  }

  /** Where the shapes of all drawings are, by id. */
  Map<String, Point> corners() {
    Map<String, Point> all = new HashMap<>();
    session.diagrams().stream()
        .flatMap(diagram -> new Notation(diagram).nodes().stream())
        .forEach(node -> all.put(Feature.ID.of(node.item()), node.corner()));
    return all;
  }

  /** GMF creates its views when a transaction ends, so this needs a transaction of its own. */
  void placeNewShapes() {
    placeNewShapes(Map.of());
  }

  /** Also moves shapes, new or not, back to earlier {@link #corners}. */
  void placeNewShapes(Map<String, Point> earlier) {
    session.change(
        () -> session.diagrams().forEach(it -> place(it, view -> !placed.contains(view), earlier)));
    session.diagrams().forEach(this::note);
  }

  private void note(EObject diagram) {
    Notation notation = new Notation(diagram);
    placed.addAll(notation.edges());
    for (Notation.Node node : notation.nodes()) {
      placed.add(node.view());
      homes.put(node.item(), node.item().eContainer());
      for (Part part : Feature.PARTS.of(node.item())) {
        known(diagram).put(part.id(), node.corner().moved(0, -TOP));
      }
    }
  }

  /**
   * When a tool makes or ends a cycle, or deletes a box, Sirius piles the cards up at the click.
   */
  private boolean isStray(Notation.Node node) {
    EObject item = node.item();
    boolean inGraph = ModelClass.PROOF_GRAPH.has(new ModelElement(item).drawing());
    return !placed.contains(node.view())
        && (homes.containsKey(item) && (inGraph || homes.get(item).eResource() == null)
            || inGraph && Feature.CHILDREN.of(item).stream().anyMatch(homes::containsKey));
  }

  private void place(EObject diagram, Predicate<EObject> views, Map<String, Point> earlier) {
    Notation notation = new Notation(diagram);
    Scene scene = new ModelElement(Feature.TARGET.of(diagram)).scene();
    Layout layout = layout(diagram, scene);
    Map<EObject, Point> before = new HashMap<>();
    notation.nodes().forEach(node -> before.put(node.view(), node.corner()));
    Map<String, Point> actual = new HashMap<>(layout.corners());
    for (Notation.Node node : notation.nodes()) {
      Point back = earlier.get(Feature.ID.of(node.item()));
      if (back == null && views.test(node.view())) {
        node.moveTo(corner(node.item(), layout));
      } else if (back != null && !back.equals(node.corner())) {
        node.moveTo(back);
      }
      Feature.PARTS.of(node.item()).forEach(part -> actual.put(part.id(), node.corner()));
    }
    // The bendpoints of an edge were made for the old positions of its ends.
    Predicate<EObject> moved =
        end -> before.containsKey(end) && !before.get(end).equals(new Notation.Node(end).corner());
    new EdgeRoutes(notation, Drawing.of(scene, new Layout(actual)))
        .bend(
            views.or(
                edge ->
                    moved.test(Feature.SOURCE.of(edge)) || moved.test(Feature.TARGET.of(edge))));
    notation.cancelArrangement();
  }

  private Layout layout(EObject diagram, Scene scene) {
    Layout layout = new Layout(known(diagram)).covering(scene, List.of());
    return known(diagram).isEmpty() && ModelClass.PROOF_GRAPH.has(Feature.TARGET.of(diagram))
        ? new Layout(
            Maps.transformValues(layout.corners(), it -> new Point(SPREAD * it.x(), it.y())))
        : layout;
  }

  private static Point corner(EObject item, Layout layout) {
    if (ModelClass.NOTICE.has(item)) {
      return NOTICE;
    }
    return Feature.CHILDREN.of(item).stream()
        .map(card -> Bounds.at(corner(card, layout)))
        .reduce(Bounds::union)
        .map(cards -> new Point(cards.x() - FRAME_ROOM.x(), cards.y() - FRAME_ROOM.y()))
        .orElseGet(() -> layout.corners().get(Feature.PARTS.of(item).get(0).id()).moved(0, TOP));
  }

  private Map<String, Point> known(EObject diagram) {
    return corners.computeIfAbsent(diagram, key -> new HashMap<>());
  }
}
