package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Region;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** The LSP requests that return text edits. */
record LspEdits(Session session, Text text) {

  /** A text with a syntax error gets none. */
  List<TextEdit> format(Region region) {
    return session
        .formatter()
        .format(text.file(), text.content(), region)
        .orElse(List.of())
        .stream()
        .map(text::edit)
        .toList();
  }

  List<CodeAction> fixes(Range range, CodeActionContext context) {
    if (context.getOnly() != null && !context.getOnly().contains(CodeActionKind.QuickFix)) {
      return List.of();
    }
    return session.editing().fixes(text.file(), text.region(range)).stream()
        .map(fix -> action(fix, context.getDiagnostics()))
        .toList();
  }

  WorkspaceEdit across(List<Edit> edits) {
    Function<Path, Text> all = session.texts().all();
    Map<String, List<TextEdit>> byFile = new LinkedHashMap<>();
    for (Edit edit : edits) {
      Text changed = all.apply(edit.file());
      byFile.computeIfAbsent(changed.uri(), uri -> new ArrayList<>()).add(changed.edit(edit));
    }
    return new WorkspaceEdit(byFile);
  }

  private CodeAction action(Fix fix, List<Diagnostic> shown) {
    Range problem = text.range(Region.of(fix.problem()));
    CodeAction action = new CodeAction(fix.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(shown.stream().filter(each -> each.getRange().equals(problem)).toList());
    action.setEdit(across(fix.edits()));
    return action;
  }
}
