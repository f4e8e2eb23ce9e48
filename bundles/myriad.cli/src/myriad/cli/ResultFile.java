package myriad.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import myriad.cli.Arguments.Option;
import myriad.lang.Drafts;
import myriad.lang.ForeignFormat;
import myriad.lang.source.Dialect;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParameterException;

/** A file for the results of all runs. It is replaced atomically. */
final class ResultFile {
  private final Arguments arguments;
  private final Option<Path> option;
  private final Function<List<RunOutcome>, String> content;
  private final Path named;

  /** The path with symbolic links resolved, so that the file is replaced and a link to it stays. */
  private final Path target;

  /**
   * Checks that the file can be written, before any time is spent on verifying.
   *
   * @throws ParameterException if it cannot
   */
  ResultFile(Arguments arguments, Option<Path> option, Function<List<RunOutcome>, String> content) {
    this.arguments = arguments;
    this.option = option;
    this.content = content;
    named = option.value().orElseThrow();
    try {
      target = real(named);
      check();
      Files.delete(Drafts.beside(target));
    } catch (IOException e) {
      throw refusal("no file can be created there");
    }
  }

  void write(List<RunOutcome> outcomes) {
    try {
      Drafts.replace(target, content.apply(outcomes));
    } catch (IOException e) {
      throw refusal(Drafts.reason(e));
    }
  }

  private void check() throws IOException {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw refusal("it is not a regular file");
    }
    if (!Files.isDirectory(target.getParent())) {
      throw refusal("its folder does not exist");
    }
    if (isSource(named) || isSource(target)) {
      throw refusal("that is the name of a source file");
    }
    if (isNamedElsewhere()) {
      throw refusal("another argument names the same file");
    }
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw refusal("it is read-only");
    }
  }

  private static boolean isSource(Path file) {
    return Dialect.ofFile(file.toString()).isPresent() || ForeignFormat.of(file).isPresent();
  }

  /** Whether another argument names the same file. A source may have any extension. */
  private boolean isNamedElsewhere() throws IOException {
    for (ArgSpec other : arguments.command().args()) {
      if (other != option.spec() && List.of(other.auxiliaryTypes()).contains(Path.class)) {
        for (String path : other.stringValues()) {
          if (real(Path.of(path)).equals(target)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static Path real(Path path) throws IOException {
    Path whole = path.toAbsolutePath();
    return Files.exists(whole) || whole.getParent() == null
        ? whole.toRealPath()
        : real(whole.getParent()).resolve(whole.getFileName());
  }

  private ParameterException refusal(String reason) {
    return arguments.misuse(
        option.spec().longestName() + ": cannot write '" + named + "': " + reason);
  }
}
