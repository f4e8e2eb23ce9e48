package myriad.ui.bench;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import myriad.engine.result.Report;
import myriad.engine.result.Verdict;
import myriad.engine.simulator.Execution;
import myriad.lang.ide.proof.Problem;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.FolderProject;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Simulations;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SwtCallable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.MarkerUtilities;

/** Edits one file and watches the screen. Only its constructor is called on the UI thread. */
final class User {
  private static final Duration PATIENCE = Duration.ofSeconds(120);
  private static final int GLANCE_MILLIS = 4;
  private static final String ERROR = "org.eclipse.ui.workbench.texteditor.error";

  private final Display display = Display.getCurrent();
  private final Random random = new Random(1);
  private final IWorkbenchPage page;
  private final IFile file;
  private final ITextEditor editor;
  private final IDocument document;
  private final IAnnotationModel annotations;

  User(Path path) throws CoreException {
    IWorkbench workbench = PlatformUI.getWorkbench();
    page = workbench.showPerspective("myriad.ui.perspective", workbench.getWorkbenchWindows()[0]);
    file = FolderProject.open(path.getParent()).getFile(path.getFileName().toString());
    editor = (ITextEditor) IDE.openEditor(page, file);
    document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    annotations = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
  }

  void type(int line, String text) throws Exception {
    display.syncCall(
        () -> {
          IRegion old = document.getLineInformation(line);
          editor.selectAndReveal(old.getOffset(), 0);
          document.replace(old.getOffset(), old.getLength(), text);
          return null;
        });
  }

  void save() {
    display.syncExec(() -> editor.doSave(new NullProgressMonitor()));
  }

  void awaitError() throws Exception {
    await(this::showsError);
  }

  void awaitNoError() throws Exception {
    await(() -> !showsError());
  }

  void awaitMarker() throws Exception {
    await(() -> failure().isPresent());
  }

  /** Waits for the final answer about the text on screen, and for its markers. */
  void awaitVerdict(boolean proved) throws Exception {
    await(() -> answer().isPresent());
    Proof proof = display.syncCall(this::answer).orElseThrow();
    Report report = proof.report().orElseThrow();
    if ((report.verdict() == Verdict.PROVED) != proved) {
      throw new IllegalStateException("the verdict is " + report.verdict());
    }
    if (report.results().stream().allMatch(result -> result.figures().bySolver() == 0)) {
      throw new IllegalStateException("the cache answered, so the time means nothing");
    }
    Set<String> messages = proof.problems().stream().map(Problem::message).collect(toSet());
    await(() -> markers().map(MarkerUtilities::getMessage).collect(toSet()).equals(messages));
  }

  /** Opens a failure's marker, and waits until its picture has been painted. */
  void openMarker() throws Exception {
    paint(() -> IDE.openEditor(page, failure().orElseThrow()));
  }

  void simulate() throws Exception {
    paint(
        () -> {
          Simulations.get().start(page, answer().orElseThrow());
          return null;
        });
  }

  /** Lets a thread move that does not stop, and waits until the state has been painted. */
  void step() throws Exception {
    paint(
        () -> {
          Simulations.Session now = Simulations.get().current().orElseThrow();
          List<Execution.Choice> choices =
              now.simulator().choices().stream()
                  .filter(it -> !it.move().step().span().text().equals("stop"))
                  .toList();
          Simulations.get()
              .show(now.at(now.execution().then(choices.get(random.nextInt(choices.size())))));
          return null;
        });
  }

  private void paint(SwtCallable<?, CoreException> cause) throws Exception {
    AtomicBoolean painted = new AtomicBoolean();
    Listener watch = event -> painted.compareAndSet(false, event.widget instanceof PictureCanvas);
    display.syncCall(
        () -> {
          display.addFilter(SWT.Paint, watch);
          return cause.call();
        });
    await(painted::get);
    display.syncExec(() -> display.removeFilter(SWT.Paint, watch));
  }

  private Optional<Proof> answer() {
    return Proofs.get().all().stream()
        .filter(proof -> !proof.isPending() && proof.run().texts().containsValue(document.get()))
        .findAny();
  }

  private boolean showsError() {
    return Streams.stream(annotations.getAnnotationIterator())
        .anyMatch(annotation -> ERROR.equals(annotation.getType()));
  }

  private Optional<IMarker> failure() throws CoreException {
    return markers().filter(marker -> Proofs.get().findingOf(marker).isPresent()).findFirst();
  }

  private Stream<IMarker> markers() throws CoreException {
    return Stream.of(file.findMarkers("myriad.ui.result", true, IResource.DEPTH_ZERO));
  }

  static void await(SwtCallable<Boolean, CoreException> condition)
      throws CoreException, InterruptedException, TimeoutException {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!Display.getDefault().syncCall(condition)) {
      if (Instant.now().isAfter(limit)) {
        throw new TimeoutException();
      }
      Thread.sleep(GLANCE_MILLIS);
    }
  }
}
