package myriad.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** How a process ended, and what it wrote. */
record Exit(int status, String out, String err) {

  static Exit of(ProcessBuilder builder) throws IOException, InterruptedException {
    return of(builder.start());
  }

  static Exit of(Process process) throws InterruptedException {
    return of(process, read(process.getInputStream()));
  }

  /** Closes the pipe of standard output before anything is written to it. */
  static Exit unread(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    process.getInputStream().close();
    return of(process, CompletableFuture.completedFuture(""));
  }

  private static Exit of(Process process, CompletableFuture<String> out)
      throws InterruptedException {
    CompletableFuture<String> err = read(process.getErrorStream());
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), "it does not end");
      return new Exit(process.exitValue(), out.join(), err.join());
    } finally {
      process.destroyForcibly();
    }
  }

  Exit is(int expected) {
    assertEquals(expected, status, out + err);
    return this;
  }

  Exit isQuiet() {
    assertEquals("", err);
    return this;
  }

  Exit remarks(String text) {
    assertTrue(err.contains(text), "no '" + text + "' in:\n" + err);
    return this;
  }

  private static CompletableFuture<String> read(InputStream stream) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return new String(stream.readAllBytes(), UTF_8);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        work -> new Thread(work).start());
  }
}
