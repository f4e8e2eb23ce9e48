package myriad.lang.ide.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.Diagnostics;
import myriad.lang.ForeignFormat;
import myriad.lang.Frontend;
import myriad.lang.Inputs;
import myriad.lang.LargeStack;
import myriad.lang.Request;
import myriad.lang.TextFiles;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Document;
import myriad.lang.source.Dialect;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/** A consistent view of all files for one editor request. Use it on a {@link LargeStack}. */
public final class Snapshot {
  private final AnalysisCache memory;
  private final Map<Path, String> unsaved;
  private final boolean real;
  private final Frontend strict = new Frontend(new Reading(false));
  private final Frontend lenient = new Frontend(new Reading(true));
  private final RunFinder runs;
  private final Map<Request, List<Document>> documents = new HashMap<>();
  private final Map<Request, RunIndex> indexes = new HashMap<>();

  /**
   * Takes a snapshot.
   *
   * @param unsaved the editors' texts, which override those on disk
   * @param projects the folders that are searched for the runs of a file
   */
  public Snapshot(AnalysisCache memory, Map<Path, String> unsaved, Collection<Path> projects) {
    this.memory = memory;
    this.unsaved = Map.copyOf(unsaved);
    this.real = true;
    this.runs = new RunFinder(this, memory, projects);
  }

  private Snapshot(Snapshot original, Map<Path, String> changed) {
    this.memory = original.memory;
    this.unsaved = new HashMap<>(original.unsaved);
    this.real = false;
    this.runs = original.runs;
    unsaved.putAll(changed);
  }

  /**
   * A speculative snapshot in which some files have other texts, but still belong to the same runs.
   */
  public Snapshot trying(Map<Path, String> changed) {
    return new Snapshot(this, changed);
  }

  Set<Path> unsavedFiles() {
    return unsaved.keySet();
  }

  /** The text of a file, unless a run would refuse to read it. */
  public Optional<String> text(Path file) {
    return Optional.ofNullable(unsaved.get(file))
        .or(() -> TextFiles.readable(file))
        .filter(text -> !TextFiles.isTooLarge(text.length()));
  }

  /** The text of a file, which is empty if it has none. */
  public Source source(Path file) {
    return source(file, text(file).orElse(""));
  }

  /** The text to parse, which is empty if the file is too large or in a foreign format. */
  public static Source source(Path file, String text) {
    boolean plain = ForeignFormat.of(file).isPresent() || TextFiles.isTooLarge(text.length());
    return new Source(file.toString(), plain ? "" : text, dialect(file));
  }

  /** A file of no known kind is read as a {@code .myr} file. */
  public static Dialect dialect(Path file) {
    return Dialect.ofFile(file.toString()).orElse(Dialect.MYR);
  }

  /** The model of a file after error recovery. */
  public Document document(Path file) {
    return memory.parse(source(file), real).lenient();
  }

  public Optional<Span> syntaxError(Path file) {
    return memory.parse(source(file), real).syntaxError();
  }

  /** What could stand in place of the token at an offset. */
  public Parser.Expected expected(Path file, int offset) {
    return memory.parser().expected(source(file), offset);
  }

  /** The files of the runs of a file. */
  public Set<Path> related(Path file) {
    Set<Path> related = new TreeSet<>(Set.of(file));
    runs.of(file).forEach(run -> related.addAll(files(run)));
    return related;
  }

  /**
   * The diagnostics that the command line reports for a file in each of its runs, and any syntax
   * error in it.
   */
  public List<Diagnostic> diagnostics(Path file) {
    // A run that is broken elsewhere may not get as far as this file.
    Diagnostics own = new Diagnostics();
    text(file).ifPresent(text -> own.attempt(() -> memory.parse(source(file), real).strict(own)));
    Map<List<Object>, Diagnostic> distinct = new LinkedHashMap<>();
    Stream.concat(runs.of(file).stream().flatMap(run -> remarks(run).stream()), own.all().stream())
        .filter(each -> Proof.fileOf(each.span()).equals(file))
        .forEach(each -> distinct.putIfAbsent(List.of(each.span().offset(), each.message()), each));
    return distinct.values().stream()
        .sorted(Comparator.comparingInt(each -> each.span().offset()))
        .toList();
  }

  /**
   * The runs of a file that can be verified. That of a LEAP diagram cannot, since no file gives its
   * property.
   */
  public List<Request> requests(Path file) {
    return runs.of(file).stream()
        .filter(run -> !isFragment(run))
        .filter(run -> !(run instanceof Request.Leap leap && leap.diagram().isPresent()))
        .toList();
  }

  /** Whether a run is just one of LEAP's files, and not a program. */
  private static boolean isFragment(Request run) {
    return run instanceof Request.Myr alone
        && dialect(alone.path()).isLeap()
        && dialect(alone.path()) != Dialect.PROGRAM;
  }

  private List<Diagnostic> remarks(Request run) {
    if (run instanceof Request.Myr alone && dialect(alone.path()).isQuery()) {
      return strict.loadFormula(alone.path()).diagnostics();
    }
    if (isFragment(run)) {
      return List.of();
    }
    return strict.load(run).get(0).diagnostics();
  }

  /** One index for each run of a file, and at least one. */
  public List<RunIndex> indexes(Path file) {
    List<RunIndex> found = new ArrayList<>();
    for (Request run : runs.of(file)) {
      if (files(run).contains(file)) {
        found.add(indexes.computeIfAbsent(run, key -> memory.index(documents(run), real)));
      }
    }
    return found.isEmpty() ? List.of(memory.index(List.of(document(file)), real)) : found;
  }

  /** The index of the first run of a file. */
  public RunIndex index(Path file) {
    return indexes(file).get(0);
  }

  List<Path> files(Request run) {
    return documents(run).stream().map(RunIndex::fileOf).toList();
  }

  private List<Document> documents(Request run) {
    return documents.computeIfAbsent(run, lenient::documents);
  }

  private final class Reading implements Inputs {
    private final boolean repairs;

    Reading(boolean repairs) {
      this.repairs = repairs;
    }

    @Override
    public Optional<String> unsaved(Path file) {
      return Optional.ofNullable(unsaved.get(file));
    }

    @Override
    public Document parse(Source source, Reporter reporter) {
      Parsed parsed = memory.parse(source, real);
      return repairs ? parsed.lenient() : parsed.strict(reporter);
    }

    @Override
    public Document parseDerived(Source source, Reporter reporter) {
      return memory.parser().parse(source, reporter);
    }
  }
}
