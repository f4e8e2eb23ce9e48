package myriad.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import myriad.engine.result.Counts;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;

/** Wording that the text and JSON outputs share. */
final class ResultWording {
  private ResultWording() {}

  /** A constant as scripts see it: {@code NOT_PROVED} is {@code not-proved}. */
  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * The notes of a report, with a caveat if a proof may hold only because executions end at a fault
   * or a failed assertion.
   */
  static List<String> notes(Report report) {
    List<String> open = new ArrayList<>();
    boolean invariantProved = false;
    for (Result result : report.results()) {
      Property.Kind kind = result.property().kind();
      if (result.status() == Status.PROVED) {
        invariantProved |= kind == Property.Kind.INVARIANT || kind == Property.Kind.ASSERTION;
      } else if (kind == Property.Kind.NO_FAULT || kind == Property.Kind.ASSERTION) {
        open.add(result.property().name());
      }
    }
    List<String> notes = new ArrayList<>(report.notes());
    if (invariantProved && !open.isEmpty()) {
      notes.add(
          Counts.listed(open, "and")
              + (open.size() == 1 ? " is" : " are")
              + " not proved, so the other properties hold only until a run faults or an assertion is false.");
    }
    return notes;
  }
}
