package myriad.engine.result;

import java.io.Serializable;
import java.util.List;

/**
 * The results of a run.
 *
 * @param notes sentences about the run as a whole, such as how far the search for violations went
 */
public record Report(List<Result> results, List<String> notes) implements Serializable {
  public Report {
    results = List.copyOf(results);
    notes = List.copyOf(notes);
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
