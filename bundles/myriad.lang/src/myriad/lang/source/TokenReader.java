package myriad.lang.source;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import myriad.engine.system.Span;

/** A simple lexer for files in another tool's format. */
public final class TokenReader {

  private final Source source;
  private final Matcher matcher;

  /** The text of the tokens since the last mark, for a span. */
  private final StringBuilder said = new StringBuilder();

  private int markedAt;
  private int lastEnd;
  private String token;

  /**
   * Starts at the first token.
   *
   * @param text that of the source, perhaps with comments blanked out
   * @param token matches what is passed over and then, as its first group, a token or the end
   */
  public TokenReader(Source source, CharSequence text, Pattern token) {
    this.source = source;
    matcher = token.matcher(text);
    read();
  }

  /** The next token; empty at the end of the file. */
  public String peek() {
    return token;
  }

  public String take() {
    String taken = token;
    said.append(said.isEmpty() || matcher.start(1) == lastEnd ? "" : " ").append(taken);
    lastEnd = matcher.end();
    read();
    return taken;
  }

  /** Takes the next token, and gives its span. */
  public Span next() {
    Span span = here();
    take();
    return span;
  }

  public boolean accept(String wanted) {
    boolean found = token.equals(wanted);
    if (found) {
      take();
    }
    return found;
  }

  public void expect(String wanted) {
    if (!accept(wanted)) {
      throw unexpected(Wording.quoted(wanted));
    }
  }

  public boolean atNumber() {
    return !token.isEmpty() && '0' <= token.charAt(0) && token.charAt(0) <= '9';
  }

  public boolean atWord() {
    return !token.isEmpty()
        && (token.charAt(0) == '_' || token.charAt(0) < 128 && Character.isLetter(token.charAt(0)));
  }

  /** Starts a span at the next token. */
  public void mark() {
    markedAt = matcher.start(1);
    said.setLength(0);
  }

  /** From the mark to the last token taken. */
  public Span marked() {
    return source.span(markedAt, lastEnd, said.toString());
  }

  /** The span of the next token. */
  public Span here() {
    return source.span(matcher.start(1), matcher.end(), token);
  }

  public InputError unexpected(String wanted) {
    return new InputError(here(), "expected " + wanted + ", but found " + found());
  }

  private String found() {
    if (token.isEmpty()) {
      return "the end of the file";
    }
    int first = token.codePointAt(0);
    return first < ' ' || first > '~' ? Wording.character(first) : Wording.quoted(token);
  }

  private void read() {
    token = matcher.find() ? matcher.group(1) : "";
  }
}
