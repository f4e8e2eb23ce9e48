package myriad.engine.display;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.result.History;
import myriad.logic.Sort;

/**
 * A history laid out in columns of characters: a line for each thread, and on it a bar for each
 * call.
 *
 * @param verdict says what the last call has returned, and what it could have, if that is wrong
 */
public record HistoryChart(List<Line> lines, String verdict) {
  /** Before and after a label, in its bar. */
  private static final int PADDING = 2;

  /** A thread that makes calls. */
  public record Line(int thread, String title, List<Bar> bars) {}

  /** A call, from its first column to its last. One that is still running ends with the chart. */
  public record Bar(History.Call call, String label, int from, int to, boolean isWrong) {}

  static HistoryChart of(History history, ValueText text) {
    Map<History.Call, Integer> starts = new IdentityHashMap<>();
    Map<History.Call, Integer> ends = new IdentityHashMap<>();
    int column = -1;
    int lastEvent =
        history.calls().stream()
            .mapToInt(it -> Math.max(it.firstStep(), it.lastStep()))
            .max()
            .orElse(0);
    for (int step = 1; step <= lastEvent; step++) {
      for (History.Call call : history.calls()) {
        if (call.firstStep() == step) {
          column += PADDING;
          starts.put(call, column);
        }
        if (call.lastStep() == step) {
          column = Math.max(column + PADDING, starts.get(call) + room(call, text));
          ends.put(call, column);
        }
      }
    }
    int end = column + PADDING;
    for (History.Call call : history.calls()) {
      end = Math.max(end, call.hasReturned() ? 0 : starts.get(call) + room(call, text));
    }
    Map<Integer, Line> lines = new TreeMap<>();
    for (History.Call call : history.calls()) {
      lines
          .computeIfAbsent(
              call.thread().index(), it -> new Line(it, text.thread(it), new ArrayList<>()))
          .bars()
          .add(
              new Bar(
                  call,
                  label(call, text),
                  starts.get(call),
                  ends.getOrDefault(call, end),
                  history.isWrong() && call == history.last()));
    }
    return new HistoryChart(
        List.copyOf(lines.values()), history.isWrong() ? verdict(history, text) : "");
  }

  private static int room(History.Call call, ValueText text) {
    return label(call, text).length() + 2 * PADDING - 1;
  }

  private static String label(History.Call call, ValueText text) {
    return invocation(call, text)
        + call.operation()
            .result()
            .filter(sort -> call.hasReturned())
            .map(sort -> " = " + text.of(call.resultOrNull(), sort))
            .orElse("");
  }

  private static String invocation(History.Call call, ValueText text) {
    return IntStream.range(0, call.arguments().size())
        .mapToObj(i -> text.of(call.arguments().get(i), call.operation().parameters().get(i)))
        .collect(Collectors.joining(", ", call.operation().procedure() + "(", ")"));
  }

  private static String verdict(History history, ValueText text) {
    History.Call last = history.last();
    String subject = "The last " + invocation(last, text);
    if (history.expected().isEmpty()) {
      return subject
          + " returns, but in every order of the calls the object would keep it waiting, or fault.";
    }
    Sort sort = last.operation().result().orElseThrow();
    return "%s returns %s, but could only have returned %s."
        .formatted(
            subject,
            text.of(last.resultOrNull(), sort),
            history.expected().stream()
                .map(it -> text.of(it, sort))
                .sorted()
                .collect(Collectors.joining(" or ")));
  }

  /** The last column. */
  public int width() {
    return lines.stream()
        .flatMap(line -> line.bars().stream())
        .mapToInt(Bar::to)
        .max()
        .orElseThrow();
  }
}
