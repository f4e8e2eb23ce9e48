package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * A text replacement. The edits of one change never overlap, and all refer to the texts before it.
 */
public record Edit(Path file, Region region, String text) {
  static Edit insertion(Path file, int offset, String text) {
    return new Edit(file, new Region(offset, offset), text);
  }

  /** The text of one file after a change. */
  public static String apply(List<Edit> change, Path file, String text) {
    StringBuilder result = new StringBuilder(text);
    change.stream()
        .filter(edit -> edit.file.equals(file))
        .sorted(Comparator.comparingInt(edit -> -edit.region.start()))
        .forEach(edit -> result.replace(edit.region.start(), edit.region.end(), edit.text));
    return result.toString();
  }
}
