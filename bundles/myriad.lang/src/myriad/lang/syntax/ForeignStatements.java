package myriad.lang.syntax;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** Explains syntax errors that come from writing a statement as in another language. */
record ForeignStatements(Tokens tokens, int at, Prefix prefix) {
  private static final List<String> UPDATES = List.of("++", "--", "+=", "-=", "*=", "/=", "%=");
  private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");
  private static final Set<String> ELSE_IF = Set.of("elif", "elseif");

  /** The empty text is the end of the file. */
  private static final Set<String> AFTER_A_BODY =
      Set.of("end", "else", "endwhile", "endfor", "_or_", "endchoice", "}", "$", "");

  /** An {@code if} that is not closed, and how many {@code endif} it and its chain still need. */
  private record Chain(int start, int open) {}

  /** The forms {@code x++}, {@code ++x}, {@code x += 1} and the like. */
  Optional<InputError> update(Prefix start) {
    Section section = tokens.section(at - 1);
    if (section != Section.PROGRAM && section != Section.NET) {
      return Optional.empty();
    }
    // In a term, '--' is two minus signs, and the error comes after them.
    for (int sign = at; sign >= at - 2; sign--) {
      for (String symbol : UPDATES) {
        boolean isRelation = symbol.equals("/=") && sign < at || tokens.spells(sign, "-->");
        if (tokens.spells(sign, symbol) && !isRelation) {
          Optional<InputError> whole = sign == at ? assignment(symbol, start) : Optional.empty();
          return Optional.of(whole.orElse(withoutMend(sign, symbol)));
        }
      }
    }
    return Optional.empty();
  }

  private InputError withoutMend(int sign, String symbol) {
    return new InputError(
        tokens.span(sign, sign + 1),
        "there is no %s; write an assignment of its own, such as 'x := x %s 1;'"
            .formatted(quoted(symbol), symbol.charAt(0)));
  }

  /** The statement at the error, if all of it is on one line. */
  private Optional<InputError> assignment(String symbol, Prefix start) {
    int end = at + 2;
    while (tokens.continuesLine(end) && !endsStatement(end)) {
      end++;
    }
    boolean counts = !symbol.endsWith("=");
    boolean hasOperand = end > at + 2 && (tokens.is(end, ";") || tokens.is(end, "$"));
    if (counts && hasOperand && isPlace(at + 2, end)) {
      return Optional.of(respelt(at, end - 1, tokens.span(at + 2, end - 1), "1"));
    }
    if (!prefix.accepts(":=") || !prefix.accepts(";") || (counts ? end > at + 2 : !hasOperand)) {
      return Optional.empty();
    }
    int first = statementStart(start);
    String amount = counts ? "1" : operand(at + 2, end - 1);
    return first < tokens.lineStart(at)
        ? Optional.empty()
        : Optional.of(respelt(first, end - 1, tokens.span(first, at - 1), amount));
  }

  /** Whether the tokens up to a position could start an assignment at the error. */
  private boolean isPlace(int first, int end) {
    Optional<Prefix> read = Optional.of(prefix).filter(here -> here.accepts("skip"));
    for (int next = first; next < end && read.isPresent(); next++) {
      read = read.get().after(tokens.type(next));
    }
    return read.filter(place -> place.accepts(":=")).isPresent();
  }

  private boolean endsStatement(int next) {
    return tokens.isKeyword(next) || Set.of(";", "$", "}").contains(tokens.text(next));
  }

  private int statementStart(Prefix start) {
    int skip = Tokens.typeOf("skip");
    int first = 0;
    Prefix before = start;
    for (int next = 0; next < at; next++) {
      first = before.after(skip).isPresent() ? next : first;
      before = before.after(tokens.type(next)).orElse(before);
    }
    return first;
  }

  private String operand(int first, int last) {
    String text = tokens.span(first, last).text();
    int depth = 0;
    for (int next = first; next <= last; next++) {
      depth += tokens.nesting(next);
      if (depth == 0 && ARITHMETIC.contains(tokens.text(next))) {
        return "(" + text + ")";
      }
    }
    return text;
  }

  private InputError respelt(int first, int last, Span place, String amount) {
    Span span = tokens.span(first, last);
    String right = String.join(" ", place.text(), ":=", place.text(), tokens.text(at), amount);
    return new InputError(span, Wording.respelling(span, right));
  }

  /** An {@code else if} in one word, or without an {@code endif} of its own. */
  Optional<InputError> elseIf() {
    if (at > 0 && prefix.accepts(":=") && prefix.accepts(";")) {
      return IntStream.range(tokens.lineStart(at - 1), at)
          .filter(word -> ELSE_IF.contains(tokens.text(word)))
          .filter(word -> word == at - 1 && !tokens.is(at, "=") || tokens.is(at, "then"))
          .mapToObj(tokens::span)
          .map(word -> new InputError(word, Wording.respelling(word, "elsif")))
          .findFirst();
    }
    return AFTER_A_BODY.contains(tokens.text(at)) && prefix.accepts("endif")
        ? unclosedChain()
        : Optional.empty();
  }

  /** The first chain of this procedure that ends in too few {@code endif}. */
  private Optional<InputError> unclosedChain() {
    int begin = at - 1;
    while (begin > 0 && !isKeyword(begin, "begin")) {
      begin--;
    }
    Deque<Chain> chains = new ArrayDeque<>();
    for (int next = begin; next < at; next++) {
      if (isKeyword(next, "if")) {
        Chain chain = isKeyword(next - 1, "else") ? chains.pop() : new Chain(next, 0);
        chains.push(new Chain(chain.start(), chain.open() + 1));
      } else if (isKeyword(next, "endif") && chains.element().open() == 1) {
        chains.pop();
      } else if (isKeyword(next, "endif")) {
        Chain chain = chains.pop();
        if (endsChain(next, chain)) {
          Span span = tokens.span(next);
          String right = "endif" + " endif".repeat(chain.open() - 1);
          String cause = "each 'else if' needs an 'endif' of its own, so ";
          return Optional.of(new InputError(span, cause + Wording.respelling(span, right)));
        }
        chains.push(new Chain(chain.start(), chain.open() - 1));
      }
    }
    return Optional.empty();
  }

  /** Whether the layout shows that an {@code endif} is meant to be the last of a chain. */
  private boolean endsChain(int endif, Chain chain) {
    int margin = indentation(chain.start());
    boolean isInner = tokens.startsLine(endif) && indentation(endif) > margin;
    boolean goesOn = isKeyword(endif + 1, "endif") && indentation(endif + 1) >= margin;
    return !isInner && !goesOn;
  }

  private int indentation(int token) {
    return tokens.span(tokens.lineStart(token)).column();
  }

  private boolean isKeyword(int token, String word) {
    return tokens.is(token, word) && tokens.isKeyword(token);
  }
}
