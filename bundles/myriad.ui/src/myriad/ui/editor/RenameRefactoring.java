package myriad.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Renaming;
import myriad.ui.builder.Places;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.text.edits.TextEdit;

/**
 * The LTK refactoring that renames in every file at once. The platform adds the preview and the
 * undo.
 */
final class RenameRefactoring extends Refactoring {
  private final BackgroundQuery.Asked asked;
  private final String oldName;
  private String newName;
  private CompositeChange change;

  RenameRefactoring(BackgroundQuery.Asked asked, String oldName) {
    this.asked = asked;
    this.oldName = oldName;
    this.newName = oldName;
  }

  String oldName() {
    return oldName;
  }

  void setNewName(String name) {
    newName = name;
  }

  @Override
  public String getName() {
    return "Rename " + oldName;
  }

  @Override
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return asked
        .service()
        .checkRename(asked.file(), asked.caret())
        .map(refused -> RefactoringStatus.createFatalErrorStatus(refused.reason()))
        .orElseGet(RefactoringStatus::new);
  }

  @Override
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
    Renaming answer = asked.service().rename(asked.file(), asked.caret(), newName);
    return answer instanceof Renaming.Accepted accepted
        ? prepare(accepted.edits())
        : RefactoringStatus.createFatalErrorStatus(((Renaming.Refused) answer).reason());
  }

  private RefactoringStatus prepare(List<Edit> edits) {
    RefactoringStatus status = new RefactoringStatus();
    change = new CompositeChange(getName());
    for (Map.Entry<Path, TextEdit> file : TextEdits.byFile(edits).entrySet()) {
      Optional<TextChange> part = changeOf(file.getKey());
      if (part.isEmpty()) {
        status.addFatalError(file.getKey() + " is in no project. Open it, and try again.");
      } else if (Places.file(file.getKey()).filter(IFile::isReadOnly).isPresent()) {
        status.addFatalError(file.getKey() + " is read-only.");
      } else {
        part.get().setEdit(file.getValue());
        change.add(part.get());
      }
    }
    return status;
  }

  private static Optional<TextChange> changeOf(Path path) {
    String name = path.getFileName().toString();
    return Places.file(path)
        .<TextChange>map(file -> new TextFileChange(name, file))
        .or(
            () ->
                Optional.ofNullable(
                        FileBuffers.getTextFileBufferManager()
                            .getFileStoreTextFileBuffer(
                                EFS.getLocalFileSystem().getStore(path.toUri())))
                    .map(buffer -> new DocumentChange(name, buffer.getDocument())));
  }

  @Override
  public Change createChange(IProgressMonitor monitor) {
    return change;
  }
}
