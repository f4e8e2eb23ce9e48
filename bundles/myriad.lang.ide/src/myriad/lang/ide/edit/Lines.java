package myriad.lang.ide.edit;

import com.google.common.base.CharMatcher;

/** Line operations on a text with any line delimiter. */
public final class Lines {
  private static final CharMatcher BREAK = CharMatcher.anyOf("\r\n");

  private Lines() {}

  /** The part of a line from an offset on. */
  public static String restOf(String text, int offset) {
    int end = BREAK.indexIn(text, offset);
    return text.substring(offset, end < 0 ? text.length() : end);
  }

  /** The part of a line before an offset. */
  public static String before(String text, int offset) {
    int start = offset;
    while (start > 0 && !BREAK.matches(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, offset);
  }

  /** The line delimiter of a text. */
  public static String ending(String text) {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }
}
