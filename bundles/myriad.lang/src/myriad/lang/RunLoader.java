package myriad.lang;

import static myriad.lang.source.Wording.quoted;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.invariance.ConditionCount;
import myriad.engine.system.Span;
import myriad.engine.task.Task;
import myriad.lang.java.JavaProgram;
import myriad.lang.lowering.Lowering;
import myriad.lang.lowering.SatisfiabilityQueries;
import myriad.lang.model.Document;
import myriad.lang.model.Include;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.source.Dialect;
import myriad.lang.source.InputError;
import myriad.lang.source.Limits;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.lang.syntax.Parser;

/** Reads and parses the files of one run, each once, and builds the {@link Run}. */
final class RunLoader {
  private final Path main;
  private final Inputs inputs;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Set<Path> files = new HashSet<>();
  private final Map<Path, Dialect> realFiles = new HashMap<>();
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final List<Document> documents = new ArrayList<>();
  private final Deque<Include> pending = new ArrayDeque<>();

  private final Optional<ForeignFormat> foreign;

  /** Whether a file that the run needs is missing from its documents. */
  private boolean incomplete;

  private Optional<Source> java = Optional.empty();
  private Optional<JavaProgram> translation = Optional.empty();
  private long characters;
  private int tokens;

  RunLoader(Path main, Inputs inputs) {
    this.main = main;
    this.inputs = inputs;
    this.foreign = ForeignFormat.of(main).filter(it -> it != ForeignFormat.JAVA);
  }

  /** Reads a file of any dialect, and all that it includes. */
  void readWithIncludes(Path file) {
    if (foreign.isPresent()) {
      read(file, Dialect.MYR, start(file));
      return;
    }
    readByExtension(file, start(file));
    while (!pending.isEmpty()) {
      include(pending.remove());
    }
  }

  private void include(Include include) {
    Span span = Spans.of(include, Literals.INCLUDE__PATH);
    try {
      Path path = Folders.included(include);
      if (Files.isDirectory(path)) {
        readFolder(path, Folders.INCLUDED, span);
      } else {
        readByExtension(path, span);
      }
    } catch (InvalidPathException e) {
      fail(span, "this is not the name of a file");
    }
  }

  private void readByExtension(Path file, Span blame) {
    Optional<Dialect> dialect = Dialect.ofFile(file.toString());
    if (dialect.filter(Dialect::isQuery).isPresent()) {
      fail(blame, "this file is a formula of its own, for 'myriad sat'");
    } else if (dialect.isPresent() || isJava(file.toString()) || !Files.exists(file)) {
      read(file, dialect.orElse(Dialect.MYR), blame);
    } else {
      fail(blame, "expected a folder, a .myr file, a .java file or one of LEAP's files");
    }
  }

