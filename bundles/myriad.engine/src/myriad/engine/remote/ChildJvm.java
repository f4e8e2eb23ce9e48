package myriad.engine.remote;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A running {@link Worker}. It has no files of its own, so it may be killed at any time. */
record ChildJvm(Process process, Channel channel) {

  static ChildJvm start(List<Path> classPath) throws IOException {
    Path home = Path.of(System.getProperty("java.home"));
    Process process =
        new ProcessBuilder(
                home.resolve("bin").resolve("java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx512m",
                "-Xss16m",
                // Standard output carries the replies.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+ErrorFileToStderr",
                "-Djava.io.tmpdir="
                    + Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath(),
                "-cp",
                classPath.stream()
                    .map(entry -> entry.toAbsolutePath().toString())
                    .collect(Collectors.joining(File.pathSeparator)),
                Worker.class.getName())
            // The working folder of the workbench may have been deleted.
            .directory(home.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Channel channel = new Channel(process.getInputStream(), process.getOutputStream());
    return new ChildJvm(process, channel);
  }

  /** Kills the process, if it still runs, and waits until it is gone. */
  void stop() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }
}
