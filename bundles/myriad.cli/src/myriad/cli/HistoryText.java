package myriad.cli;

import java.util.List;
import java.util.stream.IntStream;
import myriad.engine.display.HistoryChart;

/** Draws a history of calls and returns as text. A wide one is wrapped into bands. */
final class HistoryText {
  private static final int WIDEST = 86;

  private HistoryText() {}

  static String of(HistoryChart chart) {
    List<String> rows = chart.lines().stream().map(line -> row(line, chart.width())).toList();
    int margin = chart.lines().stream().mapToInt(line -> line.title().length()).max().orElseThrow();
    StringBuilder text = new StringBuilder();
    for (int from = 0; from <= chart.width(); ) {
      int to = cut(rows, from);
      for (int i = 0; i < rows.size(); i++) {
        String title = chart.lines().get(i).title();
        text.append(
            ("    "
                    + title
                    + " ".repeat(margin - title.length() + 1)
                    + rows.get(i).substring(from, to))
                .stripTrailing());
        text.append('\n');
      }
      text.append('\n');
      from = to;
    }
    return text + "  " + chart.verdict() + "\n";
  }

  /** Where a band ends: between labels if possible. */
  private static int cut(List<String> rows, int from) {
    int limit = from + WIDEST;
    if (limit >= rows.get(0).length()) {
      return rows.get(0).length();
    }
    return IntStream.iterate(limit, it -> it > from + WIDEST / 2, it -> it - 1)
        .filter(
            it ->
                rows.stream().allMatch(row -> row.substring(it - 1, it + 1).matches("[-| ][-| ]")))
        .findFirst()
        .orElse(limit);
  }

  private static String row(HistoryChart.Line line, int width) {
    StringBuilder row = new StringBuilder();
    for (HistoryChart.Bar bar : line.bars()) {
      row.append(" ".repeat(bar.from() - row.length()))
          .append("| ")
          .append(bar.label())
          .append(' ');
      row.append("-".repeat(bar.to() - row.length())).append(bar.call().hasReturned() ? '|' : '>');
    }
    return row + " ".repeat(width + 1 - row.length());
  }
}
