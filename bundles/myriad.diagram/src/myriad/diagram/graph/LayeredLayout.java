package myriad.diagram.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.options.SizeConstraint;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays out a graph with ELK's layered algorithm, and turns the result into shapes. */
final class LayeredLayout {
  private static final double PADDING = 10;
  private static final double RADIUS = 8;

  static {
    // ELK's service loader does not see across bundles.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private final Graph graph;
  private final ElkNode root = ElkGraphUtil.createGraph();
  private final Map<String, ElkNode> nodes = new HashMap<>();

  LayeredLayout(Graph graph) {
    this.graph = graph;
  }

  Picture picture() {
    configure(root);
    graph.nodes().forEach(node -> add(node, root));
    Map<ElkEdge, Graph.Edge> edges = new LinkedHashMap<>();
    graph.edges().forEach(edge -> edges.put(add(edge), edge));
    new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor());

    List<Shape> shapes = new ArrayList<>();
    graph.nodes().forEach(node -> shapes.add(draw(node)));
    edges.forEach((placed, edge) -> shapes.add(draw(edge, placed)));
    return Picture.of(shapes);
  }

  Map<String, Bounds> places(Map<String, Bounds> sizes) {
    configure(root);
    // Cycle breaking starts at the first node, so back edges point to that.
    root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    root.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.LINEAR_SEGMENTS);
    graph.nodes().forEach(node -> add(node, root));
    sizes.forEach((id, size) -> nodes.get(id).setDimensions(size.width(), size.height()));
    graph.edges().forEach(this::add);
    new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor());
    Map<String, Bounds> places = new HashMap<>();
    nodes.forEach((id, placed) -> places.put(id, bounds(placed)));
    return places;
  }

  private static Bounds bounds(ElkNode placed) {
    Point at = absolute(new KVector(), placed);
    return new Bounds(at.x(), at.y(), placed.getWidth(), placed.getHeight());
  }

  private void configure(ElkNode parent) {
    parent.setProperty(
        CoreOptions.DIRECTION, graph.flow() == Graph.Flow.RIGHT ? Direction.RIGHT : Direction.DOWN);
    if (graph.nodes().stream().anyMatch(node -> !node.members().isEmpty())) {
      parent.setProperty(CoreOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
    }
    parent.setProperty(CoreOptions.SPACING_NODE_NODE, 28.0);
    parent.setProperty(CoreOptions.SPACING_NODE_SELF_LOOP, 18.0);
    parent.setProperty(CoreOptions.SPACING_EDGE_LABEL, 4.0);
    parent.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 30.0);
    parent.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 18.0);
  }

  private void add(Graph.Node node, ElkNode parent) {
    ElkNode placed = ElkGraphUtil.createNode(parent);
    nodes.put(node.id(), placed);
    Bounds label = Bounds.around(lines(node)).grown(PADDING);
    placed.setDimensions(label.width(), label.height());
    if (!node.members().isEmpty()) {
      configure(placed);
      placed.setProperty(
          CoreOptions.PADDING,
          new ElkPadding(label.height(), 2 * PADDING, 2 * PADDING, 2 * PADDING));
      placed.setProperty(CoreOptions.NODE_SIZE_CONSTRAINTS, SizeConstraint.minimumSize());
      // ELK reads this size before it transposes a graph that flows downwards.
      placed.setProperty(
          CoreOptions.NODE_SIZE_MINIMUM,
          graph.flow() == Graph.Flow.RIGHT
              ? new KVector(label.width(), 0)
              : new KVector(0, label.width()));
      node.members().forEach(member -> add(member, placed));
    }
  }

  private ElkEdge add(Graph.Edge edge) {
    ElkEdge placed = ElkGraphUtil.createSimpleEdge(nodes.get(edge.from()), nodes.get(edge.to()));
    if (!edge.label().isEmpty()) {
      Bounds label = Bounds.around(lines(edge));
      ElkGraphUtil.createLabel(edge.label(), placed).setDimensions(label.width(), label.height());
    }
    return placed;
  }

  private Shape draw(Graph.Node node) {
    Bounds at = bounds(nodes.get(node.id()));
    List<Shape> parts = new ArrayList<>();
    parts.add(new Shape.Box(at, RADIUS, node.style()));
    parts.addAll(Shape.moved(lines(node), at.x() + PADDING, at.y() + PADDING));
    node.members().forEach(member -> parts.add(draw(member)));
    return new Shape.Element(node.id(), node.tooltip(), parts);
  }

  private static Shape draw(Graph.Edge edge, ElkEdge placed) {
    ElkNode parent = placed.getContainingNode();
    List<Point> points =
        ElkUtil.createVectorChain(placed.getSections().get(0)).stream()
            .map(point -> absolute(point, parent))
            .toList();
    List<Shape> parts = new ArrayList<>(List.of(new Shape.Line(points, edge.style(), true)));
    for (ElkLabel label : placed.getLabels()) {
      Point at = absolute(new KVector(label.getX(), label.getY()), parent);
      parts.addAll(Shape.moved(lines(edge), at.x(), at.y()));
    }
    return new Shape.Element(edge.id(), edge.tooltip(), parts);
  }

  private static Point absolute(KVector point, ElkNode parent) {
    KVector moved = ElkUtil.toAbsolute(point, parent);
    return new Point(moved.x, moved.y);
  }

  private static List<Shape> lines(Graph.Node node) {
    Tone tone = node.style().fill() == Style.Fill.SOLID ? Tone.PAPER : Tone.PLAIN;
    List<Shape> lines =
        new ArrayList<>(Shape.Text.lines(node.label().lines().limit(1).toList(), Font.BOLD, tone));
    List<Shape> rest = Shape.Text.lines(node.label().lines().skip(1).toList(), Font.NORMAL, tone);
    lines.addAll(Shape.moved(rest, 0, Font.BOLD.height()));
    return lines;
  }

  private static List<Shape> lines(Graph.Edge edge) {
    return Shape.Text.lines(edge.label().lines().toList(), Font.SMALL, edge.style().tone());
  }
}
