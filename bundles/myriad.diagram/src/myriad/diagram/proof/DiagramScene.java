package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Arrow;
import myriad.diagram.proof.Scene.Caption;
import myriad.diagram.proof.Scene.Card;
import myriad.diagram.proof.Scene.Frame;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Part;

/**
 * Builds the scene of a verification diagram. Red and green are for results, so acceptance marks
 * have other colours.
 */
record DiagramScene(DiagramSketch sketch, Checks checks, Scene.View view) {
  Scene scene() {
    List<Card> cards = new ArrayList<>();
    List<Arrow> arrows = new ArrayList<>();
    for (DiagramSketch.Node node : sketch.nodes()) {
      Part part = new Part.Node(node.name());
      if (sketch.node(node.name()).orElseThrow() == node) {
        cards.add(Looks.card(part, node.name(), node.formula(), node.initial(), checks.at(part)));
        idleLoop(node).ifPresent(arrows::add);
      }
    }
    IntStream.range(0, sketch.conditions().size()).forEach(i -> cards.add(condition(i)));
    IntStream.range(0, sketch.edges().size()).forEach(i -> edge(i).ifPresent(arrows::add));
    for (Part.Offer offer : checks.offers()) {
      arrows.add(
          Looks.offer(
              offer,
              Looks.words("+ missing edge", offer.label()),
              "This edge would take the step."));
    }
    List<Frame> frames =
        sketch.boxes().stream()
            .filter(box -> sketch.box(box.name()).orElseThrow() == box)
            .map(this::frame)
            .toList();
    return new Scene(
        cards, frames, Looks.joined(view.bundled() ? Bundles.atBoxes(arrows, frames) : arrows));
  }

  private Card condition(int index) {
    DiagramSketch.Condition condition = sketch.conditions().get(index);
    Part part = new Part.Condition(index);
    boolean chosen = index == view.condition() && sketch.conditions().size() > 1;
    String title = Looks.words("«acceptance»", condition.name(), chosen ? "(shown)" : "");
    String ranks = condition.ranks().isEmpty() ? "no ranks" : "ranks: " + condition.ranks();
    return Looks.card(part, title, ranks, false, checks.at(part));
  }

  private Frame frame(DiagramSketch.Box box) {
    Part part = new Part.Box(box.name());
    List<String> members =
        box.members().stream()
            .distinct()
            .filter(
                name -> sketch.node(name).isPresent() && sketch.boxOf(name).orElseThrow() == box)
            .map(Looks::node)
            .toList();
    Optional<DrawingStatus> verdict = checks.at(part);
    return new Frame(
        part,
        Looks.words(
            box.name() + "[" + box.parameter() + "]", verdict.map(Looks::status).orElse("")),
        members,
        verdict.isPresent() ? Style.outline(Tone.BAD) : Style.tinted(Tone.FAINT),
        Looks.tooltip("One copy of these nodes for each thread " + box.parameter(), verdict));
  }

  /** A node's implicit self-loop is drawn only if it is marked, fails, or is on the lasso. */
  private Optional<Arrow> idleLoop(DiagramSketch.Node node) {
    Part part = new Part.Node(node.name());
    AcceptanceMark mark =
        view.condition() < node.idleMarks().size()
            ? node.idleMarks().get(view.condition())
            : AcceptanceMark.NONE;
    Optional<DrawingStatus> failed =
        checks
            .at(part)
            .filter(
                it ->
                    it.failure()
                        .flatMap(Failure::flaw)
                        .filter(Flaw.Acceptance.class::isInstance)
                        .isPresent());
    if (mark == AcceptanceMark.NONE && !checks.lasso().containsKey(part) && failed.isEmpty()) {
      return Optional.empty();
    }
    Caption caption = caption(part, "idle", mark, failed, "The loop that every node has");
    return Optional.of(Looks.arrow(node.name(), node.name(), caption));
  }

  private Optional<Arrow> edge(int index) {
    DiagramSketch.Edge edge = sketch.edges().get(index);
    DiagramSketch.Link link = edge.link();
    if (sketch.node(link.source()).isEmpty() || sketch.node(link.target()).isEmpty()) {
      return Optional.empty();
    }
    Part part = new Part.Edge(index);
    String kind =
        link.preserving() ? "pres" : sketch.inOneBox(link.source(), link.target()) ? "any" : "";
    Caption caption =
        caption(
            part,
            Looks.words(edge.labels(), kind),
            edge.mark(view.condition()),
            checks.at(part),
            edge.span().text());
    return Optional.of(Looks.arrow(link.source(), link.target(), caption));
  }

  private Caption caption(
      Part part,
      String label,
      AcceptanceMark mark,
      Optional<DrawingStatus> verdict,
      String tooltip) {
    Optional<String> onLasso = Optional.ofNullable(checks.lasso().get(part));
    Style style =
        verdict
            .map(
                known ->
                    Style.outline(Looks.tone(known.standing()))
                        .with(Looks.stroke(known.standing())))
            .or(() -> onLasso.map(place -> Style.outline(Tone.CHANGED).with(Style.Stroke.BOLD)))
            .orElse(Style.outline(tone(mark)));
    String text =
        Looks.words(
            label,
            mark.word(),
            verdict.map(Looks::status).orElse(""),
            onLasso.map(place -> "(" + place + ")").orElse(""));
    return new Caption(List.of(part), text, style, Looks.tooltip(tooltip, verdict));
  }

  private static Tone tone(AcceptanceMark mark) {
    return switch (mark) {
      case NONE -> Tone.MUTED;
      case GOOD -> Tone.BLUE;
      case BAD -> Tone.PURPLE;
    };
  }
}
