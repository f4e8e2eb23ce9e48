package myriad.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.display.Snapshot;
import myriad.engine.display.StepView;
import myriad.engine.system.Span;

/** Lays out the states on both sides of a step as one, with what changes marked. */
record StateText(Style style, Folding folding) {
  private static final String BECOMES = " => ";
  private static final int WIDEST_STATEMENT = 80;

  String of(Snapshot state) {
    return of(state, state);
  }

  /** A model of a formula, whose variables need no heading. */
  String ofModel(Snapshot model) {
    StringBuilder text = new StringBuilder();
    model.globals().forEach((name, value) -> text.append(heading(name + " = " + value)));
    return text + heapAndLegend(model, model);
  }

  String of(StepView step) {
    return of(step.before(), step.after());
  }

  private String of(Snapshot before, Snapshot after) {
    StringBuilder text = new StringBuilder();
    if (!before.globals().isEmpty()) {
      text.append(heading(before.isNet() ? "places" : "globals"))
          .append(variables(before.globals(), after.globals()));
    }
    for (int i = 0; !before.isNet() && i < before.threads().size(); i++) {
      text.append(thread(before.threads().get(i), after.threads().get(i)));
    }
    return text + heapAndLegend(before, after);
  }

  private String heapAndLegend(Snapshot before, Snapshot after) {
    StringBuilder text = new StringBuilder();
    if (!after.cells().isEmpty()) {
      text.append(heading("heap")).append(cells(before.cells(), after.cells()));
    }
    if (!after.legend().isEmpty()) {
      text.append(heading("where " + String.join("; ", after.legend())));
    }
    return text.toString();
  }

  private String thread(Snapshot.ThreadState before, Snapshot.ThreadState after) {
    String text = heading(before.name() + " " + position(before));
    if (before.statement() != after.statement()) {
      text += entry(true, "then " + position(after));
    }
    return text + variables(before.locals(), after.locals());
  }

  private String position(Snapshot.ThreadState thread) {
    if (thread.at().isEmpty()) {
      return thread.exists() ? "has stopped" : "does not exist";
    }
    Span at = thread.at().get();
    Optional<String> caller = thread.caller().map(call -> " (returns to line " + call.line() + ")");
    // A long condition stays whole, since it says why the thread waits.
    String text = at.text().endsWith("}") ? folding.statement(at, WIDEST_STATEMENT) : at.text();
    return "is at line " + at.line() + caller.orElse("") + ": " + text;
  }

  private String variables(Map<String, String> before, Map<String, String> after) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, String> variable : before.entrySet()) {
      String now = after.get(variable.getKey());
      boolean changed = !now.equals(variable.getValue());
      text.append(entry(changed, equation(variable.getKey(), variable.getValue(), now)));
    }
    return text.toString();
  }

  private String cells(
      Map<String, Map<String, String>> before, Map<String, Map<String, String>> after) {
    List<List<String>> rows = new ArrayList<>();
    for (Map.Entry<String, Map<String, String>> cell : after.entrySet()) {
      Map<String, String> old = before.getOrDefault(cell.getKey(), cell.getValue());
      List<String> row = new ArrayList<>(List.of(cell.getKey() + ":"));
      cell.getValue().forEach((field, now) -> row.add(equation(field, old.get(field), now)));
      row.add(before.containsKey(cell.getKey()) ? "" : "(new)");
      rows.add(row);
    }
    List<String> lines = Columns.align(rows);
    StringBuilder text = new StringBuilder();
    int i = 0;
    for (Map.Entry<String, Map<String, String>> cell : after.entrySet()) {
      text.append(entry(!cell.getValue().equals(before.get(cell.getKey())), lines.get(i++)));
    }
    return text.toString();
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
