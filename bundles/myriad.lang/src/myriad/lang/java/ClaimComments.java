package myriad.lang.java;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The comments of a Java file that hold {@code .myr} sections. They start with {@code //@} and a
 * blank.
 */
public final class ClaimComments {
  private static final String MARK = "//@";

  /** Literals are matched too, since they may hold what looks like a comment. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//[^\\r\\n]*+|/\\*.*?\\*/|\"\"\"(?:[^\\\\\"]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\r\\n]|\\\\.)*+'",
          Pattern.DOTALL);

  private ClaimComments() {}

  public static boolean occurIn(String text) {
    return text.contains(MARK) && !alone(text).isBlank()
        || mistyped(text).anyMatch(it -> it.group().startsWith("//"));
  }

  /** The text with blanks in place of all but the claims, which so keep their offsets. */
  static String alone(String text) {
    StringBuilder claims =
        new StringBuilder(
            text.replaceAll("[^\\r\\n\\x{10000}-\\x{10FFFF}]", " ").replaceAll("[^\\r\\n ]", "  "));
    TOKEN
        .matcher(text)
        .results()
        .filter(it -> it.group().startsWith(MARK + " ") || it.group().startsWith(MARK + "\t"))
        .forEach(
            it ->
                claims.replace(
                    it.start() + MARK.length(), it.end(), it.group().substring(MARK.length())));
    return claims.toString();
  }

  /**
   * The comments that start like a claim but for their blanks, which a formatter may have changed.
   */
  static Stream<MatchResult> mistyped(String text) {
    Pattern claim =
        Pattern.compile(
            "(//\\s+@\\s*|//@|(///+|/\\*)@\\s*)(linearizable|progress|invariant|property|reachable|assert|assume|object|procedure|abstraction)\\b");
    return TOKEN.matcher(text).results().filter(it -> claim.matcher(it.group()).lookingAt());
  }

  static String withoutComments(String text) {
    return TOKEN
        .matcher(text)
        .replaceAll(it -> it.group().startsWith("/") ? " " : Matcher.quoteReplacement(it.group()));
  }
}
