package myriad.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;

/**
 * A command as a whole process, started by the launcher.
 *
 * @param caches stands in for the user's folder of caches
 */
record Launch(Path launcher, List<String> arguments, Path caches) implements Samples.Command {
  private static final String PEAK = "VmHWM:";
  private static final int POLL_MILLIS = 5;

  @Override
  public int exitStatus() throws IOException, InterruptedException {
    return start().waitFor();
  }

  /**
   * The peak resident memory of a run of its own, since watching would slow a timed one. The
   * launcher becomes the JVM, and the solver lives in it, so one process is all there is. Empty on
   * a system without Linux's {@code /proc}.
   */
  OptionalDouble peakMegabytes() throws IOException, InterruptedException {
    Process process = start();
    Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
    DoubleStream.Builder peaks = DoubleStream.builder();
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      peakSoFar(status).ifPresent(peaks);
    }
    return peaks.build().max();
  }

  private static OptionalDouble peakSoFar(Path status) {
    try {
      return Files.readAllLines(status).stream()
          .filter(line -> line.startsWith(PEAK))
          .mapToDouble(line -> Long.parseLong(line.split("\\s+")[1]) * 1024 / 1e6)
          .findFirst();
    } catch (IOException ended) {
      return OptionalDouble.empty();
    }
  }

  private Process start() throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("XDG_CACHE_HOME", caches.toString());
    return builder
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }
}
