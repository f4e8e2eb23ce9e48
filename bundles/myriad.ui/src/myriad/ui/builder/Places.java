package myriad.ui.builder;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ForeignFormat;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Proof;
import myriad.lang.source.Dialect;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;

/** Maps paths and spans to workspace files and editors. */
public final class Places {
  private static final String EDITOR = "myriad.ui.editor";

  private Places() {}

  /** The workspace's file at a path. Of nested projects, the innermost has it. */
  public static Optional<IFile> file(Path path) {
    return Arrays.stream(
            ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri()))
        .filter(IFile::exists)
        .min(Comparator.comparingInt(file -> file.getFullPath().segmentCount()));
  }

  /** The path of a buffer, if that is a local file of a kind that Myriad reads. */
  public static Optional<Path> sourceOf(IFileBuffer buffer) {
    Optional<URI> address = Optional.ofNullable(buffer.getFileStore()).map(IFileStore::toURI);
    return address
        .filter(uri -> EFS.SCHEME_FILE.equals(uri.getScheme()))
        .map(uri -> Path.of(uri).normalize())
        .filter(
            path ->
                Dialect.ofFile(path.toString()).isPresent() || ForeignFormat.of(path).isPresent());
  }

  public static IDocument documentOf(ITextEditor editor) {
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }

  /**
   * Brings up the editor of a file.
   *
   * @param activate whether the editor takes the focus
   */
  public static Optional<ITextEditor> open(IWorkbenchPage page, Path path, boolean activate) {
    Optional<IFile> file = file(path);
    try {
      IEditorPart part =
          file.isPresent()
              ? IDE.openEditor(page, file.get(), EDITOR, activate)
              : IDE.openEditor(page, path.toUri(), EDITOR, activate);
      return part instanceof ITextEditor editor ? Optional.of(editor) : Optional.empty();
    } catch (PartInitException e) {
      ILog.of(Places.class).log(e.getStatus());
      return Optional.empty();
    }
  }

  /** Selects a span of a file's present text in its editor. */
  public static void reveal(IWorkbenchPage page, Span span, boolean activate) {
    open(page, Proof.fileOf(span), activate)
        .ifPresent(editor -> editor.selectAndReveal(span.offset(), span.length()));
  }

  /** Selects a proof's span, mapped through the edits since the save. */
  public static void reveal(IWorkbenchPage page, Proof proof, Span span, boolean activate) {
    open(page, Proof.fileOf(span), activate)
        .ifPresent(
            editor ->
                regionOf(proof, span, documentOf(editor).get())
                    .ifPresent(region -> editor.selectAndReveal(region.start(), region.length())));
  }

  /** Maps a proof's span to another text of its file. */
  static Optional<Region> regionOf(Proof proof, Span span, String text) {
    String verified = proof.textOf(Proof.fileOf(span)).orElse(text);
    return verified.equals(text)
        ? Optional.of(Region.of(span))
        : new OffsetMapping(verified, text).of(Region.of(span));
  }
}
