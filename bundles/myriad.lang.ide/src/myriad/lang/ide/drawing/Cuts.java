package myriad.lang.ide.drawing;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Lines;
import myriad.lang.ide.edit.Region;

/** Collects the deletions and insertions of one step, and removes the white space left over. */
final class Cuts {
  private static final CharMatcher BLANK = CharMatcher.anyOf(" \t");

  private final String text;
  private final BitSet erased = new BitSet();
  private final BitSet gone = new BitSet();
  private final NavigableMap<Integer, String> insertions = new TreeMap<>();

  Cuts(String text) {
    this.text = text;
  }

  void erase(Region token) {
    erased.set(token.start(), token.end());
  }

  void replace(Region region, String replacement) {
    gone.set(region.start(), region.end());
    if (!replacement.isEmpty()) {
      insertions.merge(region.start(), replacement, String::concat);
    }
  }

  /** The edits in ascending order, with no two adjacent. */
  List<Edit> edits(Path file) {
    int start = erased.nextSetBit(0);
    while (start >= 0) {
      int end = erased.nextClearBit(start);
      while (erased.get(skipBlanks(end))) {
        end = erased.nextClearBit(skipBlanks(end));
      }
      Region cut = withBlanks(start, end);
      gone.set(cut.start(), cut.end());
      start = erased.nextSetBit(end);
    }
    BitSet starts = (BitSet) gone.clone();
    insertions.keySet().forEach(starts::set);
    List<Edit> edits = new ArrayList<>();
    for (int at = starts.nextSetBit(0);
        at >= 0;
        at = starts.nextSetBit(gone.nextClearBit(at) + 1)) {
      int end = gone.nextClearBit(at);
      String added = String.join("", insertions.subMap(at, true, end, true).values());
      edits.add(new Edit(file, new Region(at, end), added));
    }
    return edits;
  }

  /** Erased tokens take along the blanks on one side, or their line if nothing else is on it. */
  private Region withBlanks(int start, int end) {
    String before = Lines.before(text, start);
    String after = Lines.restOf(text, end);
    if (before.isBlank() && after.isBlank()) {
      int lineEnd = end + after.length();
      int next = lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
      return new Region(start - before.length(), Math.min(next, text.length()));
    }
    boolean leads = before.isBlank() || ",;".indexOf(text.charAt(end - 1)) >= 0 && !after.isBlank();
    if (leads) {
      return new Region(start, skipBlanks(end));
    }
    boolean wordFollows = !after.isEmpty() && Character.isLetterOrDigit(after.charAt(0));
    int blanks = wordFollows ? 0 : before.length() - BLANK.trimTrailingFrom(before).length();
    return new Region(start - blanks, end);
  }

  private int skipBlanks(int offset) {
    int found = BLANK.negate().indexIn(text, offset);
    return found < 0 ? text.length() : found;
  }
}
