package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Arrow;
import myriad.diagram.proof.Scene.Caption;
import myriad.diagram.proof.Scene.Card;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.proof.Standing;

/**
 * The styling that proof graphs and diagrams share: a colour, a symbol and a word for each status.
 */
public final class Looks {
  private static final double TEXT_WIDTH = 225;
  private static final double TOOLTIP_WIDTH = 450;
  private static final int MOST_LINES = 4;
  private static final String ELISION = "… ";
  private static final List<Tone> URGENT_FIRST = List.of(Tone.BAD, Tone.CHANGED, Tone.UNKNOWN);

  private Looks() {}

  static Card card(
      Part part, String title, String text, boolean initial, Optional<DrawingStatus> verdict) {
    Style style =
        verdict
            .map(known -> Style.tinted(tone(known.standing())).with(stroke(known.standing())))
            .orElse(Style.outline(Tone.MUTED).with(Style.Fill.PAPER));
    String status = verdict.map(Looks::status).orElse("");
    List<String> lines = lines(text);
    String hidden = lines.stream().anyMatch(line -> line.startsWith(ELISION)) ? text : "";
    return new Card(part, title, lines, status, style, initial, tooltip(hidden, verdict));
  }

  /** Formulas of one diagram tend to start alike, so a long one keeps more of its end. */
  private static List<String> lines(String text) {
    List<String> lines = text.isEmpty() ? List.of() : Font.SMALL.wrap(text, TEXT_WIDTH);
    int size = lines.size();
    return size <= MOST_LINES
        ? lines
        : List.of(lines.get(0), ELISION + lines.get(size - 2), lines.get(size - 1));
  }

  public static String status(DrawingStatus verdict) {
    String sign =
        switch (verdict.standing()) {
          case PROVED -> "✓ ";
          case VIOLATED, FAILED -> "✗ ";
          case UNKNOWN -> "? ";
          case RUNNING, OUT_OF_DATE -> "… ";
        };
    return sign + verdict.word();
  }

  public static Tone tone(Standing standing) {
    return switch (standing) {
      case PROVED -> Tone.GOOD;
      case VIOLATED, FAILED -> Tone.BAD;
      case UNKNOWN -> Tone.UNKNOWN;
      case RUNNING, OUT_OF_DATE -> Tone.MUTED;
    };
  }

  static Style.Stroke stroke(Standing standing) {
    return tone(standing) == Tone.BAD ? Style.Stroke.BOLD : Style.Stroke.THIN;
  }

  static String tooltip(String text, Optional<DrawingStatus> verdict) {
    return Stream.concat(Stream.of(text), verdict.map(DrawingStatus::message).stream())
        .filter(paragraph -> !paragraph.isEmpty())
        .map(paragraph -> String.join("\n", Font.SMALL.wrap(paragraph, TOOLTIP_WIDTH)))
        .collect(Collectors.joining("\n\n"));
  }

  static Arrow offer(Part.Offer offer, String text, String tooltip) {
    Style style = Style.outline(Tone.CHANGED).with(Style.Stroke.DASHED);
    return arrow(offer.source(), offer.target(), new Caption(List.of(offer), text, style, tooltip));
  }

  static Arrow arrow(String source, String target, Caption caption) {
    return new Arrow(node(source), node(target), List.of(caption));
  }

  static String node(String name) {
    return new Part.Node(name).id();
  }

  /** Joins the arrows that have the same ends, with the most urgent caption first. */
  static List<Arrow> joined(List<Arrow> arrows) {
    Map<List<String>, List<Caption>> byEnds = new LinkedHashMap<>();
    for (Arrow arrow : arrows) {
      byEnds
          .computeIfAbsent(List.of(arrow.from(), arrow.to()), key -> new ArrayList<>())
          .addAll(arrow.captions());
    }
    byEnds.values().forEach(captions -> captions.sort(Comparator.comparingInt(Looks::urgency)));
    return byEnds.entrySet().stream()
        .map(each -> new Arrow(each.getKey().get(0), each.getKey().get(1), each.getValue()))
        .toList();
  }

  private static int urgency(Caption caption) {
    return Math.floorMod(URGENT_FIRST.indexOf(caption.style().tone()), URGENT_FIRST.size() + 1);
  }

  static String words(String... words) {
    return Stream.of(words).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
  }
}
