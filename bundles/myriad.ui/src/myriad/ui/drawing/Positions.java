package myriad.ui.drawing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.diagram.picture.Point;
import myriad.diagram.proof.Layout;
import myriad.diagram.proof.LayoutFile;
import myriad.diagram.proof.Scene;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;

/**
 * The layout of one drawing. It is automatic until the user edits the drawing, and then stored in a
 * file.
 */
final class Positions {
  private final IFile source;
  private final LayoutFile file;
  private final String drawing;

  /** {@link Layout#NONE} while the layout is automatic. */
  private Layout chosen;

  private Layout shown = Layout.NONE;
  private Collection<String> placed;
  private List<Object> structure = List.of();

  /** The ids of the first correct text, which comes back if the edits are not saved. */
  private Optional<List<String>> original = Optional.empty();

  private Layout stored;

  Positions(SharedText text, String drawing) {
    this.source = text.file();
    this.file = LayoutFile.beside(text.path());
    this.drawing = drawing;
    chosen = file.read().getOrDefault(drawing, Layout.NONE);
    stored = chosen;
    placed = chosen.corners().keySet();
  }

  /** Moves the layout file along with its source. */
  static void follow(Path from, IFile to) {
    LayoutFile target = LayoutFile.beside(to.getLocation().toPath());
    if (!Files.exists(target.path())) {
      LayoutFile.beside(from)
          .read()
          .forEach((drawing, layout) -> write(target, to, drawing, layout));
    }
  }

  Layout shown() {
    return shown;
  }

  Layout chosen() {
    return chosen;
  }

  /** Finds a place for everything in a scene. */
  void fit(Scene scene) {
    if (!chosen.equals(Layout.NONE)) {
      chosen = chosen.covering(scene, placed);
      shown = chosen;
    } else if (!scene.structure().equals(structure)) {
      shown = Layout.automatic(scene);
      structure = scene.structure();
    }
    placed = scene.placed();
  }

  void choose(Layout layout) {
    chosen = layout;
    structure = List.of();
  }

  /** Writes the file, without the names that only an undo could bring back. */
  void store() {
    original = original.or(() -> Optional.of(List.copyOf(placed)));
    Map<String, Point> corners = new HashMap<>(chosen.corners());
    corners.keySet().removeIf(id -> !placed.contains(id) && !original.get().contains(id));
    if (!corners.equals(stored.corners())) {
      stored = new Layout(corners);
      write(file, source, drawing, stored);
    }
  }

  private static void write(LayoutFile file, IFile source, String drawing, Layout layout) {
    try {
      file.write(drawing, layout);
    } catch (IOException e) {
      ILog.of(Positions.class).warn("Cannot keep the positions in " + file.path(), e);
    }
    IFile written = source.getParent().getFile(IPath.fromPath(file.path().getFileName()));
    Job.createSystem(
            "Refreshing a layout",
            (ICoreRunnable) monitor -> written.refreshLocal(IResource.DEPTH_ZERO, monitor))
        .schedule();
  }
}
