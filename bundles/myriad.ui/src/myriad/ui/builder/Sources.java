package myriad.ui.builder;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import myriad.lang.Diagnostic;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sheets;
import myriad.lang.ide.drawing.Sketch;
import myriad.lang.ide.edit.EditingService;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.widgets.Widget;

/** The current texts of source files, which may be newer than what was verified. */
public final class Sources {
  private final Map<Path, String> open = new ConcurrentHashMap<>();
  private final Map<Path, String> saved = new ConcurrentHashMap<>();
  private final Observers observers = new Observers();
  private final AtomicLong edits = new AtomicLong();
  private final EditingService editing;
  private final Proofs proofs;

  /** Made when the first drawing is opened. */
  private Sheets sheets;

  Sources(Proofs proofs) {
    this.proofs = proofs;
    editing = new EditingService(Sources::projectFolders, proofs::all);
  }

  /** The workbench's instance, for classes that Eclipse constructs. */
  public static Sources get() {
    return ServiceLookup.get(Sources.class);
  }

  /**
   * The editing service, which has the text of every open file. Do not query it on the UI thread.
   */
  public EditingService editing() {
    return editing;
  }

  /**
   * The current text of a file with its drawings. This is slow, so do not call it on the UI thread.
   */
  public Sheet sheet(Path file) {
    return sheets().read(file, open, projectFolders());
  }

  /** The errors in the text of a sheet. This is slow too. */
  public List<Diagnostic> errors(Sheet sheet) {
    return sheets().errors(sheet, open, projectFolders());
  }

  /** The proof results for a sketch, as long as no file of their runs has changed. */
  public Checks checks(Sheet sheet, Sketch sketch) {
    return Checks.of(sheet, sketch, proofs.all(), this::newestText);
  }

  private synchronized Sheets sheets() {
    if (sheets == null) {
      sheets = new Sheets();
    }
    return sheets;
  }

  /**
   * The text that a proof must have read to be current: the one on disk if that is news, or else
   * {@link #textOf}. An editor can lag behind the disk.
   */
  public Optional<String> newestText(Path file) {
    return Optional.ofNullable(saved.get(file))
        .filter(
            disk ->
                open.containsKey(file)
                    && proofs.all().stream()
                        .flatMap(it -> it.textOf(file).stream())
                        .anyMatch(read -> !read.equals(disk)))
        .or(() -> textOf(file));
  }

  /** The text of a file that is open, or else the one on disk, once it has been verified. */
  public Optional<String> textOf(Path file) {
    return Optional.ofNullable(open.getOrDefault(file, saved.get(file)));
  }

  /**
   * A modification stamp. It grows with every edit of an open file, even one that undoes another.
   */
  public long edits() {
    return edits.get();
  }

  /** Calls back on the UI thread after a text has changed, until a widget is disposed. */
  public void onChange(Widget owner, Runnable observer) {
    observers.add(owner, observer);
  }

  void edited(Path file, String text) {
    edits.incrementAndGet();
    open.put(file, text);
    editing.edit(file, text);
    observers.tell();
  }

  void closed(Path file) {
    open.remove(file);
    editing.close(file);
    observers.tell();
  }

  /** Records the text that a file has on disk, and returns the one that was recorded before. */
  Optional<String> saved(Path file, String text) {
    Optional<String> before = Optional.ofNullable(saved.put(file, text));
    observers.tell();
    return before;
  }

  /** Drops what was known of the saved files at or below a path. */
  void forget(Path path) {
    saved.keySet().removeIf(file -> file.startsWith(path));
  }

  private static Collection<Path> projectFolders() {
    return Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().getProjects())
        .filter(IProject::isOpen)
        .map(project -> FolderProject.root(project).getLocation())
        .filter(Objects::nonNull)
        .map(IPath::toPath)
        .toList();
  }
}
