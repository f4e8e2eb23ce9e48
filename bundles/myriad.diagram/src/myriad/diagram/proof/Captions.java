package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Tone;
import myriad.diagram.proof.Scene.Caption;
import myriad.lang.ide.drawing.Part;

/** The labels of edges. */
public final class Captions {
  private static final double PADDING = 3;

  private Captions() {}

  /** The label of a bundle includes its number of edges. */
  public static String text(Caption caption) {
    return Looks.words(
        caption.text(), caption.parts().size() > 1 ? "×" + caption.parts().size() : "");
  }

  /** Lines below each other from the origin. Each covers the arrows that pass behind it. */
  static List<Shape> of(List<Caption> captions, String prefix, boolean centred) {
    List<Shape> lines = new ArrayList<>();
    for (Caption caption : captions) {
      String text = Looks.words(prefix, text(caption));
      if (text.isEmpty() && captions.size() == 1) {
        continue;
      }
      Shape.Text words =
          new Shape.Text(
              new Point(PADDING, 0),
              text.isEmpty() ? "no label" : text,
              Font.SMALL,
              caption.style().tone());
      Bounds room = new Bounds(0, 0, words.bounds().width() + 2 * PADDING, Font.SMALL.height());
      Style ground =
          caption.parts().get(0) instanceof Part.Offer
              ? Style.tinted(caption.style().tone())
              : new Style(Tone.PAPER, Style.Fill.PAPER, Style.Stroke.NONE);
      Shape line =
          new Shape.Element(
              id(caption.parts()),
              caption.tooltip(),
              List.of(new Shape.Box(room, 5, ground), words));
      lines.add(line.moved(centred ? -room.width() / 2 : 0, lines.size() * (room.height() + 1)));
    }
    return lines;
  }

  /** The id of an element that stands for some parts. */
  static String id(List<Part> parts) {
    return parts.stream().map(Part::id).collect(Collectors.joining("; "));
  }

  /** The line of an arrow, which stands for all of its edges. */
  static Shape line(Scene.Arrow arrow, List<Point> points) {
    String tooltip =
        arrow.captions().stream().map(Caption::tooltip).collect(Collectors.joining("\n"));
    return new Shape.Element(
        id(arrow.parts()),
        tooltip,
        List.of(new Shape.Line(points, arrow.captions().get(0).style(), true)));
  }
}
