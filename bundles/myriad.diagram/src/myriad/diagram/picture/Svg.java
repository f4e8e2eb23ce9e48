package myriad.diagram.picture;

import static java.util.stream.Collectors.joining;

import com.google.common.xml.XmlEscapers;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import myriad.diagram.picture.Style.Stroke;

/** Writes a picture as SVG. Text is always escaped. */
public final class Svg implements Surface {
  private static final String FAMILY = "'DejaVu Sans Mono',Menlo,Consolas,monospace";

  private final StringBuilder out = new StringBuilder();
  private final Function<Tone, String> ink;
  private final Function<Tone, String> tint;

  private Svg(Function<Tone, String> ink, Function<Tone, String> tint) {
    this.ink = ink;
    this.tint = tint;
  }

  /** A standalone SVG document, in fixed colours. */
  public static String document(Picture picture, Palette palette) {
    return new Svg(tone -> hex(palette.ink(tone)), tone -> hex(palette.tint(tone))).write(picture);
  }

  /** An element for a page that defines the colours with {@link #variables}. */
  public static String inline(Picture picture) {
    return new Svg(Svg::colour, tone -> "var(" + variable(tone) + "-tint)").write(picture);
  }

  /** The ink of a tone on such a page. */
  public static String colour(Tone tone) {
    return "var(" + variable(tone) + ")";
  }

  /** CSS declarations of {@code --plain}, {@code --plain-tint} and the like for every tone. */
  public static String variables(Palette palette) {
    StringBuilder css = new StringBuilder();
    for (Tone tone : Tone.values()) {
      css.append(variable(tone) + ":" + hex(palette.ink(tone)) + ";");
      css.append(variable(tone) + "-tint:" + hex(palette.tint(tone)) + ";");
    }
    return css.toString();
  }

  private String write(Picture picture) {
    String box = "0 0 " + number(picture.width()) + " " + number(picture.height());
    open("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", box)
        .set("font-family", FAMILY);
    set("width", picture.width()).set("height", picture.height()).set("xml:space", "preserve");
    out.append('>');
    Style paper = new Style(Tone.PAPER, Style.Fill.SOLID, Stroke.NONE);
    box(new Shape.Box(new Bounds(0, 0, picture.width(), picture.height()), 0, paper));
    picture.paint(this);
    return out.append("</svg>\n").toString();
  }

  @Override
  public void box(Shape.Box box) {
    Bounds bounds = box.bounds();
    Style style = box.style();
    String fill =
        switch (style.fill()) {
          case NONE -> "none";
          case PAPER -> ink.apply(Tone.PAPER);
          case TINT -> tint.apply(style.tone());
          case SOLID -> ink.apply(style.tone());
        };
    open("rect").set("x", bounds.x()).set("y", bounds.y()).set("rx", box.radius());
    set("width", bounds.width()).set("height", bounds.height());
    set("style", "fill:" + fill + stroke(style)).close();
  }

  @Override
  public void line(Shape.Line line) {
    open("polyline")
        .set("points", points(line.course()))
        .set("style", "fill:none" + stroke(line.style()))
        .close();
    if (line.isArrow()) {
      open("polygon")
          .set("points", points(line.head()))
          .set("style", "fill:" + ink.apply(line.style().tone()))
          .close();
    }
  }

  @Override
  public void text(Shape.Text text) {
    Font font = text.font();
    open("text").set("x", text.origin().x()).set("y", text.origin().y() + font.ascent());
    set("font-size", font.size())
        .set("textLength", text.bounds().width())
        .set("lengthAdjust", "spacingAndGlyphs");
    set("style", "fill:" + ink.apply(text.tone()) + (font.isBold() ? ";font-weight:bold" : ""));
    content("text", text.text());
  }

  @Override
  public void element(Shape.Element element) {
    open("g").set("data-id", element.id());
    out.append('>');
    if (!element.tooltip().isEmpty()) {
      open("title").content("title", element.tooltip());
    }
    Surface.super.element(element);
    out.append("</g>");
  }

  private String stroke(Style style) {
    if (style.stroke() == Stroke.NONE) {
      return "";
    }
    String dashes = style.stroke() == Stroke.DASHED ? ";stroke-dasharray:" + Stroke.DASH : "";
    return ";stroke:"
        + ink.apply(style.tone())
        + ";stroke-width:"
        + style.stroke().width()
        + dashes;
  }

  private Svg open(String tag) {
    out.append('<').append(tag);
    return this;
  }

  private Svg set(String attribute, double value) {
    return set(attribute, number(value));
  }

  private Svg set(String attribute, String value) {
    out.append(' ')
        .append(attribute)
        .append("=\"")
        .append(XmlEscapers.xmlAttributeEscaper().escape(value))
        .append('"');
    return this;
  }

  private void close() {
    out.append("/>");
  }

  private void content(String tag, String text) {
    out.append('>').append(XmlEscapers.xmlContentEscaper().escape(text)).append("</" + tag + ">");
  }

  private static String points(List<Point> points) {
    return points.stream()
        .map(point -> number(point.x()) + "," + number(point.y()))
        .collect(joining(" "));
  }

  private static String number(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }

  private static String variable(Tone tone) {
    return "--" + tone.name().toLowerCase(Locale.ROOT);
  }

  private static String hex(int colour) {
    return "#" + HexFormat.of().toHexDigits(colour, 6);
  }
}
