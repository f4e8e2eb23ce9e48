package myriad.sirius.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sketch;
import myriad.lang.ide.edit.Edit;
import myriad.ui.builder.Sources;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.ui.statushandlers.StatusManager;

/**
 * The drawings of a source file, as the semantic resource of a Sirius session. Every change is an
 * {@link Operation}. The root holds the resulting text, so an undo in the model restores that text
 * too.
 */
public final class DrawnFile extends ResourceImpl {
  /**
   * A placeholder URI for the source file that the {@code .aird} file in the same resource set is
   * named after. Under the file's own URI, Sirius would reload it after every save, even one with a
   * syntax error.
   */
  public static final URI ADDRESS = URI.createURI("myriad:/drawn.text");

  private static final String LAYOUT = "aird";
  private static final String CONFLICT =
      "The same lines have changed in the text and in the drawing. Undo one of the two.";

  /**
   * The state that the tools can change.
   *
   * @param views by the name of the drawing
   */
  public record Draft(String text, Map<String, Scene.View> views) {}

  private final EObject root = ModelClass.FILE.create();

  /** The last text from the editor or the disk that was merged into the model. */
  private volatile Sheet base;

  private Sheet sheet;
  private Optional<String> obstacle = Optional.empty();
  private Mistakes mistakes = Mistakes.NONE;

  DrawnFile() {
    super(ADDRESS);
  }

  public static DrawnFile of(EObject item) {
    return (DrawnFile) item.eResource();
  }

  /** The {@code .aird} file in which Sirius keeps the layout of a file's drawings. */
  public static IFile layoutOf(IFile file) {
    return file.getWorkspace().getRoot().getFile(file.getFullPath().addFileExtension(LAYOUT));
  }

  public IFile file() {
    URI layout =
        getResourceSet().getResources().stream()
            .map(each -> each.getURI())
            .filter(each -> LAYOUT.equals(each.fileExtension()))
            .findFirst()
            .orElseThrow();
    String path = layout.trimFileExtension().toPlatformString(true);
    return ResourcesPlugin.getWorkspace().getRoot().getFile(IPath.fromPortableString(path));
  }

  /** The text as it is drawn, saved or not. */
  public Sheet sheet() {
    sheet = sheet.withText(Feature.TEXT.of(root));
    return sheet;
  }

  public List<EObject> drawings() {
    return List.copyOf(Feature.CHILDREN.of(root));
  }

  public Optional<EObject> drawing(String sketch) {
    return drawings().stream().filter(each -> Feature.NAME.of(each).equals(sketch)).findFirst();
  }

  public Optional<String> whyReadOnly() {
    return obstacle;
  }

  public boolean hasUnsavedEdits() {
    return !Feature.TEXT.of(root).equals(base.text());
  }

  public Checks checks(Sketch sketch) {
    return obstacle
        .map(Checks::none)
        .orElseGet(() -> Sources.get().checks(sheet(), sketch).with(sketch, mistakes.in(sheet())));
  }

  /** Applies operations to the model atomically. */
  public EditOutcome apply(String sketch, List<? extends Operation> operations) {
    if (file().isReadOnly()) {
      return new EditOutcome.Refused(file().getName() + " is read-only.");
    }
    EditOutcome outcome =
        obstacle
            .<EditOutcome>map(EditOutcome.Refused::new)
            .orElseGet(() -> sheet().apply(sketch, operations));
    if (outcome instanceof EditOutcome.Accepted accepted) {
      show(accepted.sheet());
    }
    return outcome;
  }

  /**
   * Merges in the current text of the editor or the disk. If that fails, the shapes stay as they
   * are, and so keep their positions.
   */
  public void follow(Sheet now) {
    Optional<List<Edit>> pending = pendingIn(now.text());
    Sheet merged = now.withText(Edit.apply(pending.orElse(List.of()), now.file(), now.text()));
    obstacle =
        obstacleIn(now)
            .or(
                () ->
                    Optional.of(CONFLICT)
                        .filter(it -> pending.isEmpty() || merged.whyReadOnly().isPresent()));
    if (obstacle.isEmpty()) {
      base = now;
    }
    show(obstacle.isEmpty() ? merged : sheet());
  }

  public Draft draft() {
    return new Draft(
        Feature.TEXT.of(root),
        drawings().stream().collect(Collectors.toMap(Feature.NAME::of, Feature.VIEW::of)));
  }

  /** Restores a draft for undo or redo. It must be from after the last edit in the text editor. */
  public void restore(Draft draft) {
    draft
        .views()
        .forEach((name, view) -> drawing(name).ifPresent(it -> Feature.VIEW.set(it, view)));
    show(sheet().withText(draft.text()));
  }

  /** Shows errors for as long as their text is the drawn one. */
  public void pointOut(Mistakes found) {
    mistakes = found;
    redraw();
  }

  /** Updates the model from the current proofs and display options. */
  public void redraw() {
    Mirror.update(root, sheet(), this::checks, obstacle.isPresent());
  }

  @Override
  public void load(Map<?, ?> options) throws IOException {
    if (!isLoaded()) {
      IFile file = file();
      if (!file.exists()) {
        throw new FileNotFoundException(file.getFullPath().toString());
      }
      base = Sources.get().sheet(file.getLocation().toPath());
      obstacle = obstacleIn(base);
      show(base);
      getContents().add(root);
    }
  }

  /** Sirius would only log an IOException, and then consider the drawing saved. */
  @Override
  public void save(Map<?, ?> options) {
    if (hasUnsavedEdits()) {
      try {
        SourceFile.edit(file(), this::editsToSave);
      } catch (IllegalStateException refusal) {
        throw explained(refusal);
      }
      base = sheet();
    }
    setModified(false);
  }

  /** Eclipse would call what a job throws an internal error, and hide the reason. */
  private static RuntimeException explained(IllegalStateException refusal) {
    if (Job.getJobManager().currentJob() == null) {
      return refusal;
    }
    StatusManager.getManager()
        .handle(
            Status.error("The drawing is not saved. " + refusal.getMessage()), StatusManager.SHOW);
    return new OperationCanceledException(refusal.getMessage());
  }

  /** Sirius calls this to see whether there is anything to save. */
  @Override
  protected void doSave(OutputStream out, Map<?, ?> options) throws IOException {
    out.write(Feature.TEXT.of(root).getBytes(UTF_8));
  }

  private List<Edit> editsToSave(String text) {
    List<Edit> edits = pendingIn(text).orElseThrow(() -> new IllegalStateException(CONFLICT));
    base.withText(Edit.apply(edits, base.file(), text))
        .whyReadOnly()
        .ifPresent(
            reason -> {
              throw new IllegalStateException(reason);
            });
    return edits;
  }

  private Optional<List<Edit>> pendingIn(String text) {
    return Merge.of(base.file(), base.text(), Feature.TEXT.of(root), text);
  }

  private Optional<String> obstacleIn(Sheet now) {
    return file().exists()
        ? now.whyReadOnly()
        : Optional.of(file().getName() + " no longer exists.");
  }

  private void show(Sheet drawn) {
    sheet = drawn;
    Feature.TEXT.set(root, drawn.text());
    redraw();
  }
}
