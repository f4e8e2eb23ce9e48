package myriad.sirius.model;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;
import myriad.lang.ide.edit.Edit;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Display;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/**
 * Writes a source file through its text file buffer, which text editors share, and which keeps its
 * encoding.
 */
final class SourceFile {
  private SourceFile() {}

  /**
   * Edits a file and saves it.
   *
   * @param change gives ascending edits for its current text
   */
  static void edit(IFile file, Function<String, List<Edit>> change) {
    ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
    try {
      buffers.connect(file.getFullPath(), LocationKind.IFILE, null);
      try {
        ITextFileBuffer buffer = buffers.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
        List<Edit> edits = change.apply(buffer.getDocument().get());
        Display.getDefault().syncCall(() -> apply(edits, buffer.getDocument()));
        buffer.commit(null, false);
      } finally {
        buffers.disconnect(file.getFullPath(), LocationKind.IFILE, null);
      }
    } catch (CoreException | BadLocationException e) {
      throw new IllegalStateException(file.getName() + " cannot be saved: " + e.getMessage(), e);
    }
  }

  /** Applies the edits as one undo step of the text editor, separate from earlier typing. */
  private static IDocument apply(List<Edit> edits, IDocument document) throws BadLocationException {
    DocumentUndoManagerRegistry.connect(document);
    IDocumentUndoManager history = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
    // The undo manager works only while it has a client, and there may be no editor.
    Object client = new Object();
    history.connect(client);
    history.commit();
    history.beginCompoundChange();
    try {
      for (Edit edit : Lists.reverse(edits)) {
        document.replace(edit.region().start(), edit.region().length(), edit.text());
      }
    } finally {
      history.endCompoundChange();
      history.disconnect(client);
      DocumentUndoManagerRegistry.disconnect(document);
    }
    return document;
  }
}
