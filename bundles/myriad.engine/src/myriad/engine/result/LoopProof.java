package myriad.engine.result;

import java.util.List;
import java.util.StringJoiner;
import myriad.engine.system.Span;

/**
 * Why some loops come to an end, by their statements.
 *
 * @param overtakes are passed by a thread only once while another waits
 * @param retries go back only after some thread has got on
 * @param descents lower a rank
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
