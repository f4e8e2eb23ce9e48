package myriad.smt.library;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.ZipEntry;

/** A copy of Z3 for one run that cannot use the cache. It is deleted as soon as it is loaded. */
final class TemporaryCopy {
  private static final String PREFIX = "myriad-z3-";

  /** No run takes so long to unpack and load. */
  private static final Duration ABANDONED = Duration.ofMinutes(10);

  private TemporaryCopy() {}

  static void load(PackedLibrary library, Path temporary) throws IOException {
    deleteAbandoned(library, temporary);
    Path folder = Files.createTempDirectory(temporary, PREFIX);
    // Z3 is loaded in the background, so a short run may end before it is.
    folder.toFile().deleteOnExit();
    try {
      for (ZipEntry entry : library.entries()) {
        Path file = PackedLibrary.placeOf(entry, folder);
        file.toFile().deleteOnExit();
        library.copy(entry, file);
      }
      library.loadFrom(folder);
    } finally {
      delete(library, folder);
    }
  }

  /** A run may be killed while it unpacks, and Windows cannot delete a library that is loaded. */
  private static void deleteAbandoned(PackedLibrary library, Path temporary) {
    long limit = System.currentTimeMillis() - ABANDONED.toMillis();
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(temporary, PREFIX + "*")) {
      for (Path folder : folders) {
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
            && folder.toFile().lastModified() < limit) {
          delete(library, folder);
        }
      }
    } catch (IOException unlisted) {
      // A folder that cannot be listed may still take a copy.
    }
  }

  private static void delete(PackedLibrary library, Path folder) {
    for (ZipEntry entry : library.entries()) {
      PackedLibrary.placeOf(entry, folder).toFile().delete();
    }
    folder.toFile().delete();
  }
}
