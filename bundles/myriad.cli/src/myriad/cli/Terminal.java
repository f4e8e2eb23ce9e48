package myriad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import myriad.lang.Diagnostic;
import myriad.lang.Run;

/**
 * Where a command reads and writes.
 *
 * @param out for results
 * @param err for diagnostics about the input, and for progress that cannot be erased
 * @param interactive whether {@code out} is a screen, on which a line can be redrawn
 * @param colour whether {@code out} may be coloured
 * @param pipeClosed whether writing to {@code out} has failed because its reader has gone
 */
public record Terminal(
    BufferedReader in,
    PrintWriter out,
    PrintWriter err,
    boolean interactive,
    boolean colour,
    BooleanSupplier pipeClosed) {

  /** A terminal without input, whose output is no pipe. */
  public Terminal(PrintWriter out, PrintWriter err, boolean interactive, boolean colour) {
    this(new BufferedReader(Reader.nullReader()), out, err, interactive, colour, () -> false);
  }

  static Terminal ofProcess() {
    boolean interactive = isScreen(System.console()) && !"dumb".equals(System.getenv("TERM"));
    boolean colour = interactive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    StandardOutput out = new StandardOutput();
    return new Terminal(
        new BufferedReader(new InputStreamReader(System.in, UTF_8)),
        new PrintWriter(out, false, UTF_8),
        new PrintWriter(System.err, false, UTF_8),
        interactive,
        colour,
        out::isPipeClosed);
  }

  /**
   * Java 22 to 24 have a {@code Console} even in a pipe, and a new method that tells the two apart.
   */
  private static boolean isScreen(Console console) {
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  void print(String text) {
    out.print(text);
    out.flush();
  }

  /** Whether everything printed so far was written successfully. */
  boolean isRead() {
    return !out.checkError();
  }

  /**
   * Output that was lost, as on a full disk, must not end in a successful exit status. A closed
   * pipe is no error: its reader wants no more.
   */
  void checkWritten() {
    if (!isRead() && !pipeClosed.getAsBoolean()) {
      throw new UncheckedIOException(new IOException("standard output is full or closed"));
    }
  }

  void remark(Run run, List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      remark(run.render(diagnostic));
    }
  }

  void remark(String text) {
    err.print(text);
    err.flush();
  }
}
