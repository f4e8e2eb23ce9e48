package myriad.engine.result;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.engine.task.Abstraction;

/**
 * The abstraction functions and linearization points of a proof of linearizability.
 *
 * @param isGuessed whether some of the abstraction was not written
 * @param points for each operation, its linearization points: the statements at which a call
 *     changes the object. One that changes nothing takes effect at some moment when its result was
 *     right.
 */
public record Linearization(
    List<Abstraction> abstractions, boolean isGuessed, Map<String, List<Span>> points)
    implements Detail {
  public static Optional<Linearization> in(Report report) {
    return report.results().stream().flatMap(result -> in(result).stream()).findAny();
  }

  public static Optional<Linearization> in(Result result) {
    return result.details().stream()
        .flatMap(detail -> detail instanceof Linearization it ? Stream.of(it) : Stream.empty())
        .findAny();
  }

  @Override
  public String summary() {
    StringJoiner words = new StringJoiner(", ");
    words.setEmptyValue("no call changes the object");
    points.forEach(
        (operation, spans) -> {
          List<String> lines = spans.stream().map(span -> "" + span.line()).distinct().toList();
          if (!lines.isEmpty()) {
            words.add(operation + " at line " + String.join(" or ", lines));
          }
        });
    return words.toString();
  }
}
