package myriad.sirius.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Captions;
import myriad.diagram.proof.Looks;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sketch;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;

/** Synchronises the EMF objects of one drawing with a scene, with as few changes as possible. */
final class Mirror {
  static final String TO_EACH = "to each: ";

  private static final String INITIAL = "●→ ";
  private static final int NOTICE_LENGTH = 120;

  /** Each caption is an arrow of its own, since Sirius gives an edge one editable label. */
  private record Line(String from, String to, Scene.Caption caption) {}

  private final EObject drawing;
  private final Sketch sketch;
  private final List<EObject> existing;
  private final Map<String, EObject> byPart = new HashMap<>();
  private final Multiset<String> keys = HashMultiset.create();

  private Mirror(EObject drawing, Sketch sketch) {
    this.drawing = drawing;
    this.sketch = sketch;
    this.existing = ImmutableList.copyOf(drawing.eAllContents());
  }

  /** Gives the root a drawing for each sketch. Of two with the same name, the first counts. */
  static void update(EObject root, Sheet sheet, Function<Sketch, Checks> checks, boolean readOnly) {
    List<EObject> drawings = new ArrayList<>();
    for (ModelClass kind : List.of(ModelClass.VERIFICATION_DIAGRAM, ModelClass.PROOF_GRAPH)) {
      List<String> names =
          sheet.sketches().stream()
              .filter(
                  sketch ->
                      sketch instanceof DiagramSketch == (kind == ModelClass.VERIFICATION_DIAGRAM))
              .map(Sketch::name)
              .distinct()
              .toList();
      drawings.addAll(ElementLookup.of(kind, names, Feature.CHILDREN.of(root)));
    }
    ECollections.setEList(Feature.CHILDREN.of(root), drawings);
    for (EObject drawing : drawings) {
      Sketch sketch = sheet.sketch(Feature.ID.of(drawing)).orElseThrow();
      new Mirror(drawing, sketch).show(checks.apply(sketch), readOnly);
    }
  }

  private void show(Checks checks, boolean readOnly) {
    Feature.NAME.set(drawing, sketch.name());
    Scene.View view =
        Objects.requireNonNullElse(Feature.VIEW.of(drawing), Scene.View.FIRST).of(sketch);
    Feature.VIEW.set(drawing, view);
    Scene scene = InvariantTexts.addedTo(Scene.of(sketch, checks, view), sketch);
    List<EObject> top = new ArrayList<>(List.of(notice(checks.whole(), readOnly)));
    top.addAll(cards(scene.cards()));
    for (EObject frame : frames(scene.frames())) {
      top.removeAll(Feature.CHILDREN.of(frame));
      top.add(frame);
    }
    top.addAll(arrows(scene.arrows()));
    ECollections.setEList(Feature.CHILDREN.of(drawing), top);
  }

  private EObject notice(DrawingStatus verdict, boolean readOnly) {
    EObject notice = roster(ModelClass.NOTICE, Stream.of("notice")).get(0);
    String words = readOnly ? verdict.message() : Looks.status(verdict) + "   " + verdict.message();
    String label = Ascii.truncate(words.strip(), NOTICE_LENGTH, " …");
    Tone tone = readOnly ? Tone.CHANGED : Looks.tone(verdict.standing());
    dress(notice, List.of(), label, Style.tinted(tone), verdict.message());
    return notice;
  }

  private List<EObject> cards(List<Scene.Card> cards) {
    List<EObject> items = roster(ModelClass.CARD, cards.stream().map(card -> key(card.part())));
    for (int i = 0; i < items.size(); i++) {
      Scene.Card card = cards.get(i);
      String label =
          ((card.initial() ? INITIAL : "") + card.title() + "   " + card.status()).strip();
      // A line to click on, for a node that has no formula yet.
      boolean blank = card.lines().isEmpty() && sketch instanceof DiagramSketch;
      dress(items.get(i), List.of(card.part()), label, card.style(), card.tooltip());
      Feature.BODY.set(items.get(i), blank ? "true" : String.join("\n", card.lines()));
      byPart.put(card.part().id(), items.get(i));
    }
    return items;
  }

  private List<EObject> frames(List<Scene.Frame> frames) {
    List<EObject> items = roster(ModelClass.FRAME, frames.stream().map(frame -> key(frame.part())));
    for (int i = 0; i < items.size(); i++) {
      Scene.Frame frame = frames.get(i);
      dress(items.get(i), List.of(frame.part()), frame.title(), frame.style(), frame.tooltip());
      ECollections.setEList(
          Feature.CHILDREN.of(items.get(i)), frame.members().stream().map(byPart::get).toList());
      byPart.put(frame.part().id(), items.get(i));
    }
    return items;
  }

  private List<EObject> arrows(List<Scene.Arrow> arrows) {
    List<Line> lines =
        arrows.stream()
            .flatMap(
                arrow ->
                    arrow.captions().stream()
                        .map(caption -> new Line(arrow.from(), arrow.to(), caption)))
            .sorted(Comparator.comparing(line -> line.caption.parts().get(0).id()))
            .toList();
    List<EObject> items =
        roster(
            ModelClass.ARROW,
            lines.stream()
                .map(
                    line ->
                        String.join(" ", line.from, line.to, key(line.caption.parts().get(0)))));
    for (int i = 0; i < items.size(); i++) {
      Scene.Caption caption = lines.get(i).caption;
      EObject source = byPart.get(lines.get(i).from);
      EObject target = byPart.get(lines.get(i).to);
      // Sirius would draw an arrow to a card's own frame across the card, so it becomes a loop.
      boolean inward = Feature.CHILDREN.of(target).contains(source);
      String label = (inward ? TO_EACH : "") + Captions.text(caption);
      dress(items.get(i), caption.parts(), label, caption.style(), caption.tooltip());
      Feature.SOURCE.set(items.get(i), source);
      Feature.TARGET.set(items.get(i), inward ? source : target);
    }
    return items;
  }

  private static void dress(
      EObject shape, List<Part> parts, String label, Style style, String tooltip) {
    Feature.PARTS.set(shape, parts);
    Feature.NAME.set(shape, label);
    Feature.STYLE.set(shape, style);
    Feature.TOOLTIP.set(shape, tooltip);
  }

  /** A key for a part that, unlike its index, is stable when other parts are added or removed. */
  private String key(Part part) {
    if (part instanceof Part.Edge edge) {
      DiagramSketch.Edge written = ((DiagramSketch) sketch).edges().get(edge.index());
      return (written.link().preserving() ? "pres " : "any ") + written.labels();
    }
    return part instanceof Part.Condition condition
        ? "condition " + ((DiagramSketch) sketch).conditions().get(condition.index()).ranks()
        : part.id();
  }

  private List<EObject> roster(ModelClass kind, Stream<String> wanted) {
    return ElementLookup.of(kind, wanted.map(this::id).toList(), existing);
  }

  /** Equal keys are numbered. An id has to be a URI fragment. */
  private String id(String key) {
    int earlier = keys.add(key, 1);
    return URLEncoder.encode(
        sketch.name() + " " + key + (earlier == 0 ? "" : " " + earlier), UTF_8);
  }
}
