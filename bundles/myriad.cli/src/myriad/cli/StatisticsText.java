package myriad.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import myriad.engine.result.Figures;
import myriad.engine.result.Report;
import myriad.engine.result.Result;

/** A table of solver statistics for each property. */
final class StatisticsText {
  private static final List<String> HEADINGS =
      List.of(
          "property",
          "conditions",
          "by location",
          "cached",
          "by solver",
          "solver ms",
          "slowest",
          "average",
          "building ms");

  private StatisticsText() {}

  static String of(Report report) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    for (Result result : report.results()) {
      Figures work = result.figures();
      if (work.conditions() > 0) {
        rows.add(
            List.of(
                result.property().name(),
                String.valueOf(work.conditions()),
                String.valueOf(work.byLocation()),
                String.valueOf(work.cached()),
                String.valueOf(work.bySolver()),
                millis(work.solving()),
                millis(work.slowest()),
                millis(work.solving().dividedBy(Math.max(1, work.bySolver()))),
                millis(work.generating())));
      }
    }
    return Columns.table(rows, 2);
  }

  private static String millis(Duration time) {
    return String.format(Locale.ROOT, "%.1f", time.toNanos() / 1e6);
  }
}
