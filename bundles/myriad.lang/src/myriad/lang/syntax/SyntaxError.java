package myriad.lang.syntax;

import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_ARGUMENTS;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_DEREFERENCE;
import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Sorts;
import myriad.lang.source.Dialect;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;
import org.antlr.runtime.Token;

/**
 * Builds the message of a syntax error. ANTLR does not report the expected tokens, so they come
 * from the {@link Prefix} before the error.
 */
final class SyntaxError {
  private static final String EXPRESSION = "an expression";
  private static final String STATEMENT = "a statement";

  /** Operators that would merely continue an expression are left out. */
  private static final List<String> PUNCTUATION =
      List.of(":=", ";", ":", ",", ")", "]", "}", "|", "=>", "<<", ">>", "_or_");

  private final Tokens tokens;
  private final int at;
  private final Prefix prefix;

  SyntaxError(Tokens tokens, int at, Prefix prefix) {
    this.tokens = tokens;
    this.at = at;
    this.prefix = prefix;
  }

  /** The error, by its cause if that is known. The start is the prefix of no tokens. */
  InputError describe(Prefix start) {
    ForeignFormulas formulas = new ForeignFormulas(tokens, at, prefix);
    ForeignStatements statements = new ForeignStatements(tokens, at, prefix);
    return formulas
        .connective(start)
        .or(() -> statements.update(start))
        .or(new ForeignSymbols(tokens, at, prefix)::error)
        .or(formulas::negatedOperand)
        .or(statements::elseIf)
        .or(this::unknownField)
        .orElseGet(this::unexpected);
  }

  private Optional<InputError> unknownField() {
    return tokens.is(at, "->")
            && tokens.isName(at + 1)
            && Fields.named(tokens.text(at + 1)).isEmpty()
            && accepts(RULE_DEREFERENCE)
        ? Optional.of(MisreadField.error(tokens.source(), tokens.span(at), tokens.span(at + 1)))
        : Optional.empty();
  }

  private InputError unexpected() {
    Set<String> expected = expected();
    String wanted = expected.isEmpty() ? "something else" : Wording.either(expected);
    // A missing semicolon belongs to the line that lacks it.
    boolean missing = at == tokens.size() || expected.contains("';'") && tokens.startsLine(at);
    return new InputError(
        missing ? tokens.after(at - 1) : tokens.span(at),
        "expected "
            + wanted
            + ", but found "
            + found()
            + habit(expected).map("; "::concat).orElseGet(() -> hint(expected)));
  }

  private Set<String> expected() {
    Set<String> expected = new LinkedHashSet<>();
    if (accepts("skip")) {
      expected.add(STATEMENT);
    } else if (accepts("~") || accepts("-") && accepts("@")) {
      expected.add(EXPRESSION);
    } else {
      addOpenings(expected);
    }
    for (String symbol : PUNCTUATION) {
      if (!(symbol.equals(":") && expected.contains(STATEMENT)) && accepts(symbol)) {
        expected.add(quoted(symbol));
      }
    }
    addKeywords(expected);
    return expected;
  }

  private void addKeywords(Set<String> expected) {
    if (tokens.dialect() == Dialect.MYR && accepts("procedure")) {
      expected.add("a section (such as 'global', 'procedure' or 'invariant')");
    }
    for (String keyword : tokens.section(at - 1).keywords()) {
      boolean covered =
          Section.openedBy(keyword, tokens.dialect()).isPresent()
              || expected.contains(STATEMENT) && Section.STATEMENTS.contains(keyword);
      if (!covered && !keyword.equals("U") && !keyword.equals("ghost") && accepts(keyword)) {
        expected.add(quoted(keyword));
      }
    }
  }

  /**
   * Adds the expected tokens that may start something, unless they could only continue an
   * expression.
   */
  private void addOpenings(Set<String> expected) {
    if (accepts("x")) {
      expected.add("a name");
    }
    if (accepts("0")) {
      expected.add("a number");
    }
    if (accepts("\"\"")) {
      expected.add("a file name in double quotes");
    }
    // After a sort, a bracket would only continue it.
    if (!accepts("*") && !accepts("/\\") && !accepts(":=")) {
      addBrackets(expected);
    }
  }

