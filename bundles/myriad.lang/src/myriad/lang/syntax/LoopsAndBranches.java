package myriad.lang.syntax;

import java.util.Set;

/**
 * Recognises the contextual keywords {@code elsif} and those of a {@code for} loop. Query it in
 * text order.
 */
final class LoopsAndBranches {
  private static final Set<String> AFTER_A_PLACE = Set.of(":=", ".", "[", "->", "::");

  private final Tokens tokens;
  private boolean lacksLimit;
  private int openLoops;

  LoopsAndBranches(Tokens tokens) {
    this.tokens = tokens;
  }

  boolean isKeyword(int at, boolean startsStatement) {
    if (tokens.is(at, "to") || tokens.is(at, "downto")) {
      boolean separates = lacksLimit && tokens.endsTerm(at - 1);
      lacksLimit &= !separates;
      return separates;
    } else if (!startsStatement) {
      return false;
    } else if (tokens.is(at, "for")) {
      boolean opens = tokens.isWord(at + 1) && tokens.is(at + 2, ":=");
      lacksLimit |= opens;
      openLoops += opens ? 1 : 0;
      return opens;
    } else if (tokens.is(at, "endfor")) {
      boolean closes = openLoops > 0 && !AFTER_A_PLACE.contains(tokens.text(at + 1));
      openLoops -= closes ? 1 : 0;
      return closes;
    }
    return leadsToThen(at);
  }

  /**
   * Whether a word is the {@code to} or {@code downto} that the current {@code for} loop still
   * lacks.
   */
  boolean wouldTake(int at) {
    return lacksLimit && (tokens.is(at, "to") || tokens.is(at, "downto"));
  }

  private boolean leadsToThen(int at) {
    int next = at + 1;
    while (next < tokens.size() && !Set.of("then", ":=", ";", "$").contains(tokens.text(next))) {
      next++;
    }
    return next > at + 1 && tokens.is(next, "then");
  }
}
