package myriad.smt.solver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/** A folder that gets each query as a numbered SMT-LIB file. Any thread may write to it. */
public final class QueryLog {
  private final Path folder;
  private final AtomicInteger count = new AtomicInteger();

  public QueryLog(Path folder) {
    this.folder = folder;
  }

  /** Writes a query under the next free number, so that no file is ever replaced. */
  void write(String subject, String status, String script) {
    String text =
        "; %s\n(set-info :status %s)\n%s".formatted(Script.plain(subject), status, script);
    while (true) {
      String name = String.format(Locale.ROOT, "query-%05d.smt2", count.incrementAndGet());
      try {
        Files.writeString(folder.resolve(name), text, StandardOpenOption.CREATE_NEW);
        return;
      } catch (FileAlreadyExistsException e) {
        // Another run has this number.
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
