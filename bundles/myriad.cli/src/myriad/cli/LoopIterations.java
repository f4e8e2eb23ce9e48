package myriad.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.result.Trace;
import myriad.engine.system.Span;

/**
 * Finds the repeated loop iterations in a trace. An iteration lasts from a step until its thread
 * takes that step again, and includes the steps of other threads in between.
 */
final class LoopIterations {
  /** Fewer steps are read as quickly as a line that counts them. */
  private static final int FEWEST_FOLDED = 4;

  /** Consecutive iterations, as a range of step indices. */
  record Fold(int from, int to, int turns) {}

  private record Move(int thread, Span statement) {}

  private final List<Move> moves;
  private final List<Fold> folds = new ArrayList<>();

  private LoopIterations(List<Trace.Move> run) {
    moves = run.stream().map(it -> new Move(it.thread().index(), it.step().span())).toList();
  }

  /**
   * The iterations that repeat the steps of an earlier one, in order. The last of a loop is never
   * included.
   */
  static List<Fold> repeatedIn(List<Trace.Move> run) {
    LoopIterations turns = new LoopIterations(run);
    turns.search(0, run.size());
    return turns.folds;
  }

  private void search(int from, int to) {
    int at = from;
    while (at < to) {
      Move head = moves.get(at);
      int[] starts = IntStream.range(at, to).filter(i -> moves.get(i).equals(head)).toArray();
      searchLoop(starts);
      at = starts[starts.length - 1] + 1;
    }
  }

  private void searchLoop(int[] starts) {
    Set<List<Move>> seen = new HashSet<>();
    // The iterations from here up to the current one are all repeats.
    int first = 0;
    for (int turn = 0; turn + 1 < starts.length; turn++) {
      if (seen.add(moves.subList(starts[turn], starts[turn + 1])) || turn + 2 == starts.length) {
        if (turn - first > 1 && starts[turn] - starts[first] >= FEWEST_FOLDED) {
          folds.add(new Fold(starts[first], starts[turn], turn - first));
          first = turn;
        }
        for (; first <= turn; first++) {
          search(starts[first] + 1, starts[first + 1]);
        }
      }
    }
  }
}
