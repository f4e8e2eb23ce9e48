package myriad.lang.ide.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.ForeignFormat;
import myriad.lang.Request;
import myriad.lang.java.ClaimComments;
import myriad.lang.source.Dialect;

/** Finds the runs that a file belongs to. */
final class RunFinder {
  private final Snapshot snapshot;
  private final AnalysisCache memory;
  private final Collection<Path> projects;
  private final Map<Path, List<Request>> byFile = new HashMap<>();
  private final Map<Path, List<Path>> includersByFolder = new HashMap<>();

  RunFinder(Snapshot snapshot, AnalysisCache memory, Collection<Path> projects) {
    this.snapshot = snapshot;
    this.memory = memory;
    this.projects = projects;
  }

  /**
   * The runs of the project's {@code .myr} files that read a file, or else those of its LEAP
   * folder, or else the file on its own. A Java file without claims is no run.
   */
  List<Request> of(Path file) {
    return byFile.computeIfAbsent(file, this::find);
  }

  private List<Request> find(Path file) {
    Optional<Path> project =
        projects.stream().filter(file::startsWith).max(Comparator.comparingInt(Path::getNameCount));
    List<Request> runs = including(file, project.orElse(file.getParent()));
    if (runs.isEmpty() && Snapshot.dialect(file).isLeap()) {
      runs =
          LeapFolder.around(file, project.orElse(file.getRoot())).stream()
              .flatMap(folder -> folder.runs().stream())
              .filter(run -> snapshot.files(run).contains(file))
              .toList();
    }
    boolean isPlainJava =
        ForeignFormat.isJava(file) && !ClaimComments.occurIn(snapshot.text(file).orElse(""));
    return runs.isEmpty() && !isPlainJava ? List.of(request(file)) : runs;
  }

  private List<Request> including(Path file, Path folder) {
    List<Path> mains = new ArrayList<>();
    for (Path includer : includersByFolder.computeIfAbsent(folder, this::includers)) {
      if (reads(includer, file) && mains.stream().noneMatch(main -> reads(main, includer))) {
        mains.removeIf(main -> reads(includer, main));
        mains.add(includer);
      }
    }
    return mains.stream().map(RunFinder::request).toList();
  }

  /** Most files include nothing, and so need not be parsed. */
  private List<Path> includers(Path folder) {
    return Stream.concat(memory.myrFiles(folder).stream(), snapshot.unsavedFiles().stream())
        .filter(file -> Snapshot.dialect(file) == Dialect.MYR)
        .distinct()
        .sorted()
        .filter(file -> snapshot.text(file).orElse("").contains("include"))
        .toList();
  }

  private boolean reads(Path main, Path file) {
    return snapshot.files(request(main)).contains(file);
  }

  private static Request request(Path main) {
    return new Request.Myr(main, Request.Settings.DEFAULT);
  }
}
