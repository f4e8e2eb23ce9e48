package myriad.engine.result;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The results of a run.
 *
 * @param notes sentences about the run as a whole, such as how far the search for violations went
 */
public record Report(List<Result> results, List<Warning> warnings, List<String> notes)
    implements Serializable {
  public Report {
    warnings = List.copyOf(warnings);
    results = List.copyOf(results);
    notes = List.copyOf(notes);
  }

  /** This report with other results. */
  public Report with(List<Result> others) {
    return new Report(others, warnings, notes);
  }

  /** This report with one more note. */
  public Report noting(String note) {
    List<String> more = new ArrayList<>(notes);
    more.add(note);
    return new Report(results, warnings, more);
  }

  public Verdict verdict() {
    Verdict verdict = Verdict.PROVED;
    for (Result result : results) {
      if (!result.property().counts() || result.status() == Status.PROVED) {
        continue;
      }
      if (result.status() != Status.UNKNOWN) {
        return Verdict.NOT_PROVED;
      }
      verdict = Verdict.UNKNOWN;
    }
    return verdict;
  }
}
