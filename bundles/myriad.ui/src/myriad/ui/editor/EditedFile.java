package myriad.ui.editor;

import java.nio.file.Path;
import java.util.Optional;
import myriad.lang.ide.edit.Lexical;
import myriad.lang.ide.edit.Region;
import myriad.ui.builder.Places;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * The file and the document that an editor has open. A rename or "Save As" changes them while the
 * editor stays.
 */
final class EditedFile {
  private record Reading(Path file, String text, Lexical tokens) {}

  private final ITextEditor editor;
  private volatile Optional<Path> file = Optional.empty();
  private Optional<Reading> last = Optional.empty();

  EditedFile(ITextEditor editor) {
    this.editor = editor;
  }

  /** Follows the editor to another document. */
  void follow(IDocument document) {
    file =
        Optional.ofNullable(document)
            .map(FileBuffers.getTextFileBufferManager()::getTextFileBuffer)
            .flatMap(Places::sourceOf);
  }

  /** None for a text that is not a local source file. Any thread may call this. */
  Optional<Path> file() {
    return file;
  }

  IDocument document() {
    return Places.documentOf(editor);
  }

  /** The tokens of the present text. */
  Optional<Lexical> tokens() {
    String text = document().get();
    last =
        file.map(
            path ->
                last.filter(reading -> reading.file().equals(path) && reading.text().equals(text))
                    .orElseGet(() -> new Reading(path, text, Lexical.of(path, text))));
    return last.map(Reading::tokens);
  }

  Region selection() {
    ITextSelection selected = (ITextSelection) editor.getSelectionProvider().getSelection();
    return new Region(selected.getOffset(), selected.getOffset() + selected.getLength());
  }

  void select(Region region) {
    editor.selectAndReveal(region.start(), region.length());
  }

  IWorkbenchPage page() {
    return editor.getSite().getPage();
  }

  /** Says in the status line why a command did nothing. */
  void complain(String reason) {
    editor.getAdapter(IEditorStatusLine.class).setMessage(true, reason, null);
  }
}
