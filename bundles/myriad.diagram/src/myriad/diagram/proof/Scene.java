package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Style;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sketch;

/**
 * The view model of a drawing: its nodes, containers and edges, without positions. Cards and frames
 * are identified by the ids of their parts.
 */
public record Scene(List<Card> cards, List<Frame> frames, List<Arrow> arrows) {
  /**
   * A node: a box with a title.
   *
   * @param status a symbol and a word, or empty
   */
  public record Card(
      Part part,
      String title,
      List<String> lines,
      String status,
      Style style,
      boolean initial,
      String tooltip) {}

  /** A container: a border around cards. */
  public record Frame(Part part, String title, List<String> members, Style style, String tooltip) {}

  /** The edges between two cards or frames, drawn as one. The first caption gives the style. */
  public record Arrow(String from, String to, List<Caption> captions) {
    List<Part> parts() {
      return captions.stream().flatMap(caption -> caption.parts().stream()).toList();
    }
  }

  /** The label of one edge at an arrow, or of several edges with the same text. */
  public record Caption(List<Part> parts, String text, Style style, String tooltip) {}

  /**
   * The display options of a diagram.
   *
   * @param condition the acceptance condition whose marks are shown
   * @param bundled whether edges between the nodes of a frame and one other node may become one
   */
  public record View(int condition, boolean bundled) {
    public static final View FIRST = new View(0, true);

    /** The chosen condition may have gone from the text. */
    public View of(Sketch sketch) {
      return sketch.places().containsKey(new Part.Condition(condition))
          ? this
          : new View(0, bundled);
    }
  }

  public static Scene of(Sketch sketch, Checks checks, View view) {
    return sketch instanceof DiagramSketch diagram
        ? new DiagramScene(diagram, checks, view).scene()
        : new GraphScene((GraphSketch) sketch, checks, view.bundled()).scene();
  }

  /** The scene in its automatic layout. */
  public Picture picture() {
    return Picture.of(Drawing.of(this, Layout.automatic(this)).picture().shapes());
  }

  /**
   * The ids of the shapes that have a position of their own. A frame with members follows those.
   */
  public List<String> placed() {
    Stream<Part> empty =
        frames.stream().filter(frame -> frame.members().isEmpty()).map(Frame::part);
    return Stream.concat(cards.stream().map(Card::part), empty).map(Part::id).toList();
  }

  /** The ids of what moves when a part is dragged. */
  public List<String> carriedBy(Part part) {
    Stream<String> members =
        frames.stream()
            .filter(frame -> frame.part().equals(part))
            .flatMap(frame -> frame.members().stream());
    return Stream.concat(members, placed().stream().filter(part.id()::equals)).toList();
  }

  /** A preview of the scene with a card moved into another frame, or into none. */
  public Scene moving(Part card, Optional<Part> into) {
    List<Frame> changed = new ArrayList<>();
    for (Frame frame : frames) {
      List<String> members = new ArrayList<>(frame.members());
      members.remove(card.id());
      into.filter(frame.part()::equals).ifPresent(same -> members.add(card.id()));
      changed.add(new Frame(frame.part(), frame.title(), members, frame.style(), frame.tooltip()));
    }
    return new Scene(cards, changed, arrows);
  }

  /** Equal for two scenes that automatic layout would arrange alike. */
  public List<Object> structure() {
    return List.of(
        placed(),
        frames.stream().map(Frame::members).toList(),
        arrows.stream().map(arrow -> List.of(arrow.from, arrow.to)).collect(Collectors.toSet()));
  }

  /** Whether an arrow leads from a card to itself, or to its own frame. */
  boolean staysAtCard(Arrow arrow) {
    return arrow.from.equals(arrow.to)
        || frames.stream()
            .anyMatch(
                frame -> frame.part.id().equals(arrow.to) && frame.members.contains(arrow.from));
  }
}
