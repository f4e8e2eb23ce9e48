package myriad.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import myriad.engine.display.EntryChange;
import myriad.engine.display.Heap;
import myriad.engine.display.ShownState;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.system.Span;

/** Formats the states before and after a step as one table, with the changes marked. */
record StateText(AnsiStyle style, Folding folding) {
  private static final String BECOMES = " => ";
  private static final int WIDEST_STATEMENT = 80;

  String of(ShownState state) {
    return of(state, state, thread -> Map.of());
  }

  /** A model of a formula, whose variables need no heading. */
  String ofModel(ShownState model) {
    StringBuilder text = new StringBuilder();
    model.globals().forEach((name, value) -> text.append(heading(name + " = " + value)));
    return text + heapAndLegend(model, model);
  }

  String of(StepView step) {
    return of(
        step.before(),
        step.after(),
        thread -> thread == Heap.NOBODY || thread == step.thread() ? step.entries() : Map.of());
  }

  /** The function gives the changed entries by thread number, or of the globals for no thread. */
  private String of(
      ShownState before, ShownState after, IntFunction<Map<String, List<EntryChange>>> entries) {
    StringBuilder text = new StringBuilder();
    if (!before.globals().isEmpty()) {
      text.append(heading(before.isNet() ? "places" : "globals"))
          .append(variables(before.globals(), after.globals(), entries.apply(Heap.NOBODY)));
    }
    for (int i = 0; !before.isNet() && i < before.threads().size(); i++) {
      text.append(thread(before.threads().get(i), after.threads().get(i), entries.apply(i + 1)));
    }
    return text + heapAndLegend(before, after);
  }

  private String heapAndLegend(ShownState before, ShownState after) {
    StringBuilder text = new StringBuilder();
    if (!after.cells().isEmpty()) {
      text.append(heading("heap")).append(cells(before.cells(), after.cells()));
    }
    if (!after.legend().isEmpty()) {
      text.append(heading("where " + String.join("; ", after.legend())));
    }
    return text.toString();
  }

  private String thread(
      ShownState.ThreadState before,
      ShownState.ThreadState after,
      Map<String, List<EntryChange>> entries) {
    String text = heading(before.name() + " " + position(before));
    if (before.statement() != after.statement()) {
      text += entry(true, "then " + position(after));
    }
    return text + variables(before.locals(), after.locals(), entries);
  }

  private String position(ShownState.ThreadState thread) {
    if (thread.at().isEmpty()) {
      return thread.exists() ? "has stopped" : "does not exist";
    }
    Span at = thread.at().get();
    Optional<String> caller = thread.caller().map(call -> " (returns to line " + call.line() + ")");
    // A long condition stays whole, since it says why the thread waits.
    String text = at.text().endsWith("}") ? folding.statement(at, WIDEST_STATEMENT) : at.text();
    return "is at line " + at.line() + caller.orElse("") + ": " + text;
  }

  private String variables(
      Map<String, String> before,
      Map<String, String> after,
      Map<String, List<EntryChange>> entries) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, String> variable : before.entrySet()) {
      String name = variable.getKey();
      String old = variable.getValue();
      String now = entries.containsKey(name) ? old : after.get(name);
      text.append(entry(!now.equals(old), equation(name, old, now)));
      for (EntryChange change : entries.getOrDefault(name, List.of())) {
        text.append(entry(true, equation(change.place(), change.before(), change.after())));
      }
    }
    return text.toString();
  }

  private String cells(
      Map<String, Map<String, String>> before, Map<String, Map<String, String>> after) {
    // Only records with the same fields share their columns.
    Map<Set<String>, Map<String, List<String>>> tables = new HashMap<>();
    for (Map.Entry<String, Map<String, String>> cell : after.entrySet()) {
      Map<String, String> old = before.getOrDefault(cell.getKey(), cell.getValue());
      List<String> row = new ArrayList<>(List.of(cell.getKey() + ":"));
      Map<String, String> fields = ValueText.declaredFields(cell.getValue());
      fields.forEach((field, now) -> row.add(equation(field, old.get(field), now)));
      row.add(before.containsKey(cell.getKey()) ? fate(old, cell.getValue()) : "(new)");
      tables.computeIfAbsent(fields.keySet(), key -> new LinkedHashMap<>()).put(cell.getKey(), row);
    }
    Map<String, String> lines = new HashMap<>();
    for (Map<String, List<String>> table : tables.values()) {
      Iterator<String> aligned = Columns.align(List.copyOf(table.values())).iterator();
      table.keySet().forEach(name -> lines.put(name, aligned.next()));
    }
    StringBuilder text = new StringBuilder();
    after.forEach(
        (name, fields) -> text.append(entry(!fields.equals(before.get(name)), lines.get(name))));
    return text.toString();
  }

  private static String fate(Map<String, String> before, Map<String, String> after) {
    if (ValueText.isFreed(before)) {
      return ValueText.isFreed(after) ? "(freed)" : "(freed" + BECOMES + "new)";
    }
    return ValueText.isFreed(after) ? "(freed by this step)" : "";
  }

  private static String equation(String name, String before, String after) {
    return name + " = " + before + (before.equals(after) ? "" : BECOMES + after);
  }

  private static String heading(String text) {
    return "    " + text + "\n";
  }

  private String entry(boolean changed, String text) {
    return "    " + (changed ? style.bold("* " + text) : "  " + text) + "\n";
  }
}