  private void addBrackets(Set<String> expected) {
    for (String symbol : List.of("[", "{", "->")) {
      if (accepts(symbol) && !(symbol.equals("[") && accepts("x") && tokens.isName(at - 1))) {
        expected.add(quoted(symbol));
      }
    }
    if (accepts("(") || accepts(RULE_ARGUMENTS)) {
      expected.add("'('");
    }
    if (expected.isEmpty() && accepts("-")) {
      expected.add("'-->'");
    }
  }

  private boolean accepts(String text) {
    return prefix.accepts(text);
  }

  private boolean accepts(int type) {
    return prefix.after(type).isPresent();
  }

  private String found() {
    if (at == tokens.size()) {
      return tokens.dialect() == Dialect.PROPERTY ? "nothing more" : "the end of the file";
    }
    String text = tokens.text(at);
    int first = tokens.source().text().codePointAt(tokens.span(at).offset());
    if (first == '"' && (text.length() == 1 || !text.endsWith("\""))) {
      return "a quotation mark that is not closed";
    }
    if (first < ' ' || first > '~') {
      return Wording.character(first);
    }
    return quoted(tokens.type(at) == Token.INVALID_TOKEN_TYPE ? text.substring(0, 1) : text);
  }

  /** Advice for a construct that is written as in another language. */
  private Optional<String> habit(Set<String> expected) {
    if (tokens.is(at, "$") && tokens.is(at - 1, ";") && accepts("skip")) {
      return Optional.of("ghost code takes the place of the ';'");
    }
    if (tokens.is(at, ";") && (accepts("begin") || accepts("ghost")) && !accepts("skip")) {
      return Optional.of("a declaration has no ';'");
    }
    if (tokens.is(at, "=") && accepts(":=")) {
      return Optional.of(Wording.respelling("an assignment", ":="));
    }
    if (isAfterParameter() && expected.equals(Set.of("':'"))) {
      return Optional.of("a parameter has its sort after it, as in 'i: tid'");
    }

    if (tokens.is(at, "=>") && accepts("/\\")) {
      return Optional.of(Wording.respelling("an implication", "->"));
    }
    return Optional.empty();
  }

  private boolean isAfterParameter() {
    return tokens.isName(at - 1) && (tokens.is(at - 2, "(") || tokens.is(at - 2, ","));
  }

  private String hint(Set<String> expected) {
    if (tokens.isKeyword(at) && Phrases.isQuantifier(tokens.text(at))) {
      return "; put a quantifier and its formula in parentheses";
    }
    if (tokens.isKeyword(at) && expected.contains("a name")) {
      return ", which is a reserved word";
    }
    if (tokens.type(at - 2) == RULE_DEREFERENCE && tokens.section(at - 2) != Section.PROGRAM) {
      return "; '-> " + tokens.text(at - 1) + "' reads a field, unless a '(' follows the arrow";
    }
    if (!misspelling(at).isEmpty()) {
      return misspelling(at);
    }
    // A misspelt keyword that starts a line often parses as a name, and the error comes later.
    int first = tokens.lineStart(Math.max(0, at - 1));
    String suggestion = misspelling(first);
    return suggestion.isEmpty()
        ? ""
        : "; for " + quoted(tokens.text(first)) + "," + suggestion.substring(1);
  }

  private String misspelling(int word) {
    String text = tokens.text(word);
    if (!tokens.isName(word) || text.length() < 3 || Sorts.named(text).isPresent()) {
      return "";
    }
    List<String> keywords = new ArrayList<>(tokens.section(word).keywords());
    if (tokens.dialect() == Dialect.MYR) {
      keywords.addAll(Section.OPENERS.keySet());
    }
    return Wording.suggestion(text, keywords);
  }
}
