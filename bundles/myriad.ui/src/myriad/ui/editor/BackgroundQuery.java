package myriad.ui.editor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.Region;
import myriad.ui.builder.Sources;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/**
 * A query to the editing service that runs in the background. A new query replaces the last, and a
 * result is dropped if any text has been edited meanwhile.
 */
final class BackgroundQuery<T> extends Job {
  /**
   * How long a key command waits for a result that is normally ready, and is requested only once.
   */
  static final Duration PATIENCE = Duration.ofSeconds(2);

  /** The state of the editor when the query was made. */
  record Asked(EditingService service, Path file, String text, Region selection, long edits) {
    int caret() {
      return selection.start();
    }
  }

  private final Sources sources = Sources.get();
  private final EditedFile edited;
  private final Control owner;
  private final Display display;
  private final Function<Asked, T> question;
  private final Consumer<T> onAnswer;
  private volatile Asked latest;

  BackgroundQuery(
      EditedFile edited, Control owner, Function<Asked, T> question, Consumer<T> onAnswer) {
    super("Analysing the text in the editor");
    this.edited = edited;
    this.owner = owner;
    this.display = owner.getDisplay();
    this.question = question;
    this.onAnswer = onAnswer;
    setSystem(true);
    setPriority(INTERACTIVE);
    owner.addDisposeListener(event -> cancel());
  }

  /**
   * Waits for a result, where the platform needs one on the UI thread. There is none after the
   * time-out.
   */
  static <T> Optional<T> within(Duration patience, Function<EditingService, T> question) {
    EditingService service = Sources.get().editing();
    return CompletableFuture.supplyAsync(() -> Optional.of(question.apply(service)))
        .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  void ask() {
    askAfter(Duration.ZERO);
  }

  void askAfter(Duration pause) {
    cancel();
    edited
        .file()
        .ifPresent(
            file -> {
              String text = edited.document().get();
              latest =
                  new Asked(sources.editing(), file, text, edited.selection(), sources.edits());
              schedule(pause.toMillis());
            });
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    Asked asked = latest;
    T answer = question.apply(asked);
    if (!monitor.isCanceled() && !display.isDisposed()) {
      display.asyncExec(() -> deliver(asked, answer));
    }
    return Status.OK_STATUS;
  }

  private void deliver(Asked asked, T answer) {
    if (!owner.isDisposed() && asked == latest && asked.edits() == sources.edits()) {
      onAnswer.accept(answer);
    }
  }
}
