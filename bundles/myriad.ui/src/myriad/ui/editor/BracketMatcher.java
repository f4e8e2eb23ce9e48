package myriad.ui.editor;

import java.util.Optional;
import myriad.lang.ide.edit.Lexical;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.ICharacterPairMatcher;

/** Finds the bracket that matches the one at the caret. */
final class BracketMatcher implements ICharacterPairMatcher {
  private final EditedFile edited;
  private int anchor = LEFT;

  BracketMatcher(EditedFile edited) {
    this.edited = edited;
  }

  /** Puts the caret after the matching bracket, so that doing it twice leads back. */
  void jump() {
    int caret = edited.selection().end();
    pairAt(caret)
        .map(pair -> isAtClose(pair, caret) ? pair.open().end() : pair.close().end())
        .ifPresentOrElse(
            to -> edited.select(new myriad.lang.ide.edit.Region(to, to)),
            () -> edited.complain("There is no pair of brackets at the caret."));
  }

  @Override
  public IRegion match(IDocument document, int caret) {
    Lexical.Pair pair = pairAt(caret).orElse(null);
    if (pair == null) {
      return null;
    }
    anchor = isAtClose(pair, caret) ? RIGHT : LEFT;
    return new Region(pair.open().start(), pair.close().end() - pair.open().start());
  }

  private Optional<Lexical.Pair> pairAt(int caret) {
    return edited.tokens().flatMap(tokens -> tokens.bracketsAt(caret));
  }

  private static boolean isAtClose(Lexical.Pair pair, int caret) {
    return caret > pair.open().end();
  }

  @Override
  public int getAnchor() {
    return anchor;
  }

  @Override
  public void clear() {
    // Nothing is kept between matches.
  }

  @Override
  public void dispose() {
    // Nothing is kept between matches.
  }
}
