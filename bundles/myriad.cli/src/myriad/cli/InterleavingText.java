package myriad.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.display.Lane;
import myriad.engine.display.StepView;
import myriad.engine.result.Counts;
import myriad.engine.result.Trace;

/** Formats a trace as a table, with a column for each thread if those fit a screen. */
record InterleavingText(Folding folding) {
  private static final int INDENT = 4;

  /** The total width of the threads' columns. A step's changes are printed after them. */
  private static final int WIDTH_OF_LANES = 84;

  /** A statement that is cut any shorter is hard to recognise. */
  private static final int NARROWEST_CUT = 28;

  /** The values shown for a fold come from at most this many of its last steps. */
  private static final int MOST_SUMMED_UP = 1000;

  /** Formats the steps of a trace. Only those that are shown are read from the list. */
  String of(List<Trace.Move> run, List<StepView> steps) {
    List<StepView> shown = new ArrayList<>();
    Map<Integer, String> foldsBefore = new HashMap<>();
    int next = 0;
    for (LoopIterations.Fold fold : folding.turns(run)) {
      shown.addAll(steps.subList(next, fold.from()));
      foldsBefore.put(shown.size(), summary(fold.turns(), steps.subList(fold.from(), fold.to())));
      next = fold.to();
    }
    shown.addAll(steps.subList(next, steps.size()));
    List<String> rows = Columns.align(rows(shown));
    int headings = rows.size() - shown.size();
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      if (foldsBefore.containsKey(row - headings)) {
        lines.add(foldsBefore.get(row - headings));
      }
      lines.add(rows.get(row));
    }
    return String.join("\n", lines).indent(INDENT);
  }

  private String summary(int turns, List<StepView> steps) {
    String changes =
        folding.changes(steps.subList(Math.max(0, steps.size() - MOST_SUMMED_UP), steps.size()));
    return "%s %s folded (%s; -sm shows all)%s"
        .formatted(
            Folding.CUT,
            Counts.of(turns, "more turn"),
            Counts.of(steps.size(), "step"),
            changes.isEmpty() ? "" : ", ending with " + changes);
  }

  private List<List<String>> rows(List<StepView> steps) {
    List<Lane> lanes = Lane.of(steps.get(0).before());
    int room = WIDTH_OF_LANES / lanes.size();
    boolean fits =
        folding == Folding.ON && room >= NARROWEST_CUT
            || steps.stream().allMatch(step -> step.span().text().length() <= room);
    return lanes.size() > 1 && fits ? inLanes(steps, lanes, room) : inOneColumn(steps);
  }

  private List<List<String>> inLanes(List<StepView> steps, List<Lane> lanes, int room) {
    List<String> head = new ArrayList<>(List.of(""));
    lanes.forEach(lane -> head.add(lane.title()));
    List<List<String>> rows = new ArrayList<>(List.of(head));
    for (StepView step : steps) {
      List<String> row = new ArrayList<>(List.of(line(step)));
      for (Lane lane : lanes) {
        row.add(lane.cell(step).map(own -> folding.statement(own.span(), room)).orElse(""));
      }
      row.add(folding.changes(List.of(step)));
      rows.add(row);
    }
    return rows;
  }

  /** A thread is named only at a context switch, so that the switches stand out. */
  private List<List<String>> inOneColumn(List<StepView> steps) {
    List<List<String>> rows = new ArrayList<>();
    int previous = 0;
    for (StepView step : steps) {
      String thread = step.thread() == previous || step.before().isNet() ? "" : step.mover();
      String statement = folding.statement(step.span(), Columns.WIDEST);
      rows.add(List.of(thread, line(step), statement, folding.changes(List.of(step))));
      previous = step.thread();
    }
    return rows;
  }

  private static String line(StepView step) {
    return "line " + step.span().line();
  }
}
