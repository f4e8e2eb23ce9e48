package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.LargeStack;
import myriad.lang.Request;
import myriad.lang.ide.analysis.AnalysisCache;
import myriad.lang.ide.analysis.Position;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.proof.Proof;

/**
 * The language services behind the Eclipse editor and the language server. The texts of open files
 * override those on disk, and changes on disk are detected without notification. It is thread-safe.
 * {@link #edit} and {@link #close} return at once; queries run one at a time, and may have to
 * analyse a run first.
 */
public final class EditingService {
  private final Map<Path, String> open = new ConcurrentHashMap<>();
  private final AnalysisCache memory = new AnalysisCache();
  private final Supplier<Collection<Path>> folders;
  private final Supplier<List<Proof>> proofs;

  /**
   * Starts a service. Both suppliers are called on the thread of a query.
   *
   * @param folders the projects, which are searched for the runs of a file
   * @param proofs the verification results of the saved files
   */
  public EditingService(Supplier<Collection<Path>> folders, Supplier<List<Proof>> proofs) {
    this.folders = folders;
    this.proofs = proofs;
  }

  /** Sets the text on screen of a file that was opened or changed. */
  public void edit(Path file, String text) {
    open.put(file, text);
  }

  /** Goes back to the text on disk. */
  public void close(Path file) {
    open.remove(file);
  }

  /** The files of the runs that a file belongs to: an edit to it may change their diagnostics. */
  public Set<Path> related(Path file) {
    return ask(snapshot -> snapshot.related(file));
  }

  /** What to verify for the sake of a file. Each request is one run. */
  public List<Request> requests(Path file) {
    return ask(snapshot -> snapshot.requests(file));
  }

  /** The errors and warnings in this file, from top to bottom. */
  public List<Diagnostic> diagnostics(Path file) {
    return ask(snapshot -> snapshot.diagnostics(file));
  }

  /** The semantic highlighting: one entry for each token, in order. */
  public List<Highlight> highlights(Path file) {
    return ask(snapshot -> Highlights.of(snapshot, file));
  }

  /** The parts of a file, in order. */
  public List<OutlineEntry> outline(Path file) {
    return ask(snapshot -> Outline.of(snapshot.document(file)));
  }

  /** The folding regions, sorted by their starts. They nest, and no two start on one line. */
  public List<Region> folds(Path file) {
    return ask(snapshot -> Folds.of(snapshot.document(file)));
  }

  /** The statements of the program in this file, in order. */
  public List<NumberedStatement> statements(Path file) {
    List<Span> spans = ask(snapshot -> snapshot.index(file).statements());
    return IntStream.range(0, spans.size())
        .filter(i -> Proof.fileOf(spans.get(i)).equals(file))
        .mapToObj(i -> new NumberedStatement(i + 1, Region.of(spans.get(i))))
        .toList();
  }

  /** The content assist proposals that match the prefix before the caret, the likeliest first. */
  public List<Completion> complete(Path file, int offset) {
    return ask(snapshot -> new Completer(snapshot, new Position(file, offset)).completions());
  }

  /** The same for a text that the file does not have yet. */
  public List<Completion> complete(Path file, String text, int offset) {
    Map<Path, String> texts = new HashMap<>(open);
    texts.put(file, text);
    return ask(
        texts, snapshot -> new Completer(snapshot, new Position(file, offset)).completions());
  }

  /** The signature help for the call around the caret. */
  public Optional<Signature> signature(Path file, int offset) {
    return ask(
        snapshot ->
            Signature.Call.at(snapshot.source(file).text(), offset)
                .flatMap(
                    call ->
                        new Hovers(snapshot, snapshot.index(file), List.of())
                            .at(new Position(file, call.start() - 2))
                            .flatMap(hover -> Signature.of(hover.code(), call.commas()))));
  }

  public Optional<Hover> hover(Path file, int offset) {
    List<Proof> known = proofs.get();
    return ask(
        snapshot ->
            new Hovers(snapshot, snapshot.index(file), known).at(new Position(file, offset)));
  }

  /** The name, statement number or included path at the caret, to underline as a link. */
  public Optional<Region> nameAt(Path file, int offset) {
    return ask(snapshot -> new Navigation(snapshot, new Position(file, offset)).link());
  }

  /** Where the thing at the caret is defined. {@link Proof#fileOf} gives the file of a span. */
  public List<Span> definitions(Path file, int offset) {
    return ask(snapshot -> new Navigation(snapshot, new Position(file, offset)).definitions());
  }

  /** Every mention of the thing at the caret, its definitions included, file by file. */
  public List<Span> references(Path file, int offset) {
    return ask(snapshot -> new Navigation(snapshot, new Position(file, offset)).references());
  }

  /** Why the name at the caret cannot be renamed, if it cannot. */
  public Optional<Renaming.Refused> checkRename(Path file, int offset) {
    return ask(snapshot -> new Rename(snapshot, new Position(file, offset)).obstacle());
  }

  public Renaming rename(Path file, int offset, String name) {
    return ask(snapshot -> new Rename(snapshot, new Position(file, offset)).to(name));
  }

  /** The quick fixes for the diagnostics and proof failures that touch a region. */
  public List<Fix> fixes(Path file, Region region) {
    List<Proof> known = proofs.get();
    return ask(snapshot -> new Fixes(snapshot, file, known).in(region));
  }

  /** The quick assists of a file: fixes without a diagnostic, which the editor shows as hints. */
  public List<Fix> hints(Path file) {
    List<Proof> known = proofs.get();
    return ask(snapshot -> new Fixes(snapshot, file, known).hints());
  }

  private <T> T ask(Function<Snapshot, T> question) {
    return ask(open, question);
  }

  private <T> T ask(Map<Path, String> texts, Function<Snapshot, T> question) {
    Collection<Path> projects = folders.get();
    synchronized (memory) {
      return LargeStack.call(() -> question.apply(new Snapshot(memory, texts, projects)));
    }
  }
}
