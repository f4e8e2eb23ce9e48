package myriad.cli.html;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import java.util.stream.Stream;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Svg;

/** An HTML fragment. Text is always escaped, so users' text cannot inject markup. */
public final class Html {
  public static final Html NONE = new Html("");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  public static Html text(String text) {
    return new Html(HtmlEscapers.htmlEscaper().escape(text));
  }

  /** Any picture, in the colours of the page. */
  public static Html picture(Picture picture) {
    return element("figure", new Html(Svg.inline(picture)));
  }

  /**
   * An element.
   *
   * @param selector its name, then a dot before each of its classes
   */
  public static Html element(String selector, Html... content) {
    String[] names = selector.split("\\.", 2);
    Html element = new Html("<" + names[0] + ">" + all(Stream.of(content)) + "</" + names[0] + ">");
    return names.length == 1 ? element : element.with("class", names[1].replace('.', ' '));
  }

  public static Html element(String selector, String text) {
    return element(selector, text(text));
  }

  public static Html all(Stream<Html> pieces) {
    return new Html(pieces.map(Html::toString).collect(joining()));
  }

  /** This element with one more attribute. */
  public Html with(String attribute, String value) {
    int end = markup.indexOf('>');
    return new Html(
        markup.substring(0, end)
            + " "
            + attribute
            + "=\""
            + text(value)
            + "\""
            + markup.substring(end));
  }

  @Override
  public String toString() {
    return markup;
  }
}
