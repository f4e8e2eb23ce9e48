package myriad.ui.editor;

import java.nio.file.Path;
import myriad.lang.TextFiles;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.texteditor.AbstractDocumentProvider;

/**
 * Stands in for a file that is too large to verify, so that the editor says so instead of loading
 * it.
 */
final class Oversized extends AbstractDocumentProvider {

  static boolean applies(IEditorInput input) {
    return input instanceof IURIEditorInput file
        && file.getURI() != null
        && EFS.SCHEME_FILE.equals(file.getURI().getScheme())
        && TextFiles.isTooLarge(Path.of(file.getURI()).toFile().length());
  }

  @Override
  public IStatus getStatus(Object element) {
    return Status.error(
        "This file is too large to verify. To read it, choose Open With > Text Editor.");
  }

  @Override
  protected IDocument createDocument(Object element) {
    return new Document();
  }

  @Override
  protected IAnnotationModel createAnnotationModel(Object element) {
    return new AnnotationModel();
  }

  @Override
  protected void doSaveDocument(
      IProgressMonitor monitor, Object element, IDocument document, boolean overwrite)
      throws CoreException {
    throw new CoreException(getStatus(element));
  }

  @Override
  protected IRunnableContext getOperationRunner(IProgressMonitor monitor) {
    return null;
  }
}
