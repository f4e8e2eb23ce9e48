package myriad.lang.cub;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.TokenReader;

/** The lexer of {@code .cub} files, which tells lower-case from capitalised names. */
final class CubTokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+([A-Za-z]\\w*+|#?\\d++(?:\\.\\d*+)?|<=>|[<>:]=|<>|=>|&&|\\|\\||.|\\z)",
          Pattern.DOTALL);
  private static final Set<String> KEYWORDS =
      Set.of(
          ("type init transition invariant requires array var const unsafe case forall_other exists_other"
                  + " forall exists predicate if then else not true false number_procs let in")
              .split(" "));

  private CubTokens() {}

  static TokenReader of(Source source) {
    return new TokenReader(source, withoutComments(source), TOKEN);
  }

  /** Comments nest, so a regular expression cannot match them. */
  private static CharSequence withoutComments(Source source) {
    String text = source.text();
    char[] blanked = text.toCharArray();
    int start = 0;
    int depth = 0;
    for (int at = 0; at < text.length(); at++) {
      if (text.startsWith("(*", at)) {
        start = depth++ == 0 ? at : start;
        at++;
      } else if (depth > 0 && text.startsWith("*)", at)) {
        at++;
        if (--depth == 0) {
          Arrays.fill(blanked, start, at + 1, ' ');
        }
      }
    }
    if (depth > 0) {
      throw new InputError(source.span(start, start + 2, "(*"), "this comment has no end");
    }
    return new String(blanked);
  }

  /** Whether the next token can name a process, a type or a predicate. */
  static boolean atLowerName(TokenReader tokens) {
    return tokens.atWord()
        && Character.isLowerCase(tokens.peek().charAt(0))
        && !KEYWORDS.contains(tokens.peek());
  }

  /** Whether the next token can name a variable or a constructor. */
  static boolean atUpperName(TokenReader tokens) {
    return tokens.atWord() && Character.isUpperCase(tokens.peek().charAt(0));
  }

  static Span lowerName(TokenReader tokens) {
    if (!atLowerName(tokens)) {
      throw tokens.unexpected("a name that starts with a small letter");
    }
    return tokens.next();
  }

  static Span upperName(TokenReader tokens) {
    if (!atUpperName(tokens)) {
      throw tokens.unexpected("a name that starts with a capital");
    }
    return tokens.next();
  }

  /** One or more things, with a symbol between them. */
  static <T> List<T> separated(TokenReader tokens, String separator, Supplier<T> thing) {
    List<T> things = new ArrayList<>();
    do {
      things.add(thing.get());
    } while (tokens.accept(separator));
    return things;
  }
}
