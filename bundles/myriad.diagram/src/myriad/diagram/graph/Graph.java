package myriad.diagram.graph;

import java.util.List;
import java.util.Map;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Style;

/** A graph to be laid out. Each node and edge becomes an element of the picture, under its id. */
public record Graph(List<Node> nodes, List<Edge> edges, Flow flow) {
  /** The direction of the layout. */
  public enum Flow {
    RIGHT,
    DOWN
  }

  /**
   * A box with text.
   *
   * @param label lines of text; the first is bold
   * @param members the nodes that are drawn inside this one
   */
  public record Node(String id, String label, Style style, String tooltip, List<Node> members) {
    public Node {
      members = List.copyOf(members);
    }

    public Node(String id, String label, Style style, String tooltip) {
      this(id, label, style, tooltip, List.of());
    }
  }

  /**
   * An arrow between the nodes with two ids, which may be the same.
   *
   * @param label lines of text, or empty for none
   */
  public record Edge(
      String id, String from, String to, String label, Style style, String tooltip) {}

  public Graph {
    nodes = List.copyOf(nodes);
    edges = List.copyOf(edges);
  }

  /** Lays the graph out. The same graph always gives the same picture. */
  public Picture picture() {
    return new LayeredLayout(this).picture();
  }

  /**
   * Lays out nodes that the caller draws itself, with room between them.
   *
   * @param sizes of the nodes without members, by id
   * @return the places of all nodes
   */
  public Map<String, Bounds> places(Map<String, Bounds> sizes) {
    return new LayeredLayout(this).places(sizes);
  }
}
