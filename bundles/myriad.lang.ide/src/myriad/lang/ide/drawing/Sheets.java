package myriad.lang.ide.drawing;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import myriad.lang.Diagnostic;
import myriad.lang.LargeStack;
import myriad.lang.Run;
import myriad.lang.ide.analysis.AnalysisCache;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Document;
import myriad.lang.source.Dialect;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/** Reads files as {@link Sheet}s. Reuse an instance, since it caches parses. It is thread-safe. */
public final class Sheets {
  private final AnalysisCache memory = new AnalysisCache();
  private final Parser parser = new Parser();

  /**
   * Reads a file, and finds the others of its runs as the editor does.
   *
   * @param open the editors' texts, which override those on disk
   * @param projects the folders that are searched for the runs of a file
   */
  public Sheet read(Path file, Map<Path, String> open, Collection<Path> projects) {
    return ask(open, projects, snapshot -> read(snapshot, file, snapshot.related(file)));
  }

  /** Reads those files of a run that can have drawings, as the run saw them. */
  public List<Sheet> read(Run run) {
    Map<Path, String> texts = new TreeMap<>();
    run.texts().forEach((name, text) -> texts.put(Proof.fileOf(Source.startOf(name)), text));
    texts.keySet().retainAll(run.files());
    return ask(
        texts,
        List.of(),
        snapshot ->
            texts.keySet().stream()
                .filter(Sheets::canDraw)
                .map(file -> read(snapshot, file, texts.keySet()))
                .toList());
  }

  /** The errors that the command line would report in the text of a sheet. */
  public List<Diagnostic> errors(Sheet sheet, Map<Path, String> open, Collection<Path> projects) {
    Map<Path, String> texts = new HashMap<>(open);
    texts.put(sheet.file(), sheet.text());
    return ask(texts, projects, snapshot -> snapshot.diagnostics(sheet.file())).stream()
        .filter(Diagnostic::isError)
        .toList();
  }

  private static boolean canDraw(Path file) {
    return Dialect.ofFile(file.toString())
        .filter(Set.of(Dialect.MYR, Dialect.GRAPH, Dialect.DIAGRAM)::contains)
        .isPresent();
  }

  private Sheet read(Snapshot snapshot, Path file, Set<Path> related) {
    Map<Path, Document> others = new TreeMap<>();
    related.stream()
        .filter(other -> !other.equals(file))
        .forEach(other -> others.put(other, snapshot.document(other)));
    return Sheet.of(parser, file, snapshot.source(file).text(), Surroundings.of(others));
  }

  private <T> T ask(
      Map<Path, String> open, Collection<Path> projects, Function<Snapshot, T> question) {
    synchronized (memory) {
      return LargeStack.call(() -> question.apply(new Snapshot(memory, open, projects)));
    }
  }
}
