package myriad.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Region;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.PlatformUI;

/** Offers the editor's quick fixes in the Problems view. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {

  /** Called for each row that is a front-end diagnostic, which is too often to compute fixes. */
  @Override
  public boolean hasResolutions(IMarker marker) {
    return true;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return Optional.ofNullable(marker.getResource().getLocation())
        .map(IPath::toPath)
        .flatMap(file -> regionOf(marker, file).flatMap(region -> fixes(file, region)))
        .orElse(List.of())
        .stream()
        .map(Resolution::new)
        .toArray(IMarkerResolution[]::new);
  }

  private static Optional<Region> regionOf(IMarker marker, Path file) {
    Optional<String> text = Sources.get().textOf(file);
    if (text.isPresent()) {
      return Proofs.get().regionOf(marker, text.get());
    }
    int start = marker.getAttribute(IMarker.CHAR_START, -1);
    return Optional.of(new Region(start, marker.getAttribute(IMarker.CHAR_END, start)))
        .filter(region -> start >= 0);
  }

  private static Optional<List<Fix>> fixes(Path file, Region region) {
    return BackgroundQuery.within(BackgroundQuery.PATIENCE, service -> service.fixes(file, region));
  }

  private record Resolution(Fix fix) implements IMarkerResolution {
    @Override
    public String getLabel() {
      return fix.title();
    }

    @Override
    public void run(IMarker marker) {
      TextEdits.apply(
          PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), fix.edits());
    }
  }
}
