package myriad.ui.editor;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.lang.ide.edit.Edit;
import myriad.ui.builder.Places;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** Converts the editing service's edits to Eclipse text edits. */
public final class TextEdits {
  private TextEdits() {}

  public static Map<Path, TextEdit> byFile(List<Edit> edits) {
    Map<Path, TextEdit> files = new LinkedHashMap<>();
    for (Edit edit : edits) {
      files
          .computeIfAbsent(edit.file(), file -> new MultiTextEdit())
          .addChild(new ReplaceEdit(edit.region().start(), edit.region().length(), edit.text()));
    }
    return files;
  }

  /** Applies the edits in the editors of their files, unsaved, as one undo step in each. */
  static void apply(IWorkbenchPage page, List<Edit> edits) {
    byFile(edits)
        .forEach((file, edit) -> Places.open(page, file, true).ifPresent(it -> apply(it, edit)));
  }

  private static void apply(ITextEditor editor, TextEdit edit) {
    if (editor instanceof ITextEditorExtension2 file && !file.validateEditorInputState()) {
      return;
    }
    IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
    target.beginCompoundChange();
    target.setRedraw(false);
    try {
      edit.apply(target.getDocument(), TextEdit.NONE);
    } catch (BadLocationException e) {
      ILog.of(TextEdits.class).error("An edit does not fit its text", e);
    } finally {
      target.setRedraw(true);
      target.endCompoundChange();
    }
  }
}
