package myriad.smt.library;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipEntry;

/**
 * The copy of Z3 that all runs share. It needs no lock: each file is replaced in one step, and by
 * the same bytes whoever does it.
 */
final class CachedCopy {
  private static final String DRAFT = "draft";

  private CachedCopy() {}

  /** Unpacks what is missing or damaged, and loads it. */
  static void load(PackedLibrary library, Path cache) throws IOException {
    Path folder = cache.resolve(library.identity());
    for (ZipEntry entry : library.entries()) {
      Path file = PackedLibrary.placeOf(entry, folder);
      if (!PackedLibrary.isCopy(entry, file)) {
        replace(library, entry, file);
      }
    }
    deleteDrafts(folder);
    library.loadFrom(folder);
  }

  private static void replace(PackedLibrary library, ZipEntry entry, Path file) throws IOException {
    Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), DRAFT, "");
    try {
      library.copy(entry, draft);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Another run may have finished first, and deleted this draft.
      if (!PackedLibrary.isCopy(entry, file)) {
        throw e;
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Deletes temporary files. Once the copy is complete, no run needs them. */
  private static void deleteDrafts(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (file.getFileName().toString().startsWith(DRAFT)) {
          file.toFile().delete();
        }
      }
    }
  }
}
