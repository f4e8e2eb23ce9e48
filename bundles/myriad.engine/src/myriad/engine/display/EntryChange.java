package myriad.engine.display;

import java.util.ArrayList;
import java.util.List;
import myriad.logic.Sort;
import myriad.logic.Value;

/** What a step does to one entry of a map, such as {@code level[thread 1]}. */
public record EntryChange(String place, String before, String after) {
  /** If more entries change, the whole map is easier to read. */
  private static final int MOST = 3;

  /** The entries in which two values differ. None unless they are maps that differ in a few. */
  static List<EntryChange> between(Component whole, Value before, Value after, ValueText text) {
    if (whole.sort().kind() != Sort.Kind.MAP || before.equals(after)) {
      return List.of();
    }
    List<EntryChange> changes = new ArrayList<>();
    add(whole, before, after, text, changes);
    boolean isPartial = changes.stream().noneMatch(it -> it.place().equals(whole.name()));
    return isPartial && changes.size() <= MOST ? changes : List.of();
  }

  private static void add(
      Component part, Value before, Value after, ValueText text, List<EntryChange> changes) {
    Value old = part.in(before).orElseThrow();
    Value now = part.in(after).orElseThrow();
    if (old.equals(now)) {
      return;
    }
    if (old instanceof Value.Table first
        && now instanceof Value.Table second
        && part.sort().kind() == Sort.Kind.MAP
        && first.fallback().equals(second.fallback())) {
      for (Component entry : part.entries(List.of(old, now), text)) {
        add(entry, before, after, text, changes);
      }
    } else {
      changes.add(
          new EntryChange(part.name(), text.of(old, part.sort()), text.of(now, part.sort())));
    }
  }
}
