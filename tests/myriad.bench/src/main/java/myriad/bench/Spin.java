package myriad.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SPIN on one of the benchmark's Promela models: it generates a verifier, compiles it and runs it.
 */
final class Spin implements Samples.Command {
  private static final Pattern ERRORS = Pattern.compile("errors: (\\d+)");
  private static final Pattern STATES = Pattern.compile("(\\S+) states, stored");
  private static final Pattern MEGABYTES =
      Pattern.compile("(\\S+)\\s+actual memory usage for states");

  private final String model;
  private final List<String> macros;
  private final int depth;
  private final Path scratch;
  private String output = "";

  /**
   * Prepares the runs.
   *
   * @param macros definitions for the model's preprocessor
   * @param depth of its stack, which costs time to set up
   */
  Spin(String model, List<String> macros, int depth, Path scratch) {
    this.model = model;
    this.macros = macros;
    this.depth = depth;
    this.scratch = scratch;
  }

  /** Gives 0 if the search is complete without an error and 1 if it finds one, as Myriad does. */
  @Override
  public int exitStatus() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(scratch, "spin");
    try (InputStream text = Spin.class.getResourceAsStream("promela/" + model + ".pml")) {
      Files.copy(text, folder.resolve("model.pml"));
    }
    List<String> command = new ArrayList<>(List.of("spin"));
    macros.forEach(macro -> command.add("-D" + macro));
    // A thread that waits for ever is no error here.
    command.addAll(List.of("-run", "-O2", "-E", "-m" + depth, "model.pml"));
    Process spin =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    output = new String(spin.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    spin.waitFor();
    return figure(ERRORS) == 0 ? 0 : 1;
  }

  /** How many states the last run has stored. */
  double states() throws IOException {
    return figure(STATES);
  }

  /** The memory that those took, without the stack and the hash table. */
  double bytes() throws IOException {
    return figure(MEGABYTES) * (1 << 20);
  }

  private double figure(Pattern line) throws IOException {
    Matcher found = line.matcher(output);
    if (!found.find() || output.contains("depth too small")) {
      throw new IOException("SPIN gave no verdict on " + model + ":\n" + output);
    }
    return Double.parseDouble(found.group(1));
  }
}
