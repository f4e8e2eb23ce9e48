package myriad.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import myriad.engine.display.PartitionView;
import myriad.engine.result.Counts;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.lang.Run;
import myriad.lang.print.TermPrinter;

/** The partitions of a proof from traces, each as a sample trace with assertions. */
final class PartitionText {
  private PartitionText() {}

  /** The partitions of one result. Most results have none, and then no printer is loaded. */
  static List<PartitionView> views(Run run, Result result) {
    return result.details().isEmpty()
        ? List.of()
        : PartitionView.of(result, TermPrinter.forClaims(run)::print);
  }

  /** The partitions of all results, in the order in which they were found. */
  static List<PartitionView> views(Run run, Report report) {
    List<PartitionView> views = new ArrayList<>();
    for (Result result : report.results()) {
      views.addAll(views(run, result));
    }
    if (views.size() > 1) {
      views.sort(Comparator.comparingInt(view -> view.partition().number()));
    }
    return views;
  }

  /** A paragraph for the partition with the most facts, or for each. */
  static List<String> paragraphs(Run run, Report report, boolean all) {
    List<PartitionView> views = views(run, report);
    List<String> paragraphs = new ArrayList<>();
    for (PartitionView view : all || views.isEmpty() ? views : List.of(richest(views))) {
      paragraphs.add(paragraph(view));
    }
    if (paragraphs.size() < views.size()) {
      String more = Counts.of(views.size() - paragraphs.size(), "more partition");
      paragraphs.add(
          "The proof has " + more + ". -sm shows all, and --report draws their automata.\n");
    }
    return paragraphs;
  }

  private static PartitionView richest(List<PartitionView> views) {
    return Collections.max(views, Comparator.comparingInt(view -> view.facts().size()));
  }

  private static String paragraph(PartitionView view) {
    List<List<String>> rows = new ArrayList<>();
    String last = "";
    for (PartitionView.Line line : view.sample()) {
      rows.add(
          List.of(
              line.thread(),
              line.place(),
              line.step(),
              line.braced().equals(last) ? "" : line.braced()));
      last = line.braced();
    }
    return view.name() + ": " + view.purpose() + ", such as\n" + Columns.table(rows, 2);
  }
}
