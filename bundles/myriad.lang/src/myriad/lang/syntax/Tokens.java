package myriad.lang.syntax;

import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_ID;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_NUMBER;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_SL_COMMENT;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_WS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.parser.antlr.lexer.InternalMyriadLexer;
import myriad.lang.source.Dialect;
import myriad.lang.source.InputError;
import myriad.lang.source.Limits;
import myriad.lang.source.Source;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * The token stream for the parser, after contextual keywords and ambiguous symbols are resolved. A
 * position counts the tokens that are neither blanks nor comments; outside the source, the text is
 * empty.
 */
final class Tokens {
  private static final Set<String> INFIX_CONSTRAINTS =
      Set.of("in", "subseteq", "tin", "tsubseteq", "iin", "isubseteq", "ein", "esubseteq");
  private static final Set<String> PREFIX_CONSTRAINTS = Set.of("spin", "spsubseteq");

  private final Source source;
  private final Phrases phrases;
  private final List<CommonToken> all = new ArrayList<>();
  private final List<CommonToken> visible = new ArrayList<>();
  private final List<Section> sections = new ArrayList<>();

  private final Optional<InputError> excess;

  private Tokens(Source source) {
    this.source = source;
    this.phrases = new Phrases(this);
    this.excess = read();
    if (excess.isPresent()) {
      all.clear();
      visible.clear();
    }
  }

  /** Reads the text to its end, or to the first token that exceeds a limit. */
  private Optional<InputError> read() {
    InternalMyriadLexer lexer = lexer(source.text());
    for (Token next = lexer.nextToken(); next.getType() != Token.EOF; next = lexer.nextToken()) {
      CommonToken token = (CommonToken) next;
      token.setTokenIndex(all.size());
      all.add(token);
      if (token.getType() == RULE_WS || token.getType() == RULE_SL_COMMENT) {
        token.setChannel(Token.HIDDEN_CHANNEL);
      } else {
        token.setChannel(Token.DEFAULT_CHANNEL);
        token.setText(token.getText());
        visible.add(token);
        if (size() > Limits.MOST_TOKENS) {
          return Optional.of(new InputError(span(size() - 1), Limits.tooManyTokens()));
        }
        if (token.getText().length() > Limits.LONGEST_TOKEN) {
          String message = "this is longer than " + Limits.figure(Limits.LONGEST_TOKEN);
          return Optional.of(new InputError(span(size() - 1), message + " characters"));
        }
      }
    }
    return Optional.empty();
  }

  static Tokens of(Source source) {
    Tokens tokens = new Tokens(source);
    tokens.freeKeywords();
    new SymbolMeanings(tokens).decide();
    return tokens;
  }

  /** The type of the token that a text starts with. */
  static int typeOf(String text) {
    return lexer(text).nextToken().getType();
  }

  private static InternalMyriadLexer lexer(String text) {
    return new InternalMyriadLexer(new ANTLRStringStream(text));
  }

  /** The limit that the source exceeds, if any. There are then no tokens. */
  Optional<InputError> excess() {
    return excess;
  }

  /** Makes a name of each keyword that is not reserved where it stands. */
  private void freeKeywords() {
    Section section = Section.first(dialect());

    for (int at = 0; at < size(); at++) {
      if (phrases.opensProgram(at)) {
        section = Section.PROGRAM;
      } else if (phrases.opensFormula(at)) {
        section = Section.INVARIANT;
      } else if (phrases.opensNet(at)) {
        section = Section.NET;
      } else if (isKeyword(at) && !phrases.isKeyword(at, section)) {
        if (isReserved(at, section)) {
          section = Section.openedBy(text(at), dialect()).orElse(section);
        } else {
          retype(at, RULE_ID);
        }
      }
      sections.add(section);
    }
  }

  private boolean isReserved(int at, Section section) {
    String word = text(at);
    if (is(at - 1, "@") || section == Section.PROGRAM && isLabelMark(at - 1)) {
      // After a half-typed label, the next section is still one.
      return startsLine(at) && Section.openedBy(word, dialect()).isPresent();
    }
    if (INFIX_CONSTRAINTS.contains(word) || PREFIX_CONSTRAINTS.contains(word) && is(at + 1, "(")) {
      return section == Section.PROGRAM && isName(at - 1);
    }
    return section.reserves(word, dialect());
  }

