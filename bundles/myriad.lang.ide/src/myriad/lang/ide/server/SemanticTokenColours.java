package myriad.lang.ide.server;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import myriad.lang.ide.edit.Highlight;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Highlights as semantic tokens, in the protocol's standard types so that every theme has them. */
final class SemanticTokenColours {
  private static final List<String> TYPES =
      Stream.of(Highlight.Style.values()).map(SemanticTokenColours::type).distinct().toList();

  private SemanticTokenColours() {}

  static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(TYPES, List.of("ghost"));
  }

  static SemanticTokens of(List<Highlight> highlights, Text text) {
    List<Integer> data = new ArrayList<>();
    Position previous = new Position(0, 0);
    for (Highlight highlight : highlights) {
      if (highlight.style() != Highlight.Style.PLAIN) {
        Position start = text.position(highlight.region().start());
        int lines = start.getLine() - previous.getLine();
        data.add(lines);
        data.add(start.getCharacter() - (lines == 0 ? previous.getCharacter() : 0));
        data.add(highlight.region().length());
        data.add(TYPES.indexOf(type(highlight.style())));
        data.add(highlight.ghost() || highlight.style() == Highlight.Style.GHOST_VARIABLE ? 1 : 0);
        previous = start;
      }
    }
    return new SemanticTokens(data);
  }

  private static String type(Highlight.Style style) {
    return switch (style) {
      case COMMENT -> SemanticTokenTypes.Comment;
      case KEYWORD -> SemanticTokenTypes.Keyword;
      case NUMBER -> SemanticTokenTypes.Number;
      case STRING -> SemanticTokenTypes.String;
      case SORT -> SemanticTokenTypes.Type;
      case OPERATOR, PROCEDURE -> SemanticTokenTypes.Function;
      case CONSTANT, NODE -> SemanticTokenTypes.EnumMember;
      case FIELD -> SemanticTokenTypes.Property;
      case LOCAL -> SemanticTokenTypes.Parameter;
      case LABEL -> SemanticTokenTypes.Decorator;
      case CLAIM -> SemanticTokenTypes.Interface;
      default -> SemanticTokenTypes.Variable;
    };
  }
}
