package myriad.lang;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/** The files that a client wants verified. */
public sealed interface Request {

  /** The exact number of threads, at least 1. Without it, claims are about any number. */
  OptionalInt threads();

  /** A {@code .myr} file, or a folder that is searched for them, subfolders included. */
  record Myr(Path path, OptionalInt threads) implements Request {}

  /**
   * A {@code .prg} file and the files that go with it.
   *
   * @param invariants a folder of {@code .inv} files
   * @param property the text of a temporal property
   */
  record Leap(
      Path program,
      Optional<Path> invariants,
      Optional<Path> graph,
      Optional<Path> diagram,
      Optional<Path> support,
      Optional<String> property,
      OptionalInt threads)
      implements Request {}
}
