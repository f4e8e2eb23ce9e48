package myriad.engine.result;

import java.util.List;
import java.util.StringJoiner;
import myriad.engine.system.Span;

/**
 * The termination arguments for some loops, by their statements.
 *
 * @param overtakes bounded overtaking: a thread passes them only once while another waits
 * @param retries loops that repeat only after some thread has made progress
 * @param descents loops that decrease a ranking function
 */
public record LoopProof(List<Span> overtakes, List<Span> retries, List<Span> descents)
    implements Detail {
  @Override
  public String summary() {
    StringJoiner words = new StringJoiner("; ").setEmptyValue("no call has a loop");
    if (!overtakes.isEmpty()) {
      words.add("no thread overtakes twice at line " + lines(overtakes));
    }
    if (!retries.isEmpty()) {
      words.add("a retry at line " + lines(retries) + " follows some progress");
    }
    if (!descents.isEmpty()) {
      words.add("a rank falls at line " + lines(descents));
    }
    return words.toString();
  }

  private static String lines(List<Span> spans) {
    return Counts.listed(
        spans.stream().map(Span::line).distinct().sorted().map(String::valueOf).toList(), "or");
  }
}
