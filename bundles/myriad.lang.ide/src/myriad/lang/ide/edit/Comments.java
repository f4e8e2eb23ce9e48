package myriad.lang.ide.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import myriad.engine.system.Span;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/** Finds the comment that describes an element. */
final class Comments {
  private static final String START = "//";

  private Comments() {}

  /** For an element that starts its line: the comment after it, or else the lines just above. */
  static String on(EObject element) {
    Span span = Spans.of(element);
    String text = Source.of(element).text();
    int lineStart = span.offset() - (span.column() - 1);
    if (!text.substring(lineStart, span.offset()).isBlank()) {
      return "";
    }
    String after =
        Lines.restOf(text, span.offset() + span.length()).replaceFirst("^\\s*,", "").strip();
    if (after.startsWith(START)) {
      return content(after);
    }
    Deque<String> above = new ArrayDeque<>();
    while (lineStart > 0) {
      int lineEnd = lineStart - (text.startsWith("\r\n", lineStart - 2) ? 2 : 1);
      String line = Lines.before(text, lineEnd);
      if (!line.strip().startsWith(START)) {
        break;
      }
      above.addFirst(content(line.strip()));
      lineStart = lineEnd - line.length();
    }
    return String.join(" ", above);
  }

  private static String content(String comment) {
    return comment.substring(START.length()).strip();
  }
}