  /** Reads the files of these dialects in a folder, but not in its subfolders. */
  void readFolder(Path folder, Set<Dialect> dialects, Span blame) {
    files.add(folder.toAbsolutePath().normalize());
    List<Path> members = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        boolean wanted = Dialect.ofFile(entry.toString()).filter(dialects::contains).isPresent();
        if (wanted && !Folders.isHidden(entry) && !Files.isDirectory(entry)) {
          members.add(entry);
        }
      }
    } catch (IOException e) {
      fail(blame, folder, e);
      return;
    }
    if (members.isEmpty()) {
      String wanted = dialects.contains(Dialect.INVARIANT) ? "invariants" : "axioms";
      fail(blame, "the folder " + quoted(folder.toString()) + " holds no " + wanted);
    }
    members.sort(null);
    for (Path member : members) {
      readByExtension(member, start(member));
    }
  }

  /** Reads a file. Should that fail, the error is shown at the span to blame. */
  void read(Path file, Dialect dialect, Span blame) {
    Path absolute = file.toAbsolutePath().normalize();
    files.add(absolute);
    if (isOverfull()) {
      return;
    }
    try {
      Optional<String> unsaved = inputs.unsaved(absolute);
      Path real = unsaved.isPresent() && !Files.exists(file) ? absolute : file.toRealPath();
      files.add(real);
      if (unsaved.isEmpty() && !Files.isRegularFile(real)) {
        fail(blame, quoted(file.toString()) + " is not a file");
      } else if (!Wording.inert(file.toString()).equals(file.toString())) {
        // Every result names its file, and this name could be mistaken for more lines of results.
        fail(blame, "the path " + quoted(file.toString()) + " has a control character; rename it");
      } else if (isTooLarge(unsaved.isPresent() ? unsaved.get().length() : Files.size(real))) {
        fail(blame, quoted(file.toString()) + " is larger than " + mostMegabytes() + " MB");
      } else if (realFiles.put(real, dialect) != dialect) {
        parse(file.toString(), unsaved.isPresent() ? unsaved.get() : TextFiles.read(real), dialect);
        checkSize(blame);
      }
    } catch (IOException e) {
      fail(blame, file, e);
    }
  }

  private int mostMegabytes() {
    return foreign.map(ForeignFormat::mostMegabytes).orElse(Limits.MOST_MEGABYTES);
  }

  private boolean isTooLarge(long size) {
    return size > mostMegabytes() << 20;
  }

  private boolean isOverfull() {
    return isTooLarge(characters) || tokens > Limits.MOST_TOKENS;
  }

  private void checkSize(Span blame) {
    if (tokens > Limits.MOST_TOKENS) {
      fail(blame, Limits.tooManyTokens());
    } else if (isOverfull()) {
      fail(blame, "the files of a run may hold at most " + Limits.MOST_MEGABYTES + " MB together");
    }
  }

  void parse(String name, String text, Dialect dialect) {
    texts.put(name, text);
    characters += text.length();
    if (foreign.isPresent()) {
      return;
    }
    Source source = new Source(name, text, dialect);
    Optional<Document> document =
        diagnostics.attempt(
            () -> isJava(name) ? claimsOf(source) : inputs.parse(source, diagnostics));
    incomplete |= document.isEmpty();
    tokens += document.map(Parser::size).orElse(0);
    document.ifPresent(documents::add);
    document.ifPresent(parsed -> pending.addAll(parsed.getIncludes()));
  }

  private static boolean isJava(String name) {
    return ForeignFormat.isJava(Path.of(name));
  }

  private Document claimsOf(Source source) {
    if (java.isPresent()) {
      throw new InputError(
          Source.startOf(source.name()),
          "a run has one Java file, and has " + java.get().name() + " already");
    }
    java = Optional.of(source);
    return inputs.parseDerived(JavaProgram.claimsOf(source), diagnostics);
  }

  /**
   * The models to lower. With a Java file, its class and all {@code .myr} sections are merged into
   * one.
   */
  List<Document> translated() {
    if (java.isEmpty() || incomplete) {
      return documents;
    }
    Map<Boolean, List<Document>> byDialect =
        documents.stream().collect(Collectors.partitioningBy(it -> Source.isLeap(it)));
    translation = diagnostics.attempt(() -> JavaProgram.of(java.get(), byDialect.get(false)));
    Optional<Document> whole =
        translation.flatMap(
            it -> diagnostics.attempt(() -> inputs.parseDerived(it.source(), diagnostics)));
    incomplete = whole.isEmpty();
    return Stream.concat(whole.stream(), byDialect.get(true).stream()).toList();
  }

  void fail(Span blame, Path path, IOException cause) {
    String reason;
    if (cause instanceof NoSuchFileException) {
      reason = "it does not exist";
    } else if (cause instanceof NotDirectoryException) {
      reason = "it is not a folder";
    } else {
      reason = cause instanceof AccessDeniedException ? "permission is denied" : cause.getMessage();
    }
    fail(blame, "cannot read " + quoted(path.toString()) + ": " + reason);
  }

  void fail(Span blame, String message) {
    diagnostics.error(blame, message);
    incomplete = true;
  }

  static Span start(Path file) {
    return Source.startOf(file.toString());
  }

  /** Whether a run could be loaded, and its files still have the texts that it read. */
  static boolean isCurrent(Run run) {
    return run.task().isPresent()
        && run.texts().entrySet().stream()
            .allMatch(
                read ->
                    TextFiles.readable(Path.of(read.getKey()))
                        .equals(Optional.of(read.getValue())));
  }

  /** For editors, to which a Java file is an empty model. */
  List<Document> documents() {
    return documents.stream()
        .map(
            it ->
                isJava(Source.of(it).name())
                    ? inputs.parse(new Source(Source.of(it).name(), "", Dialect.MYR), diagnostics)
                    : it)
        .toList();
  }

  Run finish(Request.Settings settings) {
    if (foreign.isPresent()) {
      Optional<Task> task =
          texts.entrySet().stream()
              .findAny()
              .map(it -> new Source(it.getKey(), it.getValue(), Dialect.MYR))
              .flatMap(
                  it ->
                      diagnostics.attempt(
                          () -> foreign.get().read(it, settings.threads(), diagnostics)));
      return withinLimit(
          run(task.map(it -> Selection.apply(settings, it, diagnostics)), List.of()));
    }
    List<Document> all = translated();
    Optional<Lowering.Lowered> lowered =
        incomplete ? Optional.empty() : new Lowering(all, diagnostics).lower(settings.threads());
    List<Run.Label> labels = new ArrayList<>();
    if (lowered.isPresent()) {
      lowered
          .get()
          .labels()
          .forEach((name, range) -> labels.add(new Run.Label(name, range.first(), range.last())));
    }
    return withinLimit(
        run(
            lowered.map(
                result ->
                    Selection.apply(
                        settings,
                        translation.map(it -> it.finish(result.task())).orElse(result.task()),
                        diagnostics)),
            labels));
  }

  private static Run withinLimit(Run run) {
    if (run.task().isEmpty()) {
      return run;
    }
    ConditionCount count = ConditionCount.of(run.task().get());
    if (count.conjuncts() > Limits.MOST_CONJUNCTS) {
      return tooMany(run, count.conjuncts(), "conjuncts", Limits.MOST_CONJUNCTS);
    }
    // The methods for nets generate no verification conditions, and handle thousands of targets.
    return count.conditions() > Limits.MOST_CONDITIONS && !run.task().get().threads().ofNet()
        ? tooMany(run, count.conditions(), "conditions", Limits.MOST_CONDITIONS)
        : run;
  }

  private static Run tooMany(Run run, long count, String things, long most) {
    return run.refused(
        start(run.main()),
        "the invariants have %s %s, and a run may have at most %s"
            .formatted(Limits.figure(count), things, Limits.figure(most)));
  }

  /** Reads the main file as a formula or a verification condition. */
  Run query() {
    Optional<Dialect> dialect = Dialect.ofFile(main.toString()).filter(Dialect::isQuery);
    if (dialect.isPresent()) {
      read(main, dialect.get(), start(main));
    } else {
      fail(start(main), "expected a file that ends in .form or .vc");
    }
    return run(
        incomplete
            ? Optional.empty()
            : new SatisfiabilityQueries(documents.get(0).getQuery(), diagnostics).task(),
        List.of());
  }

  private Run run(Optional<Task> task, List<Run.Label> labels) {
    return new Run(
        main,
        files,
        texts,
        diagnostics.sorted(List.copyOf(texts.keySet())),
        task,
        labels,
        translation.map(JavaProgram::assumptions).orElse(List.of()));
  }
}
