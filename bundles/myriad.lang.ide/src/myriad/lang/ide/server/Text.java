package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.lang.source.Source;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextEdit;

/**
 * The text of a file, with conversion between offsets and LSP positions. Both count UTF-16 code
 * units, but only positions count a byte-order mark, if the client sent one.
 */
final class Text {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  private final Path file;
  private final String uri;
  private final Optional<Integer> version;
  private final String sent;
  private final int skipped;
  private final String content;
  private final int[] lineStarts;

  /** A text has a version while it is open. */
  Text(Path file, String uri, Optional<Integer> version, String sent) {
    this.file = file;
    this.uri = uri;
    this.version = version;
    this.sent = sent;
    skipped = sent.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    content = sent.substring(skipped);
    lineStarts = Source.lineStarts(sent);
  }

  Path file() {
    return file;
  }

  /** As the client spells it. */
  String uri() {
    return uri;
  }

  Optional<Integer> version() {
    return version;
  }

  String content() {
    return content;
  }

  Text after(TextDocumentContentChangeEvent change, int newVersion) {
    Range range = change.getRange();
    String changed =
        range == null
            ? change.getText()
            : sent.substring(0, index(range.getStart()))
                + change.getText()
                + sent.substring(index(range.getEnd()));
    return new Text(file, uri, Optional.of(newVersion), changed);
  }

  int offset(Position position) {
    return Math.max(0, index(position) - skipped);
  }

  Region region(Range range) {
    return new Region(offset(range.getStart()), offset(range.getEnd()));
  }

  Position position(int offset) {
    int index = Math.min(offset + skipped, sent.length());
    int found = Arrays.binarySearch(lineStarts, index);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line, index - lineStarts[line]);
  }

  Range range(Region region) {
    return new Range(position(region.start()), position(region.end()));
  }

  Location location(Region region) {
    return new Location(uri, range(region));
  }

  TextEdit edit(Edit edit) {
    return new TextEdit(range(edit.region()), edit.text());
  }

  /**
   * Where a region of an earlier text is now, unless it was changed or lies between two changes.
   */
  Optional<Region> follow(Region region, String earlier) {
    if (content.regionMatches(0, earlier, 0, region.end())) {
      return Optional.of(region);
    }
    int shift = content.length() - earlier.length();
    int rest = earlier.length() - region.start();
    return content.regionMatches(region.start() + shift, earlier, region.start(), rest)
        ? Optional.of(new Region(region.start() + shift, region.end() + shift))
        : Optional.empty();
  }

  /** A position past the end of its line, or of the text, means that end. */
  private int index(Position position) {
    if (position.getLine() >= lineStarts.length) {
      return sent.length();
    }
    int start = lineStarts[position.getLine()];
    Matcher lineEnd = LINE_END.matcher(sent);
    int end = lineEnd.find(start) ? lineEnd.start() : sent.length();
    return start + Math.min(position.getCharacter(), end - start);
  }
}
