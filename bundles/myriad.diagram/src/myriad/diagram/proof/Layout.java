package myriad.diagram.proof;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.diagram.graph.Graph;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Arrow;

/** The top left corners of a scene's nodes, by id. It may have more or fewer ids than the scene. */
public record Layout(Map<String, Point> corners) {
  public static final Layout NONE = new Layout(Map.of());

  /** Leaves room for the title of a frame, and for arrows that go around. */
  static final double MARGIN = 48;

  private static final double GAP = 24;

  public Layout {
    corners = Map.copyOf(corners);
  }

  /** ELK's layered layout, from the initial nodes down. It is deterministic. */
  public static Layout automatic(Scene scene) {
    Map<String, Bounds> sizes = footprints(scene);
    Map<String, Graph.Node> nodes = new LinkedHashMap<>();
    scene.cards().stream()
        .sorted(Comparator.comparing(card -> !card.initial()))
        .forEach(card -> nodes.put(card.part().id(), node(card.part().id(), List.of())));
    for (Scene.Frame frame : scene.frames()) {
      List<Graph.Node> members = frame.members().stream().map(nodes::remove).toList();
      nodes.put(frame.part().id(), node(frame.part().id(), members));
    }
    List<Graph.Edge> edges =
        scene.arrows().stream()
            .filter(arrow -> !scene.staysAtCard(arrow))
            .map(Layout::edge)
            .toList();
    Map<String, Bounds> places =
        new Graph(List.copyOf(nodes.values()), edges, Graph.Flow.DOWN).places(sizes);
    Map<String, Point> corners = new HashMap<>();
    sizes.forEach(
        (id, size) ->
            corners.put(
                id,
                rounded(
                    places.get(id).x() - size.x() + MARGIN,
                    places.get(id).y() - size.y() + MARGIN / 2)));
    return new Layout(corners);
  }

  private static Graph.Node node(String id, List<Graph.Node> members) {
    return new Graph.Node(id, id, Style.outline(Tone.PLAIN), "", members);
  }

  private static Graph.Edge edge(Arrow arrow) {
    String label =
        arrow.captions().stream().map(Captions::text).collect(Collectors.joining("\n")).strip();
    return new Graph.Edge("", arrow.from(), arrow.to(), label, Style.outline(Tone.PLAIN), "");
  }

  private static Map<String, Bounds> footprints(Scene scene) {
    Map<String, Bounds> sizes = new LinkedHashMap<>();
    Figure.allOf(scene).forEach((id, figure) -> sizes.put(id, figure.footprint().grown(GAP / 4)));
    scene.placed().forEach(id -> sizes.putIfAbsent(id, Drawing.EMPTY_FRAME));
    return sizes;
  }

  public Layout with(String id, Point corner) {
    Map<String, Point> more = new HashMap<>(corners);
    more.put(id, rounded(Math.max(GAP, corner.x()), Math.max(GAP, corner.y())));
    return new Layout(more);
  }

  /** Moves some nodes together, but not past the top or the left edge of the canvas. */
  public Layout moved(Collection<String> ids, double dx, double dy) {
    Bounds extent =
        ids.stream()
            .map(corners::get)
            .map(Bounds::at)
            .reduce(Bounds::union)
            .orElse(Drawing.EMPTY_FRAME);
    double right = Math.max(dx, Math.min(0, GAP - extent.x()));
    double down = Math.max(dy, Math.min(0, GAP - extent.y()));
    Map<String, Point> moved = new HashMap<>(corners);
    ids.forEach(
        id -> moved.put(id, rounded(corners.get(id).x() + right, corners.get(id).y() + down)));
    return new Layout(moved);
  }

  /**
   * Extends the layout to all of a scene without moving what it has. If one id has gone and one has
   * come, that counts as a rename. Other new nodes get a free spot below a neighbour.
   *
   * @param before the ids of the scene that this layout was last used for
   */
  public Layout covering(Scene scene, Collection<String> before) {
    List<String> placed = scene.placed();
    List<String> added = placed.stream().filter(id -> !corners.containsKey(id)).toList();
    if (added.isEmpty()) {
      return this;
    }
    List<String> gone =
        before.stream().filter(id -> corners.containsKey(id) && !placed.contains(id)).toList();
    Map<String, Point> all = new HashMap<>(corners);
    if (added.size() == 1 && gone.size() == 1) {
      all.put(added.get(0), all.remove(gone.get(0)));
    } else if (added.size() == placed.size()) {
      all.putAll(automatic(scene).corners);
    } else {
      Map<String, Bounds> sizes = footprints(scene);
      added.forEach(id -> all.put(id, freeSpot(id, scene, sizes, all)));
    }
    return new Layout(all);
  }

  private static Point freeSpot(
      String id, Scene scene, Map<String, Bounds> sizes, Map<String, Point> known) {
    List<Bounds> taken =
        sizes.keySet().stream()
            .filter(known::containsKey)
            .map(each -> sizes.get(each).moved(known.get(each).x(), known.get(each).y()).grown(GAP))
            .toList();
    Point spot =
        scene.arrows().stream()
            .filter(arrow -> arrow.from().equals(id) || arrow.to().equals(id))
            .flatMap(arrow -> Stream.of(arrow.from(), arrow.to()))
            .filter(each -> known.containsKey(each) && sizes.containsKey(each))
            .map(known::get)
            .findFirst()
            .orElse(new Point(MARGIN, MARGIN));
    while (taken.stream().anyMatch(sizes.get(id).moved(spot.x(), spot.y())::overlaps)) {
      spot = spot.moved(0, GAP);
    }
    return spot;
  }

  private static Point rounded(double x, double y) {
    return new Point(Math.round(x), Math.round(y));
  }
}
