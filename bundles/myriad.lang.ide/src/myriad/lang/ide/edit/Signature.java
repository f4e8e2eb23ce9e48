package myriad.lang.ide.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Signature help for the call at the caret.
 *
 * @param parameters their places in the text
 * @param active the number of the argument that the caret is in, from 0
 */
public record Signature(String text, List<Region> parameters, int active) {
  private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*");

  /** How far to scan back from the caret. No argument list is longer. */
  private static final int FARTHEST = 600;

  /**
   * A parenthesis that is open at some place.
   *
   * @param start the offset after it
   * @param commas how many arguments have ended since
   */
  public record Call(int start, int commas) {
    /** The innermost open parenthesis that follows a name, within the current statement. */
    public static Optional<Call> at(String text, int caret) {
      // The services see no text in a Java file.
      if (caret > text.length()) {
        return Optional.empty();
      }
      int from = Math.max(0, caret - FARTHEST);
      String code =
          COMMENT
              .matcher(text.substring(from, caret))
              .replaceAll(it -> " ".repeat(it.group().length()));
      int depth = 0;
      int commas = 0;
      for (int at = code.length() - 1; at > 0 && code.charAt(at) != ';'; at--) {
        char sign = code.charAt(at);
        if ("([{".indexOf(sign) < 0) {
          commas += sign == ',' && depth == 0 ? 1 : 0;
          depth += ")]}".indexOf(sign) < 0 ? 0 : 1;
        } else if (depth > 0) {
          depth--;
        } else if (sign == '(' && Character.isLetterOrDigit(code.charAt(at - 1))) {
          return Optional.of(new Call(from + at + 1, commas));
        } else {
          commas = 0;
        }
      }
      return Optional.empty();
    }
  }

  /** Reads the declaration that a hover shows, if that has parameters. */
  static Optional<Signature> of(String declaration, int active) {
    String text = declaration.lines().findFirst().orElse("");
    int open = text.indexOf('(') + 1;
    List<Region> parameters = new ArrayList<>();
    int start = open;
    for (int at = open; open > 0 && at < text.length(); at++) {
      if (",)".indexOf(text.charAt(at)) >= 0
          && Call.at(text, at).filter(it -> it.start() == open).isPresent()
          && isBalanced(text.substring(start, at))) {
        parameters.add(new Region(text.charAt(start) == ' ' ? start + 1 : start, at));
        start = at + 1;
      }
    }
    return start > open + 1
        ? Optional.of(new Signature(text, parameters, active))
        : Optional.empty();
  }

  private static boolean isBalanced(String text) {
    return text.chars().map(it -> "([".indexOf(it) >= 0 ? 1 : ")]".indexOf(it) >= 0 ? -1 : 0).sum()
        == 0;
  }
}