  Source source() {
    return source;
  }

  Dialect dialect() {
    return source.dialect();
  }

  int size() {
    return visible.size();
  }

  /** The tokens before a position, blanks and comments included. */
  List<CommonToken> before(int at) {
    return at < size() ? all.subList(0, visible.get(at).getTokenIndex()) : all;
  }

  /** The position of the token that has this index among all tokens. */
  int position(int tokenIndex) {
    int at = 0;
    while (at < size() && visible.get(at).getTokenIndex() < tokenIndex) {
      at++;
    }
    return at;
  }

  String text(int at) {
    return 0 <= at && at < size() ? visible.get(at).getText() : "";
  }

  int type(int at) {
    return 0 <= at && at < size() ? visible.get(at).getType() : Token.EOF;
  }

  void retype(int at, int type) {
    visible.get(at).setType(type);
  }

  Section section(int at) {
    return at < 0 ? Section.first(dialect()) : sections.get(at);
  }

  boolean is(int at, String text) {
    return text(at).equals(text);
  }

  boolean isName(int at) {
    return type(at) == RULE_ID;
  }

  boolean isWord(int at) {
    return isName(at) || isKeyword(at);
  }

  /** Whether a word could be a keyword just after a position. */
  boolean couldBeKeyword(String word, int after) {
    return section(after).reserves(word, dialect()) || phrases.couldBeKeyword(word, section(after));
  }

  /** Whether a token is a colon, but not that of a quantifier or a field. */
  boolean isLabelMark(int at) {
    return phrases.isLabelMark(at);
  }

  boolean isNumber(int at) {
    return type(at) == RULE_NUMBER;
  }

  boolean isKeyword(int at) {
    return !isName(at) && isWord(text(at));
  }

  static boolean isWord(String text) {
    return !text.isEmpty() && text.charAt(0) < 128 && Character.isLetter(text.charAt(0));
  }

  /** Whether nothing stands between a token and the one before it. */
  boolean touchesPrevious(int at) {
    return at > 0
        && at < size()
        && visible.get(at - 1).getStopIndex() + 1 == visible.get(at).getStartIndex();
  }

  boolean startsLine(int at) {
    return at == 0 || line(at - 1) != line(at);
  }

  private int line(int at) {
    return source.line(visible.get(at).getStartIndex());
  }

  Span span(int at) {
    CommonToken token = visible.get(at);
    return source.span(token.getStartIndex(), token.getStopIndex() + 1, token.getText());
  }

  /** From one token to another on its line, as it is written. */
  Span span(int first, int last) {
    int start = span(first).offset();
    int end = after(last).offset();
    return source.span(start, end, source.text().substring(start, end));
  }

  /** Whether the text from a token on starts with a string, however many tokens that takes. */
  boolean spells(int at, String symbol) {
    return 0 <= at && at < size() && source.text().startsWith(symbol, span(at).offset());
  }

  /** The position of the first token on the line of another. */
  int lineStart(int at) {
    int first = at;
    while (!startsLine(first)) {
      first--;
    }
    return first;
  }

  /** Whether there is a token at a position, on the line of the one before. */
  boolean continuesLine(int at) {
    return 0 < at && at < size() && !startsLine(at);
  }

  /** How much a token adds to the depth of parentheses. */
  int nesting(int at) {
    return is(at, "(") ? 1 : is(at, ")") ? -1 : 0;
  }

  /** The position of the matching closing bracket, or of the token at which the search gives up. */
  int closing(int open) {
    int depth = 0;
    for (int at = open; at < size(); at++) {
      depth += nesting(at) + (is(at, "{") ? 1 : is(at, "}") ? -1 : 0);
      if (depth == 0 || is(at, ";") || startsLine(at) && Section.OPENERS.containsKey(text(at))) {
        return at;
      }
    }
    return size();
  }

  /** Whether a token can be the last of a term. */
  boolean endsTerm(int at) {
    return isName(at) || isNumber(at) || is(at, ")") || is(at, "]");
  }

  /** The empty span just after a token. */
  Span after(int at) {
    int end = at < 0 ? 0 : visible.get(at).getStopIndex() + 1;
    return source.span(end, end, "");
  }
}
