package myriad.engine.remote;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A running {@link Worker}.
 *
 * @param scratch its temporary folder. The solver's library is unpacked there, and a child that is
 *     killed cannot delete it.
 */
record ChildJvm(Process process, Channel channel, Path scratch) {

  static ChildJvm start(List<Path> classPath) throws IOException {
    Path scratch = Files.createTempDirectory("myriad-solver");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx512m",
                "-Xss16m",
                // Standard output carries the replies.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                classPath.stream()
                    .map(entry -> entry.toAbsolutePath().toString())
                    .collect(Collectors.joining(File.pathSeparator)),
                Worker.class.getName())
            .directory(scratch.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Channel channel = new Channel(process.getInputStream(), process.getOutputStream());
    return new ChildJvm(process, channel, scratch);
  }

  /** Kills the process, if it still runs, and waits until it and its files are gone. */
  synchronized void stop() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
    try (Stream<Path> files = Files.walk(scratch)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException alreadyDeleted) {
      // An earlier stop has done it.
    }
  }
}
