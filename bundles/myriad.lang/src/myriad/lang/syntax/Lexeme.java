package myriad.lang.syntax;

import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_CLOSING_DOT;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_DEREFERENCE;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_ID;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_NUMBER;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_OPENING_DOT;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_SL_COMMENT;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_STRING;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_WS;

import java.util.ArrayList;
import java.util.List;
import myriad.lang.source.Source;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * A token or a comment, as the parser sees it at its place.
 *
 * @param type the same for two tokens exactly if the parser cannot tell them apart
 * @param endsBinder whether it is the colon of a quantifier
 */
public record Lexeme(int type, int start, String text, boolean endsBinder) {
  /** All tokens and comments of a source, however broken it is. */
  public static List<Lexeme> of(Source source) {
    Tokens tokens = Tokens.of(source);
    List<Lexeme> lexemes = new ArrayList<>();
    int at = -1;
    for (CommonToken token : tokens.before(tokens.size())) {
      boolean visible = token.getChannel() != Token.HIDDEN_CHANNEL;
      at += visible ? 1 : 0;
      if (token.getType() != RULE_WS) {
        boolean endsBinder = visible && tokens.is(at, ":") && !tokens.isLabelMark(at);
        lexemes.add(
            new Lexeme(token.getType(), token.getStartIndex(), token.getText(), endsBinder));
      }
    }
    return lexemes;
  }

  public int end() {
    return start + text.length();
  }

  public boolean is(String other) {
    return text.equals(other);
  }

  public boolean isComment() {
    return type == RULE_SL_COMMENT;
  }

  public boolean isName() {
    return type == RULE_ID;
  }

  public boolean isNumber() {
    return type == RULE_NUMBER;
  }

  public boolean isString() {
    return type == RULE_STRING;
  }

  /** Whether it is a word that is reserved where it stands. */
  public boolean isKeyword() {
    return !isName() && (Tokens.isWord(text) || is("_or_"));
  }

  /** Whether it is a dot or an arrow before a field. */
  public boolean selectsField() {
    return type == RULE_DEREFERENCE
        || is(".") && type != RULE_OPENING_DOT && type != RULE_CLOSING_DOT;
  }
}
