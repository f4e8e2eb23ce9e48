package myriad.lang.ide.leap;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import myriad.lang.Folders;
import myriad.lang.source.Dialect;

/**
 * The plan for importing a folder of LEAP files. Run scripts say which files belong together, and
 * file names do so for the programs that no script names. Planning changes nothing on disk.
 */
public final class LeapImport {
  private final Path folder;
  private final List<Path> existing;
  private final List<LeapRun> runs = new ArrayList<>();
  private final List<RunFile> files = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();

  private LeapImport(Path folder) throws IOException {
    this.folder = folder;
    this.existing = Folders.files(folder);
  }

  /** Looks through a folder and its subfolders. */
  public static LeapImport of(Path folder) throws IOException {
    LeapImport found = new LeapImport(folder.toAbsolutePath().normalize());
    found.findRuns();
    for (LeapRun run : found.runs) {
      found.plan(run);
    }
    return found;
  }

  /** The runs in a folder and its subfolders, imported or not. */
  public static List<LeapRun> runs(Path folder) throws IOException {
    LeapImport found = new LeapImport(folder.toAbsolutePath().normalize());
    found.findRuns();
    return List.copyOf(found.runs);
  }

  /** The folder of the example that a program is part of, which lies within some folder. */
  public static Path homeOf(Path program, Path within) {
    return Matching.homeOf(program, within);
  }

  /** One new file for each run. */
  public List<RunFile> files() {
    return List.copyOf(files);
  }

  /** What gets no file, and why. */
  public List<String> remarks() {
    return List.copyOf(remarks);
  }

  private void findRuns() {
    existing.stream().filter(RunScript::isScript).forEach(this::readScript);
    List<Path> scripted = runs.stream().map(LeapRun::program).toList();
    Matching.runs(folder, existing).stream()
        .filter(run -> !scripted.contains(run.program()))
        .forEach(runs::add);
    runs.sort(Comparator.comparing(LeapRun::home).thenComparing(LeapRun::name));
  }

  private void readScript(Path script) {
    try {
      for (LeapRun run : RunScript.runs(script)) {
        Optional<Path> missing =
            run.parts().stream().filter(part -> !Files.exists(part)).findFirst();
        if (missing.isPresent()) {
          remarks.add(shown(script) + " names " + shown(missing.get()) + ", which does not exist.");
        } else {
          runs.add(run);
        }
      }
    } catch (IOException | InvalidPathException e) {
      remarks.add(shown(script) + " cannot be read: " + e.getMessage());
    }
  }

  private void plan(LeapRun run) throws IOException {
    RunFile file = new RunFile(freeName(run), run, includes(run));
    Optional<Path> twin = twinOf(file);
    if (twin.isPresent()) {
      remarks.add("The run " + run.name() + " is already in " + shown(twin.get()) + ".");
    } else if (file.includes().stream().anyMatch(path -> path.matches("(?s).*[\"\r\n].*"))) {
      remarks.add("The run " + run.name() + " has a path that an include cannot spell.");
    } else {
      files.add(file);
    }
  }

  private List<String> includes(LeapRun run) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (Path part : run.parts()) {
      paths.addAll(Files.isDirectory(part) ? claimsIn(part) : List.of(part));
    }
    return paths.stream().distinct().map(path -> relative(run.home(), path)).toList();
  }

  /** A folder of claims, or its members if including it would take in .myr files too. */
  private List<Path> claimsIn(Path claims) throws IOException {
    List<Path> members = directlyIn(claims, Folders.files(claims));
    List<Path> wanted =
        members.stream()
            .filter(
                file -> FileNames.is(file, Dialect.INVARIANT) || FileNames.is(file, Dialect.AXIOM))
            .toList();
    boolean isMixed =
        members.stream().anyMatch(file -> FileNames.is(file, Dialect.MYR))
            || runs.stream().anyMatch(run -> run.home().equals(claims));
    return isMixed || wanted.isEmpty() ? wanted : List.of(claims);
  }

  /** An existing or planned file that already has the same includes. */
  private Optional<Path> twinOf(RunFile file) throws IOException {
    for (Path other : directlyIn(file.run().home(), existing)) {
      if (FileNames.is(other, Dialect.MYR) && Files.isRegularFile(other) && file.isLike(other)) {
        return Optional.of(other);
      }
    }
    return files.stream()
        .filter(other -> other.run().parts().equals(file.run().parts()))
        .map(RunFile::path)
        .findFirst();
  }

  private Path freeName(LeapRun run) {
    Path path = run.home().resolve(run.name() + ".myr");
    for (int number = 2; isTaken(path); number++) {
      path = run.home().resolve(run.name() + "-" + number + ".myr");
    }
    return path;
  }

  /** Some file systems ignore case. */
  private boolean isTaken(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        || files.stream()
            .anyMatch(file -> file.path().toString().equalsIgnoreCase(path.toString()));
  }

  private static List<Path> directlyIn(Path parent, List<Path> paths) {
    return paths.stream().filter(path -> path.getParent().equals(parent)).toList();
  }

  /** A path as the user knows it: from the imported folder. */
  public String shown(Path path) {
    return relative(folder, path);
  }

  private static String relative(Path from, Path to) {
    Path path = from.getRoot().equals(to.getRoot()) ? from.relativize(to) : to;
    return path.toString().replace(File.separatorChar, '/');
  }
}
