package myriad.cli;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.lang.Run;

/** Lists the statement numbers that proof graphs and {@code -focus} use. */
final class Listings {
  private Listings() {}

  static String statements(TransitionSystem system) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("statement", "line")));
    for (Span statement : system.statements()) {
      rows.add(
          List.of(String.valueOf(rows.size()), String.valueOf(statement.line()), statement.text()));
    }
    return Columns.table(rows, 2);
  }

  static String labels(List<Run.Label> labels) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("label", "statements")));
    for (Run.Label label : labels) {
      String last = label.last() == label.first() ? "" : "-" + label.last();
      rows.add(List.of(label.name(), label.first() + last));
    }
    return Columns.table(rows, 2);
  }
}
