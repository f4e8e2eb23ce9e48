package myriad.lang;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import myriad.lang.source.Limits;

/** Reads source files. */
public final class TextFiles {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private TextFiles() {}

  public static boolean isTooLarge(long size) {
    return size > Limits.MOST_MEGABYTES << 20;
  }

  static String read(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** The text of a file, unless a run would refuse to read it. */
  public static Optional<String> readable(Path file) {
    try {
      return !Files.isRegularFile(file) || isTooLarge(Files.size(file))
          ? Optional.empty()
          : Optional.of(read(file));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
