package myriad.lang.source;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;

/**
 * The connectives that other languages write as words, such as {@code and}. Here those are ordinary
 * names, so this table only improves error messages.
 */
public final class Connectives {
  private static final Map<String, String> SYMBOLS =
      Map.of("and", "/\\", "or", "\\/", "implies", "->", "not", "~");

  private Connectives() {}

  public static Optional<String> symbol(String word) {
    return Optional.ofNullable(SYMBOLS.get(word.toLowerCase(Locale.ROOT)));
  }

  public static boolean isNegation(String word) {
    return word.equalsIgnoreCase("not");
  }

  public static boolean isInfix(String word) {
    return symbol(word).isPresent() && !isNegation(word);
  }

  /** The error for one of the words, in a place where its symbol should be. */
  public static InputError misspelt(Span word) {
    return new InputError(word, Wording.respelling(word, symbol(word.text()).orElseThrow()));
  }

  /** The end of a message about an unknown name, which is empty unless that is one of the words. */
  public static String hint(String name) {
    String place = isNegation(name) ? "' before a formula" : "' between two formulas";
    return symbol(name).map(symbol -> "; for the connective, put '" + symbol + place).orElse("");
  }
}
