package myriad.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Trace;
import myriad.engine.system.Span;

/** Whether a printed trace elides long or repeated parts, with a count of what is left out. */
enum Folding {
  ON,
  OFF;

  static final String CUT = "...";

  private static final int MOST_CHANGES = 6;

  /** The loop iterations to elide. */
  List<LoopIterations.Fold> turns(List<Trace.Move> run) {
    return this == ON ? LoopIterations.repeatedIn(run) : List.of();
  }

  /** A statement cut to a width. A block keeps the statements that fit, and counts the others. */
  String statement(Span statement, int room) {
    String text = statement.text();
    if (this == OFF || text.length() <= room) {
      return text;
    }
    long statements = text.endsWith("}") ? text.chars().filter(c -> c == ';').count() : 0;
    String folded = text.substring(0, room - CUT.length()) + CUT;
    int end = text.indexOf('{') + 1;
    for (int kept = 0; statements > 1 && kept < statements && end < room; kept++) {
      String rest = (statements - kept) + (kept == 0 ? " statements }" : " more }");
      String shorter = text.substring(0, end) + " " + CUT + " " + rest;
      folded = shorter.length() <= room ? shorter : folded;
      end = text.indexOf(';', end) + 1;
    }
    return folded;
  }

  /** The last value that the steps write to each variable. */
  String changes(List<StepView> steps) {
    Map<String, String> all = new LinkedHashMap<>();
    steps.forEach(step -> all.putAll(step.changes()));
    if (this == OFF || all.size() <= MOST_CHANGES + 1) {
      return ValueText.equations(all);
    }
    Map<String, String> first = new LinkedHashMap<>();
    all.keySet().stream().limit(MOST_CHANGES).forEach(place -> first.put(place, all.get(place)));
    return ValueText.equations(first) + ", " + CUT + " " + (all.size() - MOST_CHANGES) + " more";
  }
}
