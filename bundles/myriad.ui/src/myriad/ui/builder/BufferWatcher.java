package myriad.ui.builder;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/**
 * A file buffer listener that passes the text of each open source file to {@link Sources},
 * whichever editor has it.
 */
final class BufferWatcher implements IFileBufferListener {

  private record Tracker(Sources sources, Path file, IDocument document)
      implements IDocumentListener {
    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
      // Only the new text matters.
    }

    @Override
    public void documentChanged(DocumentEvent event) {
      sources.edited(file, document.get());
    }
  }

  private final Sources sources;
  private final Runnable onOutsideSave;
  private final Map<IFileBuffer, Tracker> trackers = new ConcurrentHashMap<>();

  BufferWatcher(Sources sources, Runnable onOutsideSave) {
    this.sources = sources;
    this.onOutsideSave = onOutsideSave;
  }

  @Override
  public void bufferCreated(IFileBuffer buffer) {
    Optional<Path> file = Places.sourceOf(buffer);
    if (file.isPresent() && buffer instanceof ITextFileBuffer text) {
      Tracker tracker = new Tracker(sources, file.get(), text.getDocument());
      trackers.put(buffer, tracker);
      tracker.document().addPrenotifiedDocumentListener(tracker);
      sources.edited(tracker.file(), tracker.document().get());
    }
  }

  @Override
  public void bufferDisposed(IFileBuffer buffer) {
    Tracker tracker = trackers.remove(buffer);
    if (tracker == null) {
      return;
    }
    tracker.document().removePrenotifiedDocumentListener(tracker);
    // A file has two buffers for a moment when its project is renamed.
    trackers.values().stream()
        .filter(other -> other.file().equals(tracker.file()))
        .findAny()
        .ifPresentOrElse(
            other -> sources.edited(other.file(), other.document().get()),
            () -> sources.closed(tracker.file()));
  }

  /** A proof may include a file that is in no project, and saving that triggers no builder. */
  @Override
  public void dirtyStateChanged(IFileBuffer buffer, boolean dirty) {
    Tracker tracker = trackers.get(buffer);
    if (tracker != null && !dirty && Places.file(tracker.file()).isEmpty()) {
      onOutsideSave.run();
    }
  }

  @Override
  public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

  @Override
  public void bufferContentReplaced(IFileBuffer buffer) {}

  @Override
  public void stateChanging(IFileBuffer buffer) {}

  @Override
  public void stateValidationChanged(IFileBuffer buffer, boolean validated) {}

  @Override
  public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

  @Override
  public void underlyingFileDeleted(IFileBuffer buffer) {}

  @Override
  public void stateChangeFailed(IFileBuffer buffer) {}
}
