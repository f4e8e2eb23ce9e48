package myriad.lang;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import myriad.engine.task.Task;
import myriad.lang.cub.CubReader;
import myriad.lang.source.Limits;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.spec.SpecReader;

/** The formats that are not Myriad's or LEAP's. Editors treat such a file as plain text. */
public enum ForeignFormat {
  /** MIST's Petri nets, which are often generated. */
  SPEC(".spec", Limits.MOST_MEGABYTES_OF_A_NET),
  /** Cubicle's protocols. */
  CUB(".cub", Limits.MOST_MEGABYTES),
  /** A class, which unlike the others can be included. */
  JAVA(".java", Limits.MOST_MEGABYTES);

  private final String extension;
  private final int mostMegabytes;

  ForeignFormat(String extension, int mostMegabytes) {
    this.extension = extension;
    this.mostMegabytes = mostMegabytes;
  }

  /** The format for a file's extension, ignoring case. */
  public static Optional<ForeignFormat> of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Stream.of(values()).filter(it -> name.endsWith(it.extension)).findAny();
  }

  int mostMegabytes() {
    return mostMegabytes;
  }

  /**
   * Reads a file.
   *
   * @throws InputError at the first mistake
   */
  Task read(Source source, OptionalInt threads, Reporter reporter) {
    return switch (this) {
      case SPEC -> SpecReader.read(source, reporter);
      case CUB -> CubReader.read(source, threads, reporter);
      case JAVA -> throw new IllegalStateException("a class is translated with its claims");
    };
  }

  public static boolean isJava(Path file) {
    return of(file).equals(Optional.of(JAVA));
  }
}
