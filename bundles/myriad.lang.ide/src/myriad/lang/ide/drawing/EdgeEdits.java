package myriad.lang.ide.drawing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Edge;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.source.Spans;

/** The operations on the edges of a diagram. */
record EdgeEdits(Draft draft) {
  void add(Link link, String labels) {
    requirePossible(link);
    String moves = Draft.enclosed(labels);
    Refusal.unless(!draft.sketch().hasEdge(link, moves), "The diagram has that edge already.");
    String arrow =
        link.source() + " -" + (moves.isEmpty() ? "" : "{" + moves + "}") + "-> " + link.target();
    String edge = (link.preserving() ? "[" + arrow + "]" : arrow) + ";";
    new Sections(draft)
        .change(
            Sections.EDGES,
            (rewrite, heading) ->
                rewrite.addLine(heading, Rewrite.regions(draft.diagram().getEdges()), "", edge));
  }

  void remove(int index) {
    Edge edge = edge(index);
    remove(edge::equals, DiagramReader.link(edge)::equals);
  }

  void removeAt(String node) {
    remove(edge -> DiagramReader.link(edge).touches(node), link -> link.touches(node));
  }

  private void remove(Predicate<Edge> doomed, Predicate<Link> touched) {
    List<Edge> edges = draft.diagram().getEdges();
    List<List<AcceptanceMark>> marks = new MarkEdits(draft).all();
    List<List<AcceptanceMark>> left =
        IntStream.range(0, edges.size())
            .filter(i -> !doomed.test(edges.get(i)))
            .mapToObj(marks::get)
            .toList();
    draft.step(
        rewrite -> edges.stream().filter(doomed).map(Rewrite::region).forEach(rewrite::erase));
    new MarkEdits(draft).settle(touched, left);
  }

  void reconnect(int index, String source, String target) {
    boolean preserving = edge(index).isPreserving() && draft.sketch().inOneBox(source, target);
    relink(index, new Link(source, target, preserving));
  }

  void setPreserving(int index, boolean preserving) {
    relink(index, new Link(edge(index).getSource(), edge(index).getTarget(), preserving));
  }

  /** Takes the brackets off the edges at some nodes that no longer stay in one box. */
  void fitBoxes(List<String> moved) {
    DiagramSketch sketch = draft.sketch();
    Map<Edge, Link> changed = new HashMap<>();
    for (Edge edge : draft.diagram().getEdges()) {
      if (edge.isPreserving()
          && moved.stream().anyMatch(DiagramReader.link(edge)::touches)
          && !sketch.inOneBox(edge.getSource(), edge.getTarget())) {
        changed.put(edge, new Link(edge.getSource(), edge.getTarget(), false));
      }
    }
    relink(changed);
    new MarkEdits(draft).followIdleLoops(moved);
  }

  private void relink(int index, Link link) {
    requirePossible(link);
    relink(Map.of(edge(index), link));
  }

  private void relink(Map<Edge, Link> changed) {
    List<List<AcceptanceMark>> marks = new MarkEdits(draft).all();
    Set<Link> touched = new HashSet<>(changed.values());
    changed.keySet().forEach(edge -> touched.add(DiagramReader.link(edge)));
    draft.step(rewrite -> changed.forEach((edge, link) -> write(rewrite, edge, link)));
    new MarkEdits(draft).settle(touched::contains, marks);
  }

  private static void write(Rewrite rewrite, Edge edge, Link link) {
    Region source = Region.of(Spans.of(edge, Literals.EDGE__SOURCE));
    Region target = Region.of(Spans.of(edge, Literals.EDGE__TARGET));
    if (link.preserving() && !edge.isPreserving()) {
      rewrite.insert(source.start(), "[");
      rewrite.insert(target.end(), "]");
    } else if (!link.preserving() && edge.isPreserving()) {
      rewrite.erase(rewrite.tokenBefore(source.start()));
      rewrite.erase(rewrite.tokenFrom(target.end()));
    }
    rewrite.replace(source, link.source());
    rewrite.replace(target, link.target());
  }

  void setLabels(int index, String labels) {
    String moves = Draft.enclosed(labels);
    Edge edge = edge(index);
    // The sketch normalises the spacing of a list, so it may differ from the text.
    if (moves.equals(draft.sketch().edges().get(index).labels())) {
      return;
    }
    draft.step(
        rewrite -> {
          if (edge.getMoves().isEmpty()) {
            Region dash = rewrite.find(Rewrite.region(edge), "-").orElseThrow();
            rewrite.insert(dash.end(), moves.isEmpty() ? "" : "{" + moves + "}");
          } else if (moves.isEmpty()) {
            rewrite.eraseWith(1, Rewrite.across(Rewrite.regions(edge.getMoves())), 1);
          } else {
            rewrite.reword(Rewrite.across(Rewrite.regions(edge.getMoves())), moves);
          }
        });
  }

  private void requirePossible(Link link) {
    new NodeEdits(draft).node(link.source());
    new NodeEdits(draft).node(link.target());
    Refusal.unless(
        !link.preserving() || draft.sketch().inOneBox(link.source(), link.target()),
        "Only an edge with both its ends in one box can keep the box's thread.");
  }

  private Edge edge(int index) {
    return Refusal.at(draft.diagram().getEdges(), index, "edge");
  }
}
