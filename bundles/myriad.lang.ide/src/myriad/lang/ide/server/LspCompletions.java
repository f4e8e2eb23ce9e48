package myriad.lang.ide.server;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import myriad.lang.ide.edit.Completion;
import myriad.lang.ide.edit.Kind;
import myriad.lang.ide.edit.Region;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.InsertTextMode;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** LSP completion, with templates as snippets. */
record LspCompletions(Session session, Text text) {
  static final List<String> TRIGGERS = List.of("@", ":", ".", ">");

  /**
   * The list is filtered by the prefix, so it is marked incomplete and the client must ask again.
   */
  CompletionList at(CompletionParams params) {
    int offset = text.offset(params.getPosition());
    List<CompletionItem> items = new ArrayList<>();
    for (Completion completion : session.editing().complete(text.file(), offset)) {
      if (isWelcome(completion, params.getContext(), offset)) {
        items.add(item(completion, items.size()));
      }
    }
    return new CompletionList(!items.isEmpty(), items);
  }

  /**
   * A colon, a dot or an arrow often ends a line, where a pop-up list would swallow the Enter key.
   */
  private boolean isWelcome(Completion completion, CompletionContext context, int offset) {
    return context == null
        || context.getTriggerKind() != CompletionTriggerKind.TriggerCharacter
        || text.content().startsWith("@", offset - 1)
        || text.content().startsWith("::", offset - 2)
        || completion.kind() == Kind.FIELD;
  }

  private CompletionItem item(Completion completion, int rank) {
    boolean snippet = !completion.placeholders().isEmpty() && session.client().takesSnippets();
    CompletionItem item = new CompletionItem(completion.label());
    item.setKind(Icon.of(completion.kind()).item());
    item.setDetail(completion.detail());
    item.setDocumentation(completion.documentation());
    item.setSortText(String.valueOf(1_000_000 + rank));
    item.setInsertTextFormat(snippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
    item.setInsertTextMode(InsertTextMode.AdjustIndentation);
    String inserted = snippet ? snippet(completion) : completion.text();
    item.setTextEdit(Either.forLeft(new TextEdit(text.range(completion.replaced()), inserted)));
    return item;
  }

  private static String snippet(Completion completion) {
    String plain = completion.text();
    List<String> stops =
        completion.placeholders().stream()
            .map(region -> plain.substring(region.start(), region.end()))
            .distinct()
            .toList();
    StringBuilder snippet = new StringBuilder();
    int done = 0;
    for (Region region :
        completion.placeholders().stream().sorted(Comparator.comparing(Region::start)).toList()) {
      String content = plain.substring(region.start(), region.end());
      snippet.append(escaped(plain.substring(done, region.start())));
      snippet.append("${" + (stops.indexOf(content) + 1) + ":" + escaped(content) + "}");
      done = region.end();
    }
    return snippet + escaped(plain.substring(done));
  }

  private static String escaped(String plain) {
    return plain.replaceAll("[\\\\$}]", "\\\\$0");
  }
}
