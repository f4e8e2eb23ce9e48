package myriad.engine.progress.synthesis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import myriad.engine.search.SampleRuns;
import myriad.logic.Value;

/**
 * A guessed queueing discipline: the events at which a thread joins a FIFO queue, and those at
 * which its head leaves.
 */
record Protocol(List<Event> joining, List<Event> leaving) {
  static final Protocol NONE = new Protocol(List.of(), List.of());

  private static final int MOST_EVENTS = 24;

  /** The queue after a move, and whether the move has left it. */
  record Change(List<Value.Tid> queue, boolean leaves) {}

  /** Those with one or two events of each kind, the smallest first. */
  static Stream<Protocol> among(List<Event> all) {
    List<Event> events = all.subList(0, Math.min(all.size(), MOST_EVENTS));
    List<List<Event>> singles = events.stream().map(List::of).toList();
    List<List<Event>> pairs =
        events.stream()
            .flatMap(
                one ->
                    events.stream()
                        .filter(it -> it.statement() > one.statement())
                        .map(it -> List.of(one, it)))
            .toList();
    return Stream.of(singles, pairs)
        .flatMap(
            joins ->
                Stream.of(singles, pairs)
                    .flatMap(
                        leaves ->
                            joins.stream()
                                .flatMap(
                                    join -> leaves.stream().map(it -> new Protocol(join, it)))))
        .filter(it -> it.joining.stream().noneMatch(event -> it.leavesAt(event.statement())));
  }

  boolean leavesAt(int statement) {
    return leaving.stream().anyMatch(it -> it.statement() == statement);
  }

  /** What each move of a run does to the queue, unless one is out of turn. */
  Optional<List<Change>> along(
      List<SampleRuns.Move> run, BiPredicate<Event, SampleRuns.Move> happens) {
    List<Change> changes = new ArrayList<>();
    List<Value.Tid> queue = List.of();
    for (SampleRuns.Move move : run) {
      boolean leaves = leaving.stream().anyMatch(it -> happens.test(it, move));
      boolean joins = joining.stream().anyMatch(it -> happens.test(it, move));
      if (leaves && queue.indexOf(move.thread()) != 0 || joins && queue.contains(move.thread())) {
        return Optional.empty();
      } else if (leaves) {
        queue = queue.subList(1, queue.size());
      } else if (joins) {
        queue = Stream.concat(queue.stream(), Stream.of(move.thread())).toList();
      }
      changes.add(new Change(queue, leaves));
    }
    return Optional.of(changes);
  }
}
