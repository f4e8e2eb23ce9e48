package myriad.lang.ide.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import myriad.lang.model.Label;
import org.eclipse.emf.ecore.EObject;

/** The brackets that are open at the token that is being placed. */
final class Brackets {
  private static final Set<String> OPENING = Set.of("(", "[", "{", "<<");
  private static final Set<String> CLOSING = Set.of(")", "]", "}", ">>");

  /**
   * An open bracket.
   *
   * @param content the column of what it holds
   */
  record Open(EObject owner, TokenPlace place, int content) {}

  private final Deque<Open> open = new ArrayDeque<>();
  private boolean justOpened;

  /** The ranges of labels may overlap, so their brackets do not count. */
  static boolean opens(Token token) {
    return OPENING.contains(token.text()) && !(token.owner() instanceof Label);
  }

  static boolean closes(Token token) {
    return CLOSING.contains(token.text()) && !(token.owner() instanceof Label);
  }

  Optional<Open> innermost() {
    return Optional.ofNullable(open.peek());
  }

  void pass(Token token, TokenPlace place) {
    if (justOpened && !place.startsLine()) {
      Open last = open.pop();
      open.push(new Open(last.owner(), last.place(), place.column()));
    }
    justOpened = opens(token);
    if (justOpened) {
      open.push(new Open(token.owner(), place, place.indent() + Indentation.STEP));
    } else if (closes(token)) {
      open.poll();
    }
  }
}
