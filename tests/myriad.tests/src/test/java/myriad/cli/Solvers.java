package myriad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The solvers of the system, which judge the SMT-LIB that Myriad writes. */
final class Solvers {
  private Solvers() {}

  /** Skips the test if a solver is missing, except in CI. */
  static void require(String solver) {
    assumeTrue(
        System.getenv("CI") != null
            || Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> Files.isExecutable(Path.of(place, solver))),
        "there is no " + solver + " on the PATH");
  }

  /** The lines that a command prints. */
  static List<String> answers(String... command) {
    try {
      Process solver = new ProcessBuilder(command).redirectErrorStream(true).start();
      return new String(solver.getInputStream().readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
