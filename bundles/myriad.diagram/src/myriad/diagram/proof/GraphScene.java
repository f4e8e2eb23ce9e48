package myriad.diagram.proof;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Arrow;
import myriad.diagram.proof.Scene.Caption;
import myriad.diagram.proof.Scene.Card;
import myriad.diagram.proof.Scene.Frame;
import myriad.engine.system.Span;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.proof.Standing;

/** Builds the scene of a proof graph. Arrows lead from supports to their goals. */
record GraphScene(GraphSketch sketch, Checks checks, boolean bundled) {
  private static final int MOST_STATEMENTS = 3;

  Scene scene() {
    List<Arrow> arrows = new ArrayList<>(sketch.supports().stream().map(this::support).toList());
    Set<String> names =
        new LinkedHashSet<>(sketch.invariants().stream().map(GraphSketch.Invariant::name).toList());
    for (Part.Offer offer : checks.offers()) {
      names.add(offer.source());
      arrows.add(missing(offer));
    }
    List<Card> cards = names.stream().map(this::card).toList();
    List<Frame> cycles = cycles(cards, arrows);
    return new Scene(
        cards, cycles, Looks.joined(bundled ? Bundles.atCycles(arrows, cycles, cards) : arrows));
  }

  /**
   * A support that the proof uses but no rule names. A graph is optional, so in one without any
   * support it is not called missing.
   */
  private Arrow missing(Part.Offer offer) {
    String statements = shortened(offer.label());
    String tooltip =
        "The proof of %s uses %s at %s, where no rule names it."
            .formatted(offer.target(), offer.source(), offer.label());
    String wrapped = Looks.tooltip(tooltip, Optional.empty());
    return sketch.supports().isEmpty()
        ? Looks.arrow(
            offer.source(),
            offer.target(),
            new Caption(List.of(offer), "+ " + statements, Style.outline(Tone.MUTED), wrapped))
        : Looks.offer(offer, "+ missing " + statements, wrapped);
  }

  private Card card(String name) {
    Part part = new Part.Node(name);
    Optional<GraphSketch.Invariant> invariant = sketch.invariant(name);
    String note =
        invariant.map(it -> it.sequential() ? "one thread" : "").orElse("not in the graph");
    Card card = Looks.card(part, name, note, false, checks.at(part));
    String claim = invariant.flatMap(GraphSketch.Invariant::declaration).map(Span::text).orElse("");
    String tooltip = Looks.tooltip(Ascii.truncate(claim, 800, " …"), checks.at(part));
    return new Card(part, name, card.lines(), card.status(), card.style(), false, tooltip);
  }

  private Arrow support(GraphSketch.Support support) {
    Part part = new Part.Support(support.goal(), support.name());
    Optional<DrawingStatus> verdict = checks.at(part);
    String text =
        Looks.words(verdict.map(DrawingStatus::word).orElse(""), shortened(support.statements()));
    Style style = verdict.map(known -> style(known.standing())).orElse(Style.outline(Tone.MUTED));
    String tooltip =
        support.name() + " supports " + support.goal() + " at: " + support.statements();
    return Looks.arrow(
        support.name(),
        support.goal(),
        new Caption(List.of(part), text, style, Looks.tooltip(tooltip, verdict)));
  }

  private static Style style(Standing standing) {
    return standing == Standing.UNKNOWN
        ? Style.outline(Tone.MUTED).with(Style.Stroke.DASHED)
        : Style.outline(Looks.tone(standing)).with(Looks.stroke(standing));
  }

  private static String shortened(String statements) {
    List<String> all = List.of(statements.split(", "));
    return all.size() <= MOST_STATEMENTS
        ? statements
        : String.join(", ", all.subList(0, MOST_STATEMENTS - 1)) + ", …";
  }

  /** The strongly connected components: invariants that support each other are proved together. */
  private static List<Frame> cycles(List<Card> cards, List<Arrow> arrows) {
    MutableGraph<String> leans = GraphBuilder.directed().allowsSelfLoops(true).build();
    cards.forEach(card -> leans.addNode(card.part().id()));
    arrows.forEach(arrow -> leans.putEdge(arrow.from(), arrow.to()));
    Map<String, Set<String>> reach =
        Maps.toMap(leans.nodes(), node -> Graphs.reachableNodes(leans, node));
    List<List<String>> groups =
        leans.nodes().stream()
            .map(
                node ->
                    leans.nodes().stream()
                        .filter(it -> reach.get(node).contains(it) && reach.get(it).contains(node))
                        .toList())
            .filter(group -> group.size() > 1)
            .distinct()
            .toList();
    return IntStream.range(0, groups.size())
        .mapToObj(
            i ->
                new Frame(
                    new Part.Box("cycle" + (i + 1)),
                    "cycle",
                    groups.get(i),
                    Style.tinted(Tone.FAINT),
                    "These invariants support each other, and are proved together."))
        .toList();
  }
}
