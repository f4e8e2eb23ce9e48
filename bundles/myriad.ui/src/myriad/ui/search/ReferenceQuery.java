package myriad.ui.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.Sources;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.text.Match;

/** The search query for the references to the name at an offset. */
public final class ReferenceQuery implements ISearchQuery {
  private final Sources sources = Sources.get();
  private final Path file;
  private final int offset;
  private final ReferenceResult result;

  public ReferenceQuery(Path file, int offset, String name) {
    this.file = file;
    this.offset = offset;
    this.result = new ReferenceResult(this, name);
  }

  @Override
  public IStatus run(IProgressMonitor monitor) {
    Map<Path, List<String>> lines = new HashMap<>();
    for (Span span : sources.editing().references(file, offset)) {
      Path path = Proof.fileOf(span);
      List<String> all = lines.computeIfAbsent(path, this::linesOf);
      String text = span.line() <= all.size() ? all.get(span.line() - 1).strip() : span.text();
      result.addMatch(
          new Match(new MentionLine(path, span.line(), text), span.offset(), span.length()));
    }
    return Status.OK_STATUS;
  }

  private List<String> linesOf(Path path) {
    Optional<String> text = sources.textOf(path);
    try {
      return text.isPresent() ? text.get().lines().toList() : Files.readAllLines(path);
    } catch (IOException justDeleted) {
      return List.of();
    }
  }

  @Override
  public String getLabel() {
    return "Finding references";
  }

  /** After an edit, the offset may be that of another name. */
  @Override
  public boolean canRerun() {
    return false;
  }

  @Override
  public boolean canRunInBackground() {
    return true;
  }

  @Override
  public ISearchResult getSearchResult() {
    return result;
  }
}
