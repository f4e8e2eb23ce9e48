package myriad.lang.ide.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Acceptance;
import myriad.lang.model.Diagram;
import myriad.lang.model.Edge;
import myriad.lang.model.EdgeMark;
import myriad.lang.model.EdgeReference;
import myriad.lang.model.EdgeSet;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.source.Spans;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Edits the marks that make edges good or bad. A condition that lists its edges keeps that style,
 * but a list cannot tell parallel edges apart, so those that differ get inline marks.
 */
record MarkEdits(Draft draft) {
  /** For each edge, its mark under each condition. */
  List<List<AcceptanceMark>> all() {
    return draft.sketch().edges().stream().map(DiagramSketch.Edge::marks).toList();
  }

  void set(int edge, int condition, AcceptanceMark mark) {
    Link link = Refusal.at(draft.sketch().edges(), edge, "edge").link();
    if (mark == AcceptanceMark.NONE && draft.diagram().getAcceptances().isEmpty()) {
      return;
    }
    new ConditionEdits(draft).require(condition);
    List<List<AcceptanceMark>> wanted = new ArrayList<>(all());
    wanted.set(edge, new ArrayList<>(wanted.get(edge)));
    wanted.get(edge).set(condition, mark);
    settle(link::equals, wanted);
  }

  /**
   * Gives the edges with some links the wanted marks, and drops the list entries of deleted edges.
   */
  void settle(Predicate<Link> touched, List<List<AcceptanceMark>> wanted) {
    for (int each = 0; each < draft.diagram().getAcceptances().size(); each++) {
      int condition = each;
      List<AcceptanceMark> marks = wanted.stream().map(ofEdge -> ofEdge.get(condition)).toList();
      draft.step(rewrite -> eraseWrong(rewrite, touched, condition, marks));
      List<DiagramSketch.Edge> edges = draft.sketch().edges();
      for (int edge = 0; edge < edges.size(); edge++) {
        if (edges.get(edge).mark(condition) != marks.get(edge)
            && all().get(edge).get(condition) != marks.get(edge)) {
          add(edge, condition, marks);
        }
      }
    }
  }

  /**
   * Updates the entries for the implicit self-loops of moved nodes, which are {@code pres} in a box
   * and {@code any} outside.
   */
  void followIdleLoops(List<String> moved) {
    List<List<AcceptanceMark>> before = all();
    DiagramSketch sketch = draft.sketch();
    draft.step(
        rewrite -> {
          for (EdgeReference entry :
              EcoreUtil2.getAllContentsOfType(draft.diagram(), EdgeReference.class)) {
            String node = entry.getSource();
            Link link = DiagramReader.link(entry);
            if (moved.contains(node)
                && node.equals(entry.getTarget())
                && sketch.edges().stream().noneMatch(edge -> edge.link().equals(link))) {
              String kind = kind(sketch.boxOf(node).isPresent());
              rewrite.rename(entry, Literals.EDGE_REFERENCE__KIND, entry.getKind(), kind);
            }
          }
        });
    // An entry may now name a loop that is written, which keeps the marks that it had.
    List<Link> written = sketch.edges().stream().map(DiagramSketch.Edge::link).toList();
    settle(link -> written.contains(link) && moved.stream().anyMatch(link::touches), before);
  }

  private void eraseWrong(
      Rewrite rewrite, Predicate<Link> touched, int index, List<AcceptanceMark> wanted) {
    Diagram diagram = draft.diagram();
    Acceptance condition = diagram.getAcceptances().get(index);
    for (AcceptanceMark mark : List.of(AcceptanceMark.BAD, AcceptanceMark.GOOD)) {
      Optional.ofNullable(DiagramReader.list(condition, mark))
          .ifPresent(
              list ->
                  eraseEntries(
                      rewrite, list, link -> touched.test(link) && !allWant(link, mark, wanted)));
    }
    for (int i = 0; i < wanted.size(); i++) {
      Edge edge = diagram.getEdges().get(i);
      for (EdgeMark mark : new DiagramReader(diagram).marksOn(edge, condition)) {
        if (touched.test(DiagramReader.link(edge)) && DiagramReader.mark(mark) != wanted.get(i)) {
          rewrite.erase(Rewrite.region(mark));
        }
      }
    }
  }

  private static void eraseEntries(Rewrite rewrite, EdgeSet list, Predicate<Link> doomed) {
    Predicate<EdgeReference> isDoomed = entry -> doomed.test(DiagramReader.link(entry));
    if (!list.getEdges().isEmpty() && list.getEdges().stream().allMatch(isDoomed)) {
      // A comma may end the list, but must not be all that is left of it.
      Region braces = Rewrite.region(list);
      rewrite.erase(new Region(braces.start() + 1, braces.end() - 1));
    } else {
      rewrite.eraseElements(list.getEdges(), isDoomed);
    }
  }

  /** Whether there are edges with a link, and all of them want a mark. */
  private boolean allWant(Link link, AcceptanceMark mark, List<AcceptanceMark> wanted) {
    List<Edge> edges = draft.diagram().getEdges();
    return IntStream.range(0, edges.size())
        .filter(i -> DiagramReader.link(edges.get(i)).equals(link))
        .mapToObj(wanted::get)
        .collect(Collectors.toSet())
        .equals(Set.of(mark));
  }

  private void add(int edge, int condition, List<AcceptanceMark> wanted) {
    AcceptanceMark mark = wanted.get(edge);
    Link link = DiagramReader.link(draft.diagram().getEdges().get(edge));
    EdgeSet list = DiagramReader.list(draft.diagram().getAcceptances().get(condition), mark);
    if (list != null && allWant(link, mark, wanted)) {
      String entry = "(%s,%s,%s)".formatted(link.source(), link.target(), kind(link.preserving()));
      draft.step(
          rewrite ->
              rewrite.addItem(
                  Region.of(Spans.firstToken(list)), Rewrite.regions(list.getEdges()), ",", entry));
    } else {
      boolean several = draft.diagram().getAcceptances().size() > 1;
      String owner = several ? "(" + new ConditionEdits(draft).named(condition) + ")" : "";
      int semicolon = Rewrite.region(draft.diagram().getEdges().get(edge)).end() - 1;
      draft.step(
          rewrite ->
              rewrite.insert(rewrite.tokenBefore(semicolon).end(), " " + mark.word() + owner));
    }
  }

  private static String kind(boolean preserving) {
    return preserving ? "pres" : "any";
  }
}
