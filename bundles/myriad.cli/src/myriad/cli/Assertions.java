package myriad.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import myriad.engine.LocalVerifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;

/**
 * Assertions for unit tests that require a proof. The failure message is what {@code myriad verify}
 * would print.
 */
public final class Assertions {
  private static final List<String> SOURCE_FOLDERS =
      List.of("src/main/java", "src/test/java", "src");

  private Assertions() {}

  /**
   * Proves the claims in the source of a top-level class, which has to lie where Maven or Gradle
   * keep it.
   */
  public static void assertProved(Class<?> type) {
    String file = type.getName().replace('.', '/') + ".java";
    assertProved(
        SOURCE_FOLDERS.stream()
            .map(it -> Path.of(it, file))
            .filter(Files::exists)
            .findFirst()
            .orElseThrow(
                () ->
                    new AssertionError(
                        "there is no "
                            + file
                            + " in "
                            + String.join(" or ", SOURCE_FOLDERS)
                            + "; give its path")));
  }

  /**
   * Proves the claims of a file or a folder. Anything short of a proof fails.
   *
   * @param options as on the command line
   */
  public static void assertProved(Path source, String... options) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String[] words =
        Stream.concat(Stream.of("verify", source.toString()), Stream.of(options))
            .toArray(String[]::new);
    try (LocalVerifier verifier = new LocalVerifier()) {
      Services services =
          new Services(() -> verifier, () -> verifier, Frontend::new, Options.defaults());
      if (new Application(services, new Terminal(out, out, false, false)).run(words)
          != ExitStatus.SUCCESS.code()) {
        throw new AssertionError(source + " is not proved\n" + text);
      }
    }
  }
}
