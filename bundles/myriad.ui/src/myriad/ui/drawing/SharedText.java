package myriad.ui.drawing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import myriad.lang.ide.edit.Edit;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextFileDocumentProvider;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.operations.RedoActionHandler;
import org.eclipse.ui.operations.UndoActionHandler;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.AbstractDecoratedTextEditorPreferenceConstants;
import org.eclipse.ui.texteditor.IElementStateListener;
import org.eclipse.ui.texteditor.ITextEditor;

/** The file buffer and the undo history that all editors of a file share. */
final class SharedText {

  private final TextFileDocumentProvider provider = new TextFileDocumentProvider();
  private final FileEditorInput input;
  private final Path path;
  private final IDocument document;
  private final IDocumentUndoManager history;

  SharedText(IFile file, IElementStateListener watcher) throws CoreException {
    input = new FileEditorInput(file);
    path = file.getLocation().toPath();
    provider.connect(input);
    provider.addElementStateListener(watcher);
    document = provider.getDocument(input);
    DocumentUndoManagerRegistry.connect(document);
    history = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
    history.connect(this);
    history.setMaximalUndoLevel(
        EditorsUI.getPreferenceStore()
            .getInt(AbstractDecoratedTextEditorPreferenceConstants.EDITOR_UNDO_HISTORY_SIZE));
  }

  IFile file() {
    return input.getFile();
  }

  Path path() {
    return path;
  }

  String get() {
    return document.get();
  }

  void set(String text) {
    document.set(text);
  }

  boolean isDirty() {
    return provider.canSaveDocument(input);
  }

  /** Lets version control make the file writable, and returns whether it is. */
  boolean isWritable() {
    return !file().isReadOnly()
        || file().getWorkspace().validateEdit(new IFile[] {file()}, null).isOK();
  }

  /** Applies changes as one undo step. */
  void apply(List<List<Edit>> changes) {
    history.commit();
    history.beginCompoundChange();
    try {
      for (List<Edit> change : changes) {
        for (int i = change.size() - 1; i >= 0; i--) {
          Edit edit = change.get(i);
          document.replace(edit.region().start(), edit.region().length(), edit.text());
        }
      }
    } catch (BadLocationException e) {
      throw new IllegalStateException("the edits were made for another text", e);
    } finally {
      history.endCompoundChange();
    }
  }

  void undo() {
    try {
      history.undo();
    } catch (ExecutionException e) {
      ILog.of(SharedText.class).error("Cannot undo an edit", e);
    }
  }

  /** Adds an executed operation that is no text edit to the undo history. */
  void remember(IUndoableOperation done) {
    history.commit();
    done.addContext(history.getUndoContext());
    OperationHistoryFactory.getOperationHistory().add(done);
  }

  void offerUndo(IWorkbenchPartSite site) {
    IHandlerService handlers = site.getService(IHandlerService.class);
    handlers.activateHandler(
        IWorkbenchCommandConstants.EDIT_UNDO,
        new ActionHandler(new UndoActionHandler(site, history.getUndoContext())));
    handlers.activateHandler(
        IWorkbenchCommandConstants.EDIT_REDO,
        new ActionHandler(new RedoActionHandler(site, history.getUndoContext())));
  }

  /** The text editors that have the file open. */
  List<ITextEditor> editorsIn(IWorkbenchPage page) {
    return Stream.of(page.findEditors(input, null, IWorkbenchPage.MATCH_INPUT))
        .flatMap(
            each ->
                each.getEditor(false) instanceof ITextEditor editor
                    ? Stream.of(editor)
                    : Stream.empty())
        .toList();
  }

  /** Saves the text, and returns whether that succeeded. */
  boolean save(Shell shell, IProgressMonitor monitor) {
    boolean overtaken = !provider.isSynchronized(input) && !provider.isDeleted(input);
    String question = input.getName() + " has changed on disk. Overwrite it?";
    if (overtaken && !MessageDialog.openQuestion(shell, "Save", question)) {
      return false;
    }
    try {
      provider.saveDocument(monitor, input, document, overtaken);
    } catch (CoreException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
      return false;
    }
    // The platform would delay the auto-build by up to a second.
    Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
    return true;
  }

  void close() {
    history.disconnect(this);
    DocumentUndoManagerRegistry.disconnect(document);
    provider.disconnect(input);
  }
}
