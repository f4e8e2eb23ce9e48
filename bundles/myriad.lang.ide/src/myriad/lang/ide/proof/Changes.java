package myriad.lang.ide.proof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import myriad.lang.Folders;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.source.Dialect;

/**
 * Detects changed, added and deleted source files by polling. The JDK's watch service takes seconds
 * on macOS, and gets no events on a network drive or in a container's mounted folder.
 */
public final class Changes {
  /** An editor that saves by renaming, or in several writes, has finished by then. */
  private static final Duration SETTLING = Duration.ofMillis(20);

  private record Stamp(FileTime changed, long size, Object identity, boolean readable) {}

  private final List<Request> requests;
  private Map<Path, Stamp> known = Map.of();

  /** Takes the requests whose folders are searched for new runs. */
  public Changes(List<Request> requests) {
    this.requests = requests;
  }

  /**
   * What differs from the last call, among the files of these runs and those that may join them.
   */
  public Set<Path> among(List<Run> runs) throws InterruptedException {
    Map<Path, Stamp> before = known;
    Map<Path, Stamp> now = stamps(runs);
    if (!now.equals(before)) {
      TimeUnit.MILLISECONDS.sleep(SETTLING.toMillis());
      now = stamps(runs);
    }
    known = now;
    Set<Path> changed = new HashSet<>(before.keySet());
    changed.addAll(known.keySet());
    changed.removeIf(path -> Objects.equals(before.get(path), known.get(path)));
    return changed;
  }

  private Map<Path, Stamp> stamps(List<Run> runs) {
    Set<Path> paths = new HashSet<>();
    runs.forEach(run -> paths.addAll(run.files()));
    paths.addAll(paths.stream().flatMap(path -> members(path).stream()).toList());
    requests.forEach(request -> paths.addAll(found(request)));
    Map<Path, Stamp> stamps = new HashMap<>();
    paths.forEach(path -> stamp(path).ifPresent(stamp -> stamps.put(path, stamp)));
    return stamps;
  }

  private static Optional<Stamp> stamp(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      boolean readable = Files.isReadable(path);
      // The date of a folder also changes with an editor's temporary files, and with the results.
      return Optional.of(
          file.isDirectory()
              ? new Stamp(FileTime.fromMillis(0), 0, file.fileKey(), readable)
              : new Stamp(lastChange(path, file), file.size(), file.fileKey(), readable));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** A copy that preserves dates restores the mtime, but not the ctime. */
  private static FileTime lastChange(Path path, BasicFileAttributes file) throws IOException {
    return path.getFileSystem().supportedFileAttributeViews().contains("unix")
        ? (FileTime) Files.getAttribute(path, "unix:ctime")
        : file.lastModifiedTime();
  }

  /** The source files directly in a folder that a run reads. */
  private static List<Path> members(Path path) {
    String[] names = Objects.requireNonNullElse(path.toFile().list(), new String[0]);
    return Stream.of(names)
        .filter(name -> Dialect.ofFile(name).isPresent())
        .map(path::resolve)
        .filter(member -> !Folders.isHidden(member))
        .toList();
  }

  /**
   * The files that the search of a folder finds now. Its run reports a folder that is unreadable.
   */
  private static List<Path> found(Request request) {
    try {
      return request instanceof Request.Myr myr
          ? Folders.programFiles(myr.path().toAbsolutePath().normalize())
          : List.of();
    } catch (IOException e) {
      return List.of();
    }
  }
}
