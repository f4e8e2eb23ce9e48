package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.analysis.Word;
import myriad.lang.ide.edit.Highlight.Style;

/** Semantic highlighting: styles each name by what it resolves to. */
final class Highlights {
  private Highlights() {}

  static List<Highlight> of(Snapshot snapshot, Path file) {
    RunIndex index = snapshot.index(file);
    List<Highlight> highlights = new ArrayList<>();
    for (Highlight token : new Lexical(snapshot.source(file)).highlights()) {
      Optional<Style> style =
          Optional.ofNullable(index.words(file).get(token.region().start()))
              .flatMap(word -> style(word, index));
      highlights.add(new Highlight(token.region(), style.orElse(token.style()), token.ghost()));
    }
    return highlights;
  }

  private static Optional<Style> style(Word word, RunIndex index) {
    return index.choices(word).isEmpty()
        ? index
            .mention(word.span())
            .map(mention -> style(Elements.kind(mention.definition(), index)))
            .or(() -> builtIn(word))
        : Optional.of(Style.CONSTANT);
  }

  private static Optional<Style> builtIn(Word word) {
    if (Builtins.isSort(word)) {
      return Optional.of(Style.SORT);
    }
    return Optional.of(Style.CONSTANT).filter(style -> Builtins.isAny(word));
  }

  private static Style style(Kind kind) {
    return switch (kind) {
      case GLOBAL -> Style.GLOBAL;
      case LOCAL -> Style.LOCAL;
      case GHOST_VARIABLE -> Style.GHOST_VARIABLE;
      case PROCEDURE -> Style.PROCEDURE;
      case LABEL -> Style.LABEL;
      case INVARIANT, ITEM, AXIOM, PROPERTY, RULE, DIAGRAM -> Style.CLAIM;
      case NODE -> Style.NODE;
      case SORT -> Style.SORT;
      case CONSTANT -> Style.CONSTANT;
      case FIELD -> Style.FIELD;
      case FILE, OPERATOR, KEYWORD, TEMPLATE -> Style.PLAIN;
    };
  }
}
