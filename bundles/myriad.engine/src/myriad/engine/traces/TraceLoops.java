package myriad.engine.traces;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.traces.check.LocationVector;

/** Finds the loops along an interleaving, for {@link LoopGeneralisation}. */
final class TraceLoops {
  /** The ways through a loop multiply with its branches, so only so many letters are tried. */
  private static final int MOST_TRIES = 200;

  private final InterleavingGraph graph;
  private final Map<Letter, List<List<Letter>>> ofThreads = new HashMap<>();

  TraceLoops(InterleavingGraph graph) {
    this.graph = graph;
  }

  /**
   * For each position, the loops there: those of the thread that moves next, if it is at the head
   * of one, and the stretch of the interleaving after which all threads are back where they are.
   */
  List<List<List<Letter>>> along(Interleaving trace) {
    List<Letter> letters = trace.letters();
    List<LocationVector> visits = visits(trace);
    List<List<List<Letter>>> along = new ArrayList<>();
    for (int position = 0; position < letters.size(); position++) {
      List<List<Letter>> loops =
          new ArrayList<>(ofThreads.computeIfAbsent(letters.get(position), this::atHead));
      int length = visits.subList(position + 1, visits.size()).indexOf(visits.get(position)) + 1;
      List<Letter> stretch = letters.subList(position, position + length);
      if (stretch.stream().map(Letter::thread).distinct().count() > 1) {
        loops.add(stretch);
      }
      along.add(loops);
    }
    return along;
  }

  /** Whether an interleaving visits some location vector twice. */
  boolean goesRound(Interleaving trace) {
    return Set.copyOf(visits(trace)).size() <= trace.length();
  }

  private List<LocationVector> visits(Interleaving trace) {
    List<LocationVector> visits = new ArrayList<>(List.of(graph.start().locations()));
    for (Letter letter : trace.letters()) {
      visits.add(visits.get(visits.size() - 1).with(letter.thread(), letter.step().target()));
    }
    return visits;
  }

  /** The cycles from the statement of a letter whose last step, and no other, leads back to it. */
  private List<List<Letter>> atHead(Letter leaving) {
    int head = leaving.step().statement();
    List<List<Letter>> cycles = new ArrayList<>();
    List<List<Letter>> paths = new ArrayList<>(List.of(List.of()));
    for (int tries = 0; tries < MOST_TRIES && !paths.isEmpty(); tries++) {
      List<Letter> path = paths.remove(paths.size() - 1);
      int end = path.isEmpty() ? head : path.get(path.size() - 1).step().target();
      for (Letter letter : graph.letters(leaving.thread(), end)) {
        List<Letter> longer = new ArrayList<>(path);
        longer.add(letter);
        int target = letter.step().target();
        if (target == head && end >= head) {
          cycles.add(longer);
        } else if (longer.stream().noneMatch(each -> each.step().statement() == target)) {
          paths.add(longer);
        }
      }
    }
    return cycles;
  }
}
