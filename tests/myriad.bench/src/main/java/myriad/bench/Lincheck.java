package myriad.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import myriad.lang.ForeignFormat;

/**
 * Lincheck's model checker with its default settings, on a broken Java class, from the start of its
 * JVM to its report.
 */
record Lincheck(Path jars, Path scratch) implements Peer {
  private static final Duration LIMIT = Duration.ofSeconds(120);

  /** The public methods of the main class, which are indented once. */
  private static final Pattern METHOD =
      Pattern.compile("(?m)^  public (?:synchronized )?(\\w+) (\\w+)\\((\\w+ \\w+)?\\)");

  private static final String HARNESS =
      """
      import org.jetbrains.lincheck.datastructures.*;

      @Param(name = "key", gen = IntGen.class, conf = "1:3")
      public class Harness {
        private final %1$s subject = new %1$s();
      %2$s
        public static void main(String[] arguments) {
          try {
            new ModelCheckingOptions().check(Harness.class);
          } catch (AssertionError found) {
            System.exit(1);
          } catch (Throwable crash) {
            System.exit(2);
          }
          System.exit(0);
        }
      }
      """;

  @Override
  public Optional<PeerTime> time(Case each) throws IOException, InterruptedException {
    Path source = Path.of(each.arguments().get(1));
    if (!ForeignFormat.isJava(source) || each.exits().contains(0)) {
      return Optional.empty();
    }
    Path folder = Files.createTempDirectory(scratch, "lincheck");
    String operations =
        METHOD
            .matcher(Files.readString(source))
            .results()
            .map(Lincheck::operation)
            .collect(Collectors.joining());
    Path harness =
        Files.writeString(
            folder.resolve("Harness.java"),
            HARNESS.formatted(source.getFileName().toString().replace(".java", ""), operations));
    String classPath = folder + File.pathSeparator + jars.resolve("*");
    if (run(
            "javac",
            "-cp",
            classPath,
            "-d",
            folder.toString(),
            source.toString(),
            harness.toString())
        != 0) {
      throw new IOException("the harness for " + source + " does not compile");
    }
    Samples samples = Samples.of(() -> run("java", "-cp", classPath, "Harness"));
    return Optional.of(
        new PeerTime(
            samples.seconds(),
            samples.exits().equals(Set.of(1))
                ? "run"
                : samples.exits().contains(2) ? "run, crashed" : "run, found nothing"));
  }

  private static String operation(MatchResult method) {
    boolean takes = method.group(3) != null;
    boolean gives = !method.group(1).equals("void");
    return "  @Operation public %s %s(%s) { %4$s subject.%2$s(%5$s); }%n"
        .formatted(
            gives ? "Object" : "void",
            method.group(2),
            takes ? "@Param(name = \"key\") int key" : "",
            gives ? "return" : "",
            takes ? "key" : "");
  }

  /** One that is stopped has found nothing. */
  private static int run(String tool, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", tool).toString());
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    if (process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)) {
      return process.exitValue();
    }
    process.destroyForcibly().waitFor();
    return 0;
  }
}
