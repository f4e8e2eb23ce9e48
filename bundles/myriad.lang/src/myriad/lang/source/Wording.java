package myriad.lang.source;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import myriad.engine.result.Counts;
import myriad.engine.system.Span;
import myriad.logic.Sort;

/** Phrases that many messages share. */
public final class Wording {
  private static final String SUGGESTION = "did you mean '";

  private static final Pattern RESPELLING = Pattern.compile(" is written '(.+)'(?: here)?$");

  /** What a decoder puts in place of bytes that it cannot read. */
  public static final int NOT_DECODED = 0xFFFD;

  /** Comparing two names takes the product of their lengths. */
  private static final int LONGEST_COMPARED = 100;

  private Wording() {}

  public static String quoted(String text) {
    return "'" + text + "'";
  }

  /** A line without terminal control characters and bidirectional overrides. */
  public static String inert(String line) {
    StringBuilder result = new StringBuilder();
    for (char c : line.toCharArray()) {
      boolean turns = '\u202A' <= c && c <= '\u202E' || '\u2066' <= c && c <= '\u2069';
      result.append(Character.isISOControl(c) || turns ? '?' : c);
    }
    return result.toString();
  }

  /** Names a character that may be invisible or ambiguous, such as a no-break space. */
  public static String character(int codePoint) {
    if (codePoint == NOT_DECODED) {
      return "bytes that are not UTF-8; save the file as UTF-8";
    }
    String name = Character.getName(codePoint);
    return String.format("the character U+%04X", codePoint)
        + (name == null ? "" : ", " + name.toLowerCase(Locale.ROOT));
  }

  /** A sort as a noun: "an int", "a formula". */
  public static String noun(Sort sort) {
    String word = sort == Sort.BOOL ? "formula" : sort.keyword();
    boolean isTuple = word.startsWith("(");
    return (isTuple ? "a tuple " : "aeiouAEIOU".indexOf(word.charAt(0)) >= 0 ? "an " : "a ") + word;
  }

  /** Alternatives, as in "a, b or c". */
  public static String either(Collection<String> alternatives) {
    return Counts.listed(List.copyOf(alternatives), "or");
  }

  /** "There is no label 'crti'", with a suggestion if one of the known names is near. */
  public static String unknown(String kind, String name, Collection<String> known) {
    return "there is no " + kind + " " + quoted(name) + suggestion(name, known);
  }

  /** The end of a message that suggests the nearest known name, or nothing if none is near. */
  public static String suggestion(String name, Collection<String> known) {
    if (name.length() > LONGEST_COMPARED) {
      return "";
    }
    String best = null;
    // Any two names of one letter are a single edit apart, so only their case may differ.
    int bound = name.length() == 1 ? 1 : Math.min(3, 1 + name.length() / 5) + 1;
    for (String candidate : new TreeSet<>(known)) {
      if (!candidate.equals(name) && Math.abs(candidate.length() - name.length()) < bound) {
        int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        if (distance < bound) {
          best = candidate;
          bound = distance;
        }
      }
    }
    return best == null ? "" : "; " + SUGGESTION + best + "'?";
  }

  /** The name that a message suggests at its end. */
  public static Optional<String> suggested(String message) {
    int start = message.lastIndexOf(SUGGESTION) + SUGGESTION.length();
    return message.contains(SUGGESTION) && message.endsWith("'?")
        ? Optional.of(message.substring(start, message.length() - 2))
        : Optional.empty();
  }

  /** The end of a message that says exactly what to write in place of the text that it marks. */
  public static String respelling(String subject, String right) {
    return subject + " is written " + quoted(right);
  }

  /** As {@link #respelling(String, String)}, where the marked text is the subject. */
  public static String respelling(Span wrong, String right) {
    return respelling(quoted(wrong.text()), right) + " here";
  }

  /** What a message says to write in place of the text that it marks, if it says so exactly. */
  public static Optional<String> respelt(String message) {
    Matcher found = RESPELLING.matcher(message);
    return found.find() ? Optional.of(found.group(1)) : Optional.empty();
  }

  /**
   * The Damerau-Levenshtein distance: the fewest insertions, deletions, substitutions and swaps of
   * neighbours.
   */
  private static int distance(String from, String to) {
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
        cost[i][j] =
            Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
