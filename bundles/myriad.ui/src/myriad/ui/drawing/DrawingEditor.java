package myriad.ui.drawing;

import java.nio.file.Path;
import java.util.Optional;
import myriad.lang.ide.drawing.Sheet;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.texteditor.IElementStateListener;

/**
 * The graphical editor for the proof graph and the diagrams of a file. It edits the same file
 * buffer as the text editor.
 */
public final class DrawingEditor extends EditorPart {
  static final String ID = "myriad.ui.drawing";

  private SharedText text;
  private Composite control;

  /** Empty until the file has been read. */
  private Optional<DrawingController> controller = Optional.empty();

  private int wantedCaret = -1;

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (!(input instanceof DrawingInput drawing)
        || drawing.file().getLocation() == null
        || !drawing.exists()) {
      throw new PartInitException("There is no file " + input.getName() + " to draw.");
    }
    setSite(site);
    setInput(input);
    setPartName(input.getName());
    try {
      text = new SharedText(drawing.file(), new FileWatcher());
    } catch (CoreException e) {
      throw new PartInitException(e.getStatus());
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    control = new Composite(parent, SWT.NONE);
    control.setLayout(new FillLayout());
    text.offerUndo(getSite());
    Runnable entitle = () -> setPartName(Proofs.get().title(text.path()));
    Proofs.get().onChange(control, entitle);
    entitle.run();
    Path file = text.path();
    new LatestTask<Sheet>(control, this::open).ask(() -> Sources.get().sheet(file));
  }

  private void open(Sheet sheet) {
    controller =
        Optional.of(
            new DrawingController(
                control, getEditorSite(), new DrawingState(text, sheet, wantedCaret)));
    control.layout();
    if (getSite().getPage().getActivePart() == this) {
      setFocus();
    }
  }

  /** Shows the drawing that is written at an offset, if there is one. */
  void showAt(int caret) {
    wantedCaret = caret;
    controller.ifPresent(it -> it.showAt(caret));
  }

  @Override
  public void setFocus() {
    Proofs.get().watch(text.path());
    controller.ifPresentOrElse(DrawingController::setFocus, control::forceFocus);
  }

  @Override
  public boolean isDirty() {
    return text.isDirty();
  }

  /** Closing loses nothing while an editor has the text open. */
  @Override
  public boolean isSaveOnCloseNeeded() {
    return isDirty() && text.editorsIn(getSite().getPage()).isEmpty();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    if (!controller.map(DrawingController::finishTyping).orElse(true)
        || !text.save(getSite().getShell(), monitor)) {
      monitor.setCanceled(true);
    }
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSaveAs() {
    throw new UnsupportedOperationException("the text editor saves under another name");
  }

  @Override
  public void dispose() {
    if (text != null) {
      text.close();
    }
    super.dispose();
  }

  /** Listens for changes to the file, on any thread. */
  private final class FileWatcher implements IElementStateListener {
    @Override
    public void elementDirtyStateChanged(Object element, boolean dirty) {
      later(() -> firePropertyChange(PROP_DIRTY));
    }

    @Override
    public void elementDeleted(Object element) {
      later(() -> getSite().getPage().closeEditor(DrawingEditor.this, true));
    }

    @Override
    public void elementMoved(Object element, Object moved) {
      if (moved instanceof IFileEditorInput input) {
        later(() -> follow(input.getFile()));
      }
    }

    /** Follows a moved file, with its unsaved edits and its layout. */
    private void follow(IFile moved) {
      IWorkbenchPage page = getSite().getPage();
      Positions.follow(text.path(), moved);
      try {
        if (page.openEditor(new DrawingInput(moved), ID, false) instanceof DrawingEditor next
            && isDirty()) {
          next.text.set(text.get());
        }
        page.closeEditor(DrawingEditor.this, false);
      } catch (PartInitException e) {
        ILog.of(DrawingEditor.class).log(e.getStatus());
      }
    }

    @Override
    public void elementContentAboutToBeReplaced(Object element) {}

    @Override
    public void elementContentReplaced(Object element) {}

    private void later(Runnable action) {
      LatestTask.deliver(PlatformUI.getWorkbench().getDisplay(), control, action);
    }
  }
}
