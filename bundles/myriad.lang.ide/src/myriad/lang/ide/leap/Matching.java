package myriad.lang.ide.leap;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.lang.source.Dialect;
import myriad.lang.source.Stems;

/**
 * Guesses the runs of one example from the names of its files. Each graph and each diagram is a run
 * of the program whose name is most like its own.
 *
 * @param home the folder of the example: that of its programs, or the one above {@code prgs}
 * @param files those in the home and its subfolders that belong to no other example
 */
record Matching(Path home, List<Path> files) {
  private static final Set<String> PROGRAM_FOLDERS = Set.of("prg", "prgs", "progs", "programs");

  /** The runs of all examples among the files of a folder. */
  static List<LeapRun> runs(Path folder, List<Path> files) {
    List<Path> deepestFirst =
        files.stream()
            .filter(file -> FileNames.is(file, Dialect.PROGRAM))
            .map(program -> homeOf(program, folder))
            .distinct()
            .sorted(Comparator.comparingInt(Path::getNameCount).reversed())
            .toList();
    List<LeapRun> runs = new ArrayList<>();
    files.stream()
        .collect(groupingBy(file -> deepestFirst.stream().filter(file::startsWith).findFirst()))
        .forEach(
            (home, own) -> home.ifPresent(path -> runs.addAll(new Matching(path, own).runs())));
    return runs;
  }

  static Path homeOf(Path program, Path folder) {
    Path parent = program.getParent();
    boolean isForPrograms = PROGRAM_FOLDERS.contains(Stems.of(parent).toLowerCase(Locale.ROOT));
    return isForPrograms && !parent.equals(folder) ? parent.getParent() : parent;
  }

  private List<LeapRun> runs() {
    List<LeapRun> runs = new ArrayList<>();
    for (Path graph : all(Dialect.GRAPH)) {
      runs.add(run(Stems.of(graph), programOf(graph), withAxioms(graph)));
    }
    for (Path diagram : all(Dialect.DIAGRAM)) {
      runs.add(run(Stems.of(diagram) + "-liveness", programOf(diagram), withSupport(diagram)));
    }
    for (Path program : all(Dialect.PROGRAM)) {
      if (runs.stream().noneMatch(run -> run.program().equals(program))) {
        runs.add(run(Stems.of(program), program, List.of()));
      }
    }
    return runs;
  }

  private LeapRun run(String name, Path program, List<Path> proof) {
    List<Path> parts = new ArrayList<>(List.of(program));
    invariantsOf(program).ifPresent(parts::add);
    parts.addAll(proof);
    return new LeapRun(name, home, Optional.empty(), parts);
  }

  private Path programOf(Path proof) {
    return FileNames.likest(proof, all(Dialect.PROGRAM)).orElseThrow();
  }

  /**
   * The folder of invariants for a program: preferably one named like it, and else one that is
   * named like no program.
   */
  private Optional<Path> invariantsOf(Path program) {
    List<Path> folders = foldersOf(Dialect.INVARIANT);
    List<Path> own =
        folders.stream()
            .filter(
                folder ->
                    FileNames.shareAWord(folder, program) && programOf(folder).equals(program))
            .toList();
    List<Path> general =
        folders.stream()
            .filter(folder -> !FileNames.shareAWord(folder, programOf(folder)))
            .toList();
    return Stream.of(own, general, folders)
        .flatMap(candidates -> FileNames.likest(program, candidates).stream())
        .findFirst();
  }

  private List<Path> withAxioms(Path graph) {
    List<Path> parts = new ArrayList<>();
    for (Path uses : all(Dialect.AXIOM_USES)) {
      if (Stems.of(uses).equals(Stems.of(graph))) {
        FileNames.likest(uses, foldersOf(Dialect.AXIOM)).ifPresent(parts::add);
        parts.add(uses);
      }
    }
    parts.add(graph);
    return parts;
  }

  private List<Path> withSupport(Path diagram) {
    List<Path> supports =
        all(Dialect.SUPPORT).stream()
            .filter(
                file -> FileNames.likest(file, all(Dialect.DIAGRAM)).equals(Optional.of(diagram)))
            .toList();
    return Stream.concat(Stream.of(diagram), FileNames.likest(diagram, supports).stream()).toList();
  }

  private List<Path> all(Dialect dialect) {
    return files.stream().filter(file -> FileNames.is(file, dialect)).toList();
  }

  private List<Path> foldersOf(Dialect dialect) {
    return all(dialect).stream().map(Path::getParent).distinct().toList();
  }
}
