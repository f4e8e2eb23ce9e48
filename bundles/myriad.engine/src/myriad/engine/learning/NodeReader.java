package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.executor.Observer;
import myriad.logic.Variable;

/** Finds the control node of a thread in the state that an observer looks at. */
final class NodeReader {
  private final Observer observer;
  private final int location;

  /**
   * For each statement its nodes, each followed by the offset and the value of each return site.
   */
  private final Map<Integer, List<int[]>> candidates = new HashMap<>();

  NodeReader(ControlGraph flow, Observer observer) {
    this.observer = observer;
    this.location = observer.offset(Variable.LOCATION);
    for (int number = 0; number < flow.size(); number++) {
      ControlGraph.Node node = flow.nodes().get(number);
      IntStream sites =
          flow.sites(node).entrySet().stream()
              .flatMapToInt(it -> IntStream.of(observer.offset(it.getKey()), it.getValue()));
      candidates
          .computeIfAbsent(node.statement(), key -> new ArrayList<>())
          .add(IntStream.concat(IntStream.of(number), sites).toArray());
    }
  }

  int of(int thread) {
    for (int[] candidate : candidates.get(observer.local(thread, location))) {
      int at = 1;
      while (at < candidate.length && observer.local(thread, candidate[at]) == candidate[at + 1]) {
        at += 2;
      }
      if (at == candidate.length) {
        return candidate[0];
      }
    }
    return ControlGraph.ABSENT;
  }
}
