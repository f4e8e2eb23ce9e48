package myriad.ui.drawing;

import myriad.ui.widgets.Icons;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;

/**
 * The editor input of a drawing. It does not adapt to the file, so opening the file still opens the
 * text editor.
 */
public record DrawingInput(IFile file) implements IEditorInput, IPersistableElement {
  private static final String PATH = "path";

  /** Restores drawing editors when the workbench starts. */
  public static final class Factory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento memento) {
      IPath path = IPath.fromPortableString(memento.getString(PATH));
      return new DrawingInput(ResourcesPlugin.getWorkspace().getRoot().getFile(path));
    }
  }

  @Override
  public boolean exists() {
    return file.exists();
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icons.descriptor("drawing");
  }

  @Override
  public String getName() {
    return file.getName();
  }

  @Override
  public String getToolTipText() {
    return "Drawing of " + file.getFullPath().makeRelative();
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return "myriad.ui.drawingInput";
  }

  @Override
  public void saveState(IMemento memento) {
    memento.putString(PATH, file.getFullPath().toPortableString());
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return null;
  }
}
