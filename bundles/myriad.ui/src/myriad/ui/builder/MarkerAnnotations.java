package myriad.ui.builder;

import myriad.lang.ide.edit.Region;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IAnnotationModelFactory;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.texteditor.ResourceMarkerAnnotationModel;

/**
 * The annotation model of a source file, which decides which markers show in its editor, and where.
 */
public final class MarkerAnnotations implements IAnnotationModelFactory {

  @Override
  public IAnnotationModel createAnnotationModel(IPath location) {
    IFile file = FileBuffers.getWorkspaceFileAtLocation(location);
    return file == null ? new AnnotationModel() : new Model(file);
  }

  private static final class Model extends ResourceMarkerAnnotationModel {
    Model(IFile file) {
      super(file);
    }

    /**
     * Hides the markers of front-end diagnostics. The editor computes those itself, as the user
     * types.
     */
    @Override
    protected boolean isAcceptable(IMarker marker) {
      return super.isAcceptable(marker) && !isRemark(marker);
    }

    /** A result may arrive after further edits, so its position is mapped to the current text. */
    @Override
    protected Position createPositionFromMarker(IMarker marker) {
      if (!Markers.isPlaced(marker) || fDocument == null) {
        return super.createPositionFromMarker(marker);
      }
      Region region = Proofs.get().regionOf(marker, fDocument.get()).orElse(null);
      return region == null ? null : new Position(region.start(), region.length());
    }

    /** A save replaces these markers, and must not write to one that is just being deleted. */
    @Override
    @SuppressWarnings("deprecation") // A save still calls this overload.
    public boolean updateMarker(IMarker marker, IDocument document, Position position)
        throws CoreException {
      return Markers.isPlaced(marker) || !marker.exists()
          ? position != null && !position.isDeleted()
          : super.updateMarker(marker, document, position);
    }

    private static boolean isRemark(IMarker marker) {
      return Markers.isPlaced(marker) && marker.getAttribute(Markers.REMARK, false);
    }
  }
}
