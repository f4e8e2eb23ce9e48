package myriad.ui.builder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.lang.source.Source;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;

/** Maps offsets in an earlier text to the edited text, by a line diff. */
public final class OffsetMapping {
  /** The lines of a text with their ends, and the offset of each. */
  private record Lines(List<String> texts, int[] starts) implements IRangeComparator {
    static Lines of(String text) {
      int[] starts = Source.lineStarts(text);
      List<String> texts = new ArrayList<>();
      for (int line = 0; line < starts.length; line++) {
        int end = line + 1 < starts.length ? starts[line + 1] : text.length();
        texts.add(text.substring(starts[line], end));
      }
      return new Lines(texts, starts);
    }

    int lineOf(int offset) {
      int found = Arrays.binarySearch(starts, offset);
      return found >= 0 ? found : -found - 2;
    }

    String text(int from, int to) {
      return String.join("", texts.subList(from, to));
    }

    @Override
    public int getRangeCount() {
      return texts.size();
    }

    @Override
    public boolean rangesEqual(int line, IRangeComparator other, int otherLine) {
      return texts.get(line).equals(((Lines) other).texts.get(otherLine));
    }

    @Override
    public boolean skipRangeComparison(int length, int longest, IRangeComparator other) {
      return false;
    }
  }

  private final Lines before;
  private final Lines after;
  private final RangeDifference[] changes;

  public OffsetMapping(String before, String after) {
    this.before = Lines.of(before);
    this.after = Lines.of(after);
    this.changes = RangeDifferencer.findDifferences(this.before, this.after);
  }

  /** The new number, from 0, of the line at an old offset, unless that line is deleted. */
  public OptionalInt lineOf(int offset) {
    int line = before.lineOf(offset);
    int shift = 0;
    for (RangeDifference change : changes) {
      if (line < change.leftStart()) {
        break;
      }
      if (line < change.leftEnd()) {
        int into = line - change.leftStart();
        return into < change.rightLength()
            ? OptionalInt.of(change.rightStart() + into)
            : OptionalInt.empty();
      }
      shift = change.rightEnd() - change.leftEnd();
    }
    return OptionalInt.of(line + shift);
  }

  /** The new position of a region, unless its first line is deleted. */
  public Optional<Region> of(Region region) {
    return offset(region.start()).stream()
        .mapToObj(start -> new Region(start, Math.max(start, offset(region.end()).orElse(start))))
        .findAny();
  }

  /** The replacements of whole lines that turn the earlier text of a file into the later one. */
  public List<Edit> edits(Path file) {
    return Arrays.stream(changes)
        .map(
            change -> {
              Region lines =
                  new Region(
                      before.text(0, change.leftStart()).length(),
                      before.text(0, change.leftEnd()).length());
              return new Edit(file, lines, after.text(change.rightStart(), change.rightEnd()));
            })
        .toList();
  }

  private OptionalInt offset(int offset) {
    int column = offset - before.starts()[before.lineOf(offset)];
    IntStream line = lineOf(offset).stream();
    return line.map(at -> after.starts()[at] + Math.min(column, after.texts().get(at).length()))
        .findAny();
  }
}
