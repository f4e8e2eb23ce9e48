package myriad.lang.ide.server;

import java.util.List;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.NumberedStatement;
import myriad.lang.ide.edit.OutlineEntry;
import myriad.lang.ide.edit.Region;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The structure of a text for LSP: its document symbols, folding ranges and statement numbers. */
record LspStructure(EditingService editing, Text text) {

  List<DocumentSymbol> symbols() {
    return symbols(editing.outline(text.file()));
  }

  List<FoldingRange> folds() {
    return editing.folds(text.file()).stream()
        .map(
            region ->
                new FoldingRange(
                    text.position(region.start()).getLine(),
                    text.position(region.end() - 1).getLine()))
        .toList();
  }

  List<InlayHint> numbers(Range range) {
    Region visible = text.region(range);
    return editing.statements(text.file()).stream()
        .filter(statement -> visible.touches(statement.region().start()))
        .map(this::hint)
        .toList();
  }

  private InlayHint hint(NumberedStatement statement) {
    InlayHint hint =
        new InlayHint(
            text.position(statement.region().start()), Either.forLeft(statement.number() + ":"));
    hint.setPaddingRight(true);
    return hint;
  }

  private List<DocumentSymbol> symbols(List<OutlineEntry> entries) {
    return entries.stream()
        .map(
            entry ->
                new DocumentSymbol(
                    entry.name(),
                    Icon.of(entry.kind()).symbol(),
                    text.range(entry.whole()),
                    text.range(entry.selection()),
                    entry.detail(),
                    symbols(entry.children())))
        .toList();
  }
}
