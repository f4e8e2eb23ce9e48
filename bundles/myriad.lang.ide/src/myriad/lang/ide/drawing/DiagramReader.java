package myriad.lang.ide.drawing;

import com.google.common.base.Strings;
import java.util.List;
import java.util.stream.Collectors;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.model.Acceptance;
import myriad.lang.model.Box;
import myriad.lang.model.Diagram;
import myriad.lang.model.Edge;
import myriad.lang.model.EdgeMark;
import myriad.lang.model.EdgeReference;
import myriad.lang.model.EdgeSet;
import myriad.lang.model.Node;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/** Reads the sketch of a diagram from its model. */
record DiagramReader(Diagram diagram) {
  DiagramSketch sketch() {
    return new DiagramSketch(
        Strings.nullToEmpty(diagram.getName()),
        Spans.of(diagram),
        diagram.getNodes().stream().map(this::node).toList(),
        diagram.getBoxes().stream().map(DiagramReader::box).toList(),
        diagram.getEdges().stream().map(this::edge).toList(),
        diagram.getAcceptances().stream().map(DiagramReader::condition).toList());
  }

  static Link link(Edge edge) {
    return new Link(edge.getSource(), edge.getTarget(), edge.isPreserving());
  }

  static Link link(EdgeReference reference) {
    return new Link(
        reference.getSource(), reference.getTarget(), "pres".equals(reference.getKind()));
  }

  /** The list of a condition for a mark, or null if it has none. */
  static EdgeSet list(Acceptance condition, AcceptanceMark mark) {
    return mark == AcceptanceMark.BAD ? condition.getBad() : condition.getGood();
  }

  static AcceptanceMark mark(EdgeMark mark) {
    return mark.isBad() ? AcceptanceMark.BAD : AcceptanceMark.GOOD;
  }

  /** The marks after an edge that belong to a condition. */
  List<EdgeMark> marksOn(Edge edge, Acceptance condition) {
    return edge.getMarks().stream()
        .filter(
            mark ->
                mark.getAcceptance() == null
                    ? diagram.getAcceptances().size() == 1
                    : mark.getAcceptance().equals(condition.getName()))
        .toList();
  }

  private DiagramSketch.Node node(Node node) {
    String name = node.getName();
    boolean boxed = diagram.getBoxes().stream().anyMatch(box -> box.getMembers().contains(name));
    Link loop = new Link(name, name, boxed);
    boolean written = diagram.getEdges().stream().anyMatch(edge -> link(edge).equals(loop));
    return new DiagramSketch.Node(
        name,
        node.getFormula() == null ? "" : Spans.of(node.getFormula()).text(),
        diagram.getInitial().contains(name),
        diagram.getAcceptances().stream()
            .map(condition -> written ? AcceptanceMark.NONE : strongest(condition, loop, List.of()))
            .toList(),
        Spans.of(node));
  }

  private static DiagramSketch.Box box(Box box) {
    return new DiagramSketch.Box(
        box.getName(), box.getParameter(), List.copyOf(box.getMembers()), Spans.of(box));
  }

  private DiagramSketch.Edge edge(Edge edge) {
    List<AcceptanceMark> marks =
        diagram.getAcceptances().stream()
            .map(condition -> strongest(condition, link(edge), marksOn(edge, condition)))
            .toList();
    return new DiagramSketch.Edge(link(edge), joined(edge.getMoves(), ", "), marks, Spans.of(edge));
  }

  /** An edge that is both good and bad is bad. */
  private static AcceptanceMark strongest(Acceptance condition, Link link, List<EdgeMark> written) {
    for (AcceptanceMark mark : List.of(AcceptanceMark.BAD, AcceptanceMark.GOOD)) {
      EdgeSet list = list(condition, mark);
      if (written.stream().anyMatch(each -> mark(each) == mark)
          || list != null && list.getEdges().stream().anyMatch(each -> link(each).equals(link))) {
        return mark;
      }
    }
    return AcceptanceMark.NONE;
  }

  private static DiagramSketch.Condition condition(Acceptance condition) {
    return new DiagramSketch.Condition(
        Strings.nullToEmpty(condition.getName()),
        joined(condition.getRanks(), "; "),
        Spans.of(condition));
  }

  private static String joined(List<? extends EObject> elements, String separator) {
    return elements.stream()
        .map(each -> Spans.of(each).text())
        .collect(Collectors.joining(separator));
  }
}
