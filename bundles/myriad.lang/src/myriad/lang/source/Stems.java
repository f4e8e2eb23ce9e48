package myriad.lang.source;

import java.nio.file.Path;

/** The names of files without their extensions. */
public final class Stems {
  private Stems() {}

  public static String of(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }
}
