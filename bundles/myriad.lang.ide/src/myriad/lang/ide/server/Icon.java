package myriad.lang.ide.server;

import myriad.lang.ide.edit.Kind;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** The nearest LSP symbol kind and completion item kind, which choose the icons. */
record Icon(SymbolKind symbol, CompletionItemKind item) {

  static Icon of(Kind kind) {
    return switch (kind) {
      case FILE -> new Icon(SymbolKind.File, CompletionItemKind.File);
      case PROCEDURE, OPERATOR -> new Icon(SymbolKind.Function, CompletionItemKind.Function);
      case LABEL -> new Icon(SymbolKind.Key, CompletionItemKind.Reference);
      case INVARIANT, AXIOM, PROPERTY ->
          new Icon(SymbolKind.Interface, CompletionItemKind.Interface);
      case ITEM, RULE -> new Icon(SymbolKind.Property, CompletionItemKind.Property);
      case DIAGRAM -> new Icon(SymbolKind.Enum, CompletionItemKind.Enum);
      case NODE -> new Icon(SymbolKind.EnumMember, CompletionItemKind.EnumMember);
      case SORT -> new Icon(SymbolKind.Class, CompletionItemKind.Class);
      case CONSTANT -> new Icon(SymbolKind.Constant, CompletionItemKind.Constant);
      case FIELD -> new Icon(SymbolKind.Field, CompletionItemKind.Field);
      case KEYWORD -> new Icon(SymbolKind.Namespace, CompletionItemKind.Keyword);
      case TEMPLATE -> new Icon(SymbolKind.Namespace, CompletionItemKind.Snippet);
      default -> new Icon(SymbolKind.Variable, CompletionItemKind.Variable);
    };
  }
}
