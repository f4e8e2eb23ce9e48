package myriad.lang;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes files atomically, by way of a temporary file. */
public final class Drafts {
  private Drafts() {}

  /** Replaces or creates a file, and keeps its permissions. */
  public static void replace(Path target, String text) throws IOException {
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Path draft = beside(target);
    try {
      // Synced, or a crash of the machine could leave the name with an empty file.
      Files.write(draft, text.getBytes(UTF_8), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (view != null && Files.exists(target)) {
        view.setPermissions(Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Creates an empty file beside another. A temporary file of the JDK's would have owner-only
   * permissions.
   */
  public static Path beside(Path target) throws IOException {
    return Files.createFile(target.resolveSibling(".myriad-" + UUID.randomUUID()));
  }

  /**
   * Why a file could not be written, without the name of the temporary file or of the exception
   * class.
   */
  public static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return reason == null ? failure.toString() : reason;
  }
}
