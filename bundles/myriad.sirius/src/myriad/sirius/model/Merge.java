package myriad.sirius.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.ui.builder.OffsetMapping;

/** A three-way merge of the edits made in a drawing with those made in the text editor. */
final class Merge {
  private Merge() {}

  /**
   * The edits that bring the drawn changes into the typed text, unless both have changed the same
   * or neighbouring lines.
   *
   * @param base the text that both started from
   */
  static Optional<List<Edit>> of(Path file, String base, String drawn, String typed) {
    List<Edit> theirs = new OffsetMapping(base, typed).edits(file);
    List<Edit> merged = new ArrayList<>();
    for (Edit ours : new OffsetMapping(base, drawn).edits(file)) {
      if (theirs.contains(ours)) {
        continue;
      }
      if (theirs.stream().anyMatch(other -> other.region().touches(ours.region()))) {
        return Optional.empty();
      }
      int shift =
          theirs.stream()
              .filter(other -> other.region().start() < ours.region().start())
              .mapToInt(other -> other.text().length() - other.region().length())
              .sum();
      Region place = new Region(ours.region().start() + shift, ours.region().end() + shift);
      merged.add(new Edit(file, place, ours.text()));
    }
    return Optional.of(merged);
  }
}
