package myriad.lang.java;

import java.util.ArrayList;
import java.util.List;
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

  /** A second {@code //} before a claim switches it off, and is no mistake. */
  private static final Pattern NEAR_MISS =
      Pattern.compile(
          "(?i)(^//+\\h*@\\h*|^/\\*\\h*@[\\s@*]*|[^/\\h]\\h*//@\\h*)(linearizable|progress|invariant|specification|include|property|reachable|assert|assume|object|procedure|abstraction)\\b");

  /** Right after a claim, this may be its next line, which starts with no keyword. */
  private static final Pattern CONTINUATION =
      Pattern.compile("^//+(@(?!formatter:)|\\h+@\\h)\\h*[^\\h]");

  /** Other claims in a block comment may be those of JML. */
  private static final Pattern NO_JML = Pattern.compile("(?i)^//|\\b(linearizable|progress)\\b");

  private ClaimComments() {}

  private static boolean isClaim(MatchResult token) {
    return token.group().startsWith(MARK + " ") || token.group().startsWith(MARK + "\t");
  }

  static Stream<MatchResult> claims(String text) {
    return TOKEN.matcher(text).results().filter(ClaimComments::isClaim);
  }

  public static boolean occurIn(String text) {
    return text.contains(MARK) && !alone(text).isBlank()
        || mistyped(text).anyMatch(it -> NO_JML.matcher(it.group()).find());
  }

  /** The text with blanks in place of all but the claims, which so keep their offsets. */
  static String alone(String text) {
    StringBuilder claims =
        new StringBuilder(
            text.replaceAll("[^\\r\\n\\x{10000}-\\x{10FFFF}]", " ").replaceAll("[^\\r\\n ]", "  "));
    claims(text)
        .forEach(
            it ->
                claims.replace(
                    it.start() + MARK.length(), it.end(), it.group().substring(MARK.length())));
    return claims.toString();
  }

  /** The comments that look like a claim and are none, as after a formatter has changed them. */
  static Stream<MatchResult> mistyped(String text) {
    List<MatchResult> found = new ArrayList<>();
    int endOfClaim = -1;
    for (MatchResult token : TOKEN.matcher(text).results().toList()) {
      boolean follows = endOfClaim >= 0 && text.substring(endOfClaim, token.start()).isBlank();
      if (token.group().startsWith("/")
          && !isClaim(token)
          && (NEAR_MISS.matcher(token.group()).find()
              || follows && CONTINUATION.matcher(token.group()).find())) {
        found.add(token);
      }
      endOfClaim = isClaim(token) || follows && token.group().startsWith("/") ? token.end() : -1;
    }
    return found.stream();
  }

  static String withoutComments(String text) {
    return TOKEN
        .matcher(text)
        .replaceAll(it -> it.group().startsWith("/") ? " " : Matcher.quoteReplacement(it.group()));
  }
}
