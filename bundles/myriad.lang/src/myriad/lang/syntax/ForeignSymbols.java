package myriad.lang.syntax;

import static myriad.lang.source.Wording.quoted;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.source.Connectives;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/**
 * Explains a syntax error by a symbol of mathematics or of another language. The lexer takes each
 * as several tokens, or as a stray character.
 */
record ForeignSymbols(Tokens tokens, int at, Prefix prefix) {
  /** Each row has a spelling, and then the symbols that stand for it. */
  private static final Map<String, String> SPELLINGS =
      table(
          """
          /\\ && ∧ ⋀
          \\/ || ∨ ⋁
          ~ ! ¬ ∼
          -> ==> → ⇒ ⟶ ⟹ ⊃
          = == === <-> <=> <==> ↔ ⇔ ⟷ ⟺ ≡
          != <> !== ~= /= ≠
          <= =< ≤ ⩽ ≦
          >= ≥ ⩾ ≧
          forall ∀
          exists ∃
          [] □ ◻ ☐
          <> ◇ ◊ ♢ ⋄
          true ⊤
          false ⊥
          := ≔ ←
          - − –
          * × ⋅
          / ÷
          // /*
          in(a,s) ∈
          ~in(a,s) ∉
          subseteq(r,s) ⊆
          union(r,s) ∪
          intr(r,s) ∩
          diff(r,s) ∖
          empty ∅
          """);

  private static final String SET_SYMBOLS = "∈∉⊆∪∩∖∅";
  private static final Set<String> EQUIVALENCES =
      Set.of("<->", "<=>", "<==>", "↔", "⇔", "⟷", "⟺", "≡");
  private static final Set<String> CONNECTIVES = Set.of("/\\", "\\/", "->", "U", "[]", "<>");
  private static final Set<String> BINDERS = Set.of("broadcast", "rendezvous");

  private static Map<String, String> table(String rows) {
    Map<String, String> spellings = new HashMap<>();
    for (String row : rows.split("\n")) {
      String[] symbols = row.split(" ");
      for (int i = 1; i < symbols.length; i++) {
        spellings.put(symbols[i], symbols[0].replace(",", ", "));
      }
    }
    return Map.copyOf(spellings);
  }

  Optional<InputError> error() {
    // Without its range a binder parses as two names, and the error comes one token early.
    int last = isBinder(at - 1) ? at + 1 : at;
    for (int start = at - 1; start <= last; start++) {
      Optional<String> symbol = symbolAt(start);
      // Only where a comparison could be is '<>' not "eventually".
      if (symbol.isPresent()
          && (!tokens.is(start, "<>") || start > at || start == at && prefix.accepts("!="))) {
        return Optional.of(explain(start, symbol.get()));
      }
    }
    return Optional.empty();
  }

  private boolean isBinder(int word) {
    return Phrases.isQuantifier(tokens.text(word)) || BINDERS.contains(tokens.text(word));
  }

  private Optional<String> symbolAt(int start) {
    return SPELLINGS.keySet().stream()
        .filter(symbol -> tokens.spells(start, symbol) && symbol.startsWith(tokens.text(start)))
        .max(Comparator.comparingInt(String::length));
  }

  private InputError explain(int start, String symbol) {
    int offset = tokens.span(start).offset();
    Span span = tokens.source().span(offset, offset + symbol.length(), symbol);
    String right = spelling(start, symbol);
    if (isQuantifierWithDot(start, right)) {
      Span binder = tokens.span(start, start + 2);
      return new InputError(
          binder, Wording.respelling(binder, right + " " + tokens.text(start + 1) + ":"));
    }
    return new InputError(
        span,
        advice(start, symbol, right)
            .map(advice -> "there is no " + quoted(symbol) + "; " + advice)
            .orElse(Wording.respelling(span, right)));
  }

  private boolean isQuantifierWithDot(int start, String right) {
    return Phrases.isQuantifier(right)
        && tokens.isName(start + 1)
        && tokens.continuesLine(start + 1)
        && tokens.continuesLine(start + 2)
        && ".·•".contains(tokens.text(start + 2));
  }

  private String spelling(int start, String symbol) {
    String usual = SPELLINGS.get(symbol);
    if (symbol.equals("∈") && isBinder(start - 2)) {
      return "in";
    }
    if (usual.equals("->") && tokens.section(start) == Section.GRAPH) {
      return "→⟶".contains(symbol) ? usual : "=>";
    }
    boolean isEdge = prefix.accepts("-") && !prefix.accepts("*") && !prefix.accepts("@");
    return usual.equals("->") && isEdge ? "-->" : usual;
  }

  /** What to do, where it takes more than putting one symbol in place of the other. */
  private Optional<String> advice(int start, String symbol, String right) {
    if (symbol.equals("/*")) {
      return Optional.of("a comment starts with '//' and ends with its line");
    }
    if (SET_SYMBOLS.contains(symbol) && !right.equals("in")) {
      String kin = right.replaceFirst("[a-z]", "t$0");
      return Optional.of(
          "write %s for addresses, %s for threads, and so on"
              .formatted(quoted(right), quoted(kin)));
    }
    // Between two names '=' compares, and so binds tighter than the connectives.
    return EQUIVALENCES.contains(symbol) && (hasConnective(start, -1) || hasConnective(start, 1))
        ? Optional.of("write '=', with each side in parentheses")
        : Optional.empty();
  }

  /** Whether one side of an equivalence has a connective outside parentheses, on its line. */
  private boolean hasConnective(int start, int direction) {
    int depth = 0;
    // The lexer splits '<->' and its like, and their second token is no connective.
    int next = direction > 0 && tokens.spells(start, "<") ? start + 2 : start + direction;
    for (;
        depth >= 0 && tokens.continuesLine(Math.max(next, next - direction));
        next += direction) {
      depth += direction * tokens.nesting(next);
      String text = symbolAt(next).map(SPELLINGS::get).orElse(tokens.text(next));
      if (depth == 0 && (CONNECTIVES.contains(text) || Connectives.isInfix(text))) {
        return true;
      }
    }
    return false;
  }
}
