package myriad.lang.syntax;

import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_DEREFERENCE;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_ID;
import static myriad.lang.source.Wording.quoted;

import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.builtin.Sorts;
import myriad.lang.source.Connectives;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** Explains syntax errors that come from writing a formula as in another language. */
record ForeignFormulas(Tokens tokens, int at, Prefix prefix) {
  private static final Set<String> BEFORE_AN_OPERAND =
      Set.of("(", "@", "~", "[]", "<>", "#", "!", "¬", "forall", "exists");
  private static final Set<String> AFTER_A_NEGATION = Set.of("/\\", "\\/", "->", "U", ",", ")");

  /**
   * The first word that stands where a connective would. It parses as a name, so the error may come
   * much later: {@code bool b := not p} starts a declaration of sort {@code p}.
   */
  Optional<InputError> connective(Prefix start) {
    Prefix before = start;
    int read = 0;
    for (int word = 0; word <= at; word++) {
      if (looksLikeConnective(word)) {
        for (; read < word; read++) {
          before = before.after(tokens.type(read)).orElse(before);
        }
        if (before.accepts(Connectives.isNegation(tokens.text(word)) ? "@" : "/\\")) {
          return Optional.of(Connectives.misspelt(tokens.span(word)));
        }
      }
    }
    return Optional.empty();
  }

  private boolean looksLikeConnective(int word) {
    String text = tokens.text(word);
    if (Connectives.isInfix(text) && word == at) {
      return true;
    }
    // With a parenthesis it may be a local and its thread, which the parser cannot know.
    boolean applied = tokens.is(word + 1, "(");
    return Connectives.symbol(text).isPresent()
        && tokens.continuesLine(word + 1)
        && startsOperand(word + 1)
        && (!applied || Connectives.isInfix(text) && tokens.continuesLine(word));
  }

  private boolean startsOperand(int next) {
    return tokens.isName(next) && Sorts.named(tokens.text(next)).isEmpty()
        || tokens.isNumber(next)
        || BEFORE_AN_OPERAND.contains(tokens.text(next));
  }

  /** A comparison takes terms, and {@code ~b} is none. */
  Optional<InputError> negatedOperand() {
    if (!tokens.is(at, "~") || !tokens.is(at - 1, "=") && !tokens.is(at - 1, "!=")) {
      return Optional.empty();
    }
    String cause = "a negation after " + quoted(tokens.text(at - 1)) + " needs parentheses";
    int last = endOfNegation();
    Span span = tokens.span(at, last);
    String mend = last == at ? "" : ", so " + Wording.respelling(span, "(" + span.text() + ")");
    return Optional.of(new InputError(span, cause + mend)).filter(error -> prefix.accepts("("));
  }

  /** The last token of the negation at the error, or its first if it does not end on that line. */
  private int endOfNegation() {
    Optional<Prefix> read =
        prefix.after(Tokens.typeOf("(")).flatMap(open -> open.after(tokens.type(at)));
    int close = Tokens.typeOf(")");
    int last = at;
    int depth = 0;
    for (int next = at + 1; tokens.continuesLine(next) && read.isPresent(); next++) {
      if (depth == 0
          && AFTER_A_NEGATION.contains(tokens.text(next))
          && tokens.type(next) != RULE_DEREFERENCE) {
        break;
      }
      // What is in parentheses counts as one name, since it may have mistakes of its own.
      if (depth == 0) {
        int type = tokens.type(next);
        read = read.flatMap(before -> before.after(type));
      } else if (depth == 1 && tokens.is(next, ")")) {
        read = read.flatMap(open -> open.after(RULE_ID)).flatMap(in -> in.after(close));
      }
      depth += tokens.nesting(next);
      if (depth == 0 && read.filter(whole -> whole.accepts(")")).isPresent()) {
        last = next;
      }
    }
    return last;
  }
}
