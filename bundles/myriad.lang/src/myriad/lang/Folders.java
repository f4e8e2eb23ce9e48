package myriad.lang;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.lang.java.ClaimComments;
import myriad.lang.model.Include;
import myriad.lang.source.Dialect;
import myriad.lang.source.Source;

/** Searches folders for source files. */
public final class Folders {
  /** The kinds of file that including a folder reads. */
  public static final Set<Dialect> INCLUDED = Set.of(Dialect.INVARIANT, Dialect.AXIOM, Dialect.MYR);

  private Folders() {}

  /** Editors and version control keep their own files under such names. */
  public static boolean isHidden(Path path) {
    return path.getFileName().toString().startsWith(".");
  }

  /**
   * The file or folder that an include names. In a symbolic link, it is resolved against the link's
   * target. If it is not there, as in a store that keeps each file apart, it is resolved against
   * the link.
   *
   * @throws InvalidPathException if it is no path
   */
  public static Path included(Include include) {
    String written = include.getPath().substring(1, include.getPath().length() - 1);
    Path includer = Path.of(Source.of(include).name());
    if (Files.isSymbolicLink(includer)) {
      Path besideTarget = real(includer).resolveSibling(written);
      if (Files.exists(besideTarget)) {
        return besideTarget;
      }
    }
    return includer.resolveSibling(written);
  }

  /** The path with symbolic links resolved. One that does not exist is only made absolute. */
  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath();
    }
  }

  /** The entries of a folder that are not hidden, sorted. An unreadable folder has none. */
  public static List<Path> entries(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !isHidden(entry)).sorted().toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  /**
   * The {@code .myr} files and those of a {@link ForeignFormat} in a folder and its subfolders,
   * sorted.
   */
  public static List<Path> programFiles(Path folder) throws IOException {
    return programs(files(folder));
  }

  /** As {@link #programFiles}, but skips unreadable folders, so a verdict must not rely on it. */
  public static List<Path> reachableProgramFiles(Path folder) throws IOException {
    return programs(files(folder, false));
  }

  private static List<Path> programs(List<Path> files) {
    return files.stream()
        .filter(
            file ->
                ForeignFormat.of(file)
                        .filter(it -> it != ForeignFormat.JAVA || hasClaims(file))
                        .isPresent()
                    || Dialect.ofFile(file.toString()).equals(Optional.of(Dialect.MYR)))
        .toList();
  }

  private static boolean hasClaims(Path java) {
    return TextFiles.readable(java).filter(ClaimComments::occurIn).isPresent();
  }

  /** The files in a folder and its subfolders that are not hidden, sorted. */
  public static List<Path> files(Path folder) throws IOException {
    return files(folder, true);
  }

  private static List<Path> files(Path folder, boolean allOrNone) throws IOException {
    List<Path> found = new ArrayList<>();
    Set<Path> followed = new HashSet<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            boolean skip =
                !directory.equals(folder) && (isHidden(directory) || isFollowedAgain(directory));
            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          /**
           * Each link is followed only once, or folders that link to each other would be entered in
           * every order.
           */
          private boolean isFollowedAgain(Path directory) {
            return Files.isSymbolicLink(directory)
                && !followed.add(real(directory.getParent()).resolve(directory.getFileName()));
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isHidden(file)) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path path, IOException cause) throws IOException {
            if (!allOrNone
                || cause instanceof FileSystemLoopException
                || !path.equals(folder) && isHidden(path)) {
              return FileVisitResult.CONTINUE;
            }
            throw cause;
          }
        });
    found.sort(null);
    return found;
  }
}
