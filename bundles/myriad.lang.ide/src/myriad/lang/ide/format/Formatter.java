package myriad.lang.ide.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import myriad.lang.Diagnostics;
import myriad.lang.LargeStack;
import myriad.lang.TextFiles;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.lang.source.Dialect;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/** Formats {@code .myr} files and LEAP's. Reuse an instance. It is thread-safe. */
public final class Formatter {
  private final Parser parser = new Parser();

  /**
   * The edits that format a text, in ascending order. There is no result for a text with a syntax
   * error, one that is too large to verify, or one that would parse differently afterwards.
   *
   * @param file only selects the dialect, and is not read
   * @param text without a byte-order mark
   */
  public synchronized Optional<List<Edit>> format(Path file, String text) {
    return Dialect.ofFile(file.toString())
        .filter(dialect -> !TextFiles.isTooLarge(text.length()))
        .flatMap(dialect -> LargeStack.call(() -> formatAs(file, text, dialect)));
  }

  /** As {@link #format(Path, String)}, but only the edits that touch a region. */
  public Optional<List<Edit>> format(Path file, String text, Region region) {
    return format(file, text)
        .map(edits -> edits.stream().filter(edit -> region.touches(edit.region())).toList());
  }

  private Optional<List<Edit>> formatAs(Path file, String text, Dialect dialect) {
    Optional<List<Token>> before = tokens(new Source(file.toString(), text, dialect));
    if (before.isEmpty()) {
      return Optional.empty();
    }
    Whitespace layout = new Whitespace(file, text, before.get());
    // Some symbols take their meaning from the layout, so the result is checked by a second parse.
    return tokens(new Source(file.toString(), layout.text(), dialect))
        .filter(after -> readings(after).equals(readings(before.get())))
        .map(after -> layout.edits());
  }

  private Optional<List<Token>> tokens(Source source) {
    // A text that parses can be laid out, whatever else is reported about it.
    Reporter reporter = new Diagnostics();
    return reporter.attempt(() -> Token.allOf(parser.parse(source, reporter)));
  }

  private static List<Token.Reading> readings(List<Token> tokens) {
    return tokens.stream().map(Token::reading).toList();
  }
}
