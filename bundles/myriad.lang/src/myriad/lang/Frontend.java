package myriad.lang;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import myriad.lang.model.Document;
import myriad.lang.source.Dialect;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/**
 * Loads source files: parses, checks and lowers them to tasks. Reuse an instance, and call it from
 * one thread at a time.
 */
public final class Frontend {
  /** The file name in the spans of a property that is given on the command line. */
  private static final String PROPERTY = "--property";

  private final Inputs inputs;

  /** Reads the files on disk, and parses them each time. */
  public Frontend() {
    this(new Disk(new Parser(), Map.of()));
  }

  public Frontend(Inputs inputs) {
    this.inputs = inputs;
  }

  /** The runs of a request: at least one. Bad input gives a run with errors, never an exception. */
  public List<Run> load(Request request) {
    return reload(request, List.of());
  }

  /**
   * As {@link #load}, but reuses the earlier runs of a folder that still belong to it and whose
   * files are unchanged.
   */
  public List<Run> reload(Request request, Collection<Run> earlier) {
    return LargeStack.call(() -> runs(request, earlier));
  }

  /** Loads the text of a {@code .myr} file that is not on disk and includes nothing. */
  public Run loadText(String name, String text) {
    RunLoader loader = new RunLoader(Path.of(name), inputs);
    return LargeStack.call(
        () -> {
          loader.parse(name, text, Dialect.MYR);
          return loader.finish(Request.Settings.DEFAULT);
        });
  }

  /**
   * Loads a {@code .form} or {@code .vc} file. The initial states of the task's system are the
   * models of the formula, or the counter-models of the verification condition.
   */
  public Run loadFormula(Path file) {
    return LargeStack.call(new RunLoader(file, inputs)::query);
  }

  /**
   * The models of the files of one run, without checking them. Call it on a {@link LargeStack}.
   *
   * @param request one that names no folder of runs
   */
  public List<Document> documents(Request request) {
    return (request instanceof Request.Myr myr ? file(myr.path()) : leap((Request.Leap) request))
        .documents();
  }

  /** The models that were lowered for a run with a Java file. Call it on a {@link LargeStack}. */
  public static List<Document> translation(Run run) {
    Map<Path, String> texts = new HashMap<>();
    run.texts()
        .forEach((name, text) -> texts.put(Path.of(name).toAbsolutePath().normalize(), text));
    return reading(texts).file(run.main()).translated();
  }

  /** A front end in which some texts, by absolute and normalised path, override those on disk. */
  public static Frontend reading(Map<Path, String> texts) {
    return new Frontend(new Disk(new Parser(), texts));
  }

  private List<Run> runs(Request request, Collection<Run> earlier) {
    if (!(request instanceof Request.Myr myr)) {
      return List.of(leap((Request.Leap) request).finish(request.settings()));
    }
    return Files.isDirectory(myr.path())
        ? folder(myr, earlier)
        : List.of(file(myr.path()).finish(myr.settings()));
  }

  private RunLoader leap(Request.Leap request) {
    RunLoader loader = new RunLoader(request.program(), inputs);
    read(loader, Optional.of(request.program()), Dialect.PROGRAM);
    readFolder(loader, request.invariants(), Dialect.INVARIANT);
    readFolder(loader, request.axioms(), Dialect.AXIOM);
    read(loader, request.axiomUses(), Dialect.AXIOM_USES);
    read(loader, request.graph(), Dialect.GRAPH);
    read(loader, request.diagram(), Dialect.DIAGRAM);
    read(loader, request.support(), Dialect.SUPPORT);
    request.property().ifPresent(text -> loader.parse(PROPERTY, text, Dialect.PROPERTY));
    return loader;
  }

  private static void read(RunLoader loader, Optional<Path> file, Dialect dialect) {
    file.ifPresent(path -> loader.read(path, dialect, RunLoader.start(path)));
  }

  private static void readFolder(RunLoader loader, Optional<Path> folder, Dialect dialect) {
    folder.ifPresent(path -> loader.readFolder(path, Set.of(dialect), RunLoader.start(path)));
  }

  private RunLoader file(Path file) {
    RunLoader loader = new RunLoader(file, inputs);
    loader.readWithIncludes(file);
    return loader;
  }

  private List<Run> folder(Request.Myr request, Collection<Run> earlier) {
    Path folder = request.path();
    RunLoader nothing = new RunLoader(folder, inputs);
    Map<Path, Run> known = new HashMap<>();
    earlier.forEach(run -> known.put(run.main(), run));
    // Both go by real paths, so that a link to a file is no second run.
    Map<Path, Run> runs = new LinkedHashMap<>();
    Set<Path> read = new HashSet<>();
    Function<Path, Run> load =
        path ->
            known.containsKey(path) && RunLoader.isCurrent(known.get(path))
                ? known.get(path)
                : file(path).finish(request.settings());
    try {
      List<Path> files = Folders.programFiles(folder);
      for (Path path : files) {
        // Of files that include each other, the first names the run.
        if (!read.contains(Folders.real(path))) {
          Run run = load.apply(path);
          for (String name : run.texts().keySet()) {
            Path real = Folders.real(Path.of(name));
            read.add(real);
            runs.remove(real);
          }
          runs.put(Folders.real(path), run);
        }
      }
      // What includes a class may add a client or an assumption, and so prove less than it claims.
      for (Path path : files) {
        if (ForeignFormat.isJava(path) && !runs.containsKey(Folders.real(path))) {
          Optional.of(load.apply(path))
              .filter(it -> it.task().isPresent())
              .ifPresent(it -> runs.put(Folders.real(path), it));
        }
      }
    } catch (IOException e) {
      Path failed =
          e instanceof FileSystemException cause && cause.getFile() != null
              ? Path.of(cause.getFile())
              : folder;
      nothing.fail(RunLoader.start(folder), failed, e);
      return List.of(nothing.finish(request.settings()));
    }
    if (runs.isEmpty()) {
      nothing.fail(RunLoader.start(folder), "there is no .myr file in this folder");
      return List.of(nothing.finish(request.settings()));
    }
    return List.copyOf(runs.values());
  }

  private record Disk(Parser parser, Map<Path, String> texts) implements Inputs {
    @Override
    public Optional<String> unsaved(Path file) {
      return Optional.ofNullable(texts.get(file));
    }

    @Override
    public Document parse(Source source, Reporter reporter) {
      return parser.parse(source, reporter);
    }
  }
}
