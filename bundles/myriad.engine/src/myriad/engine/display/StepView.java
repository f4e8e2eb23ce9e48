package myriad.engine.display;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Span;

/**
 * One step of one thread. For a step that faults, the two states are equal.
 *
 * @param thread the number of the thread that moves
 * @param assigned the names of the variables that the step assigns, whether or not they change
 * @param entries for each map of which only a few entries change, those, by the name of the map
 */
public record StepView(
    int thread,
    int statement,
    Span span,
    ShownState before,
    ShownState after,
    Set<String> assigned,
    Map<String, List<EntryChange>> entries) {

  /** The name of the thread that moves. */
  public String mover() {
    return before.threads().get(thread - 1).name();
  }

  /**
   * The new value of each place that the step wrote: its own locals, those of other threads, then
   * new cells and records, fields such as {@code a1->next} and freed records, then globals.
   */
  public Map<String, String> changes() {
    Map<String, String> changes = new LinkedHashMap<>();
    compare("", localsIn(before), localsIn(after), changes);
    for (ShownState.ThreadState other : after.threads()) {
      if (other.number() != thread) {
        compareOther(before.threads().get(other.number() - 1), other, changes);
      }
    }
    for (Map.Entry<String, Map<String, String>> cell : after.cells().entrySet()) {
      Map<String, String> old = before.cells().get(cell.getKey());
      boolean isRecord = ValueText.namesRecord(cell.getKey());
      if (old == null || ValueText.isFreed(old) && !ValueText.isFreed(cell.getValue())) {
        changes.put(
            cell.getKey(), (isRecord ? "new " : "new cell ") + ValueText.fields(cell.getValue()));
      } else if (ValueText.isFreed(cell.getValue()) && !ValueText.isFreed(old)) {
        compare(cell.getKey() + ".", old, ValueText.declaredFields(cell.getValue()), changes);
        changes.put(cell.getKey(), "freed");
      } else {
        compare(cell.getKey() + (isRecord ? "." : "->"), old, cell.getValue(), changes);
      }
    }
    compare("", before.globals(), after.globals(), changes);
    return changes;
  }

  private static void compareOther(
      ShownState.ThreadState old, ShownState.ThreadState now, Map<String, String> changes) {
    if (old.exists() != now.exists()) {
      changes.put(now.name(), "new thread");
    }
    for (Map.Entry<String, String> local : now.locals().entrySet()) {
      if (!local.getValue().equals(old.locals().get(local.getKey()))) {
        changes.put(local.getKey() + "(" + now.name() + ")", local.getValue());
      }
    }
  }

  private Map<String, String> localsIn(ShownState snapshot) {
    return snapshot.threads().get(thread - 1).locals();
  }

  private void compare(
      String prefix,
      Map<String, String> old,
      Map<String, String> now,
      Map<String, String> changes) {
    for (Map.Entry<String, String> entry : now.entrySet()) {
      String place = prefix + entry.getKey();
      if (entries.containsKey(place)) {
        entries.get(place).forEach(change -> changes.put(change.place(), change.after()));
      } else if (assigned.contains(place) || !entry.getValue().equals(old.get(entry.getKey()))) {
        changes.put(place, entry.getValue());
      }
    }
  }
}
