package myriad.engine.liveness.automata;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Finds the strongly connected components of a graph, by Kosaraju's two searches. */
public final class Components {
  private Components() {}

  /** The links within each component that has any, in the order of their first links. */
  static <T> Collection<List<Link<T>>> of(List<Link<T>> links) {
    Map<Integer, List<Integer>> forward = new HashMap<>();
    Map<Integer, List<Integer>> backward = new HashMap<>();
    for (Link<T> link : links) {
      forward.computeIfAbsent(link.source(), node -> new ArrayList<>()).add(link.target());
      backward.computeIfAbsent(link.target(), node -> new ArrayList<>()).add(link.source());
    }
    Deque<Integer> lastFinishedFirst = new ArrayDeque<>();
    Set<Integer> seen = new HashSet<>();
    forward.keySet().forEach(root -> search(root, forward, seen, lastFinishedFirst::push));
    seen.clear();
    Map<Integer, Integer> rootOf = new HashMap<>();
    lastFinishedFirst.forEach(root -> search(root, backward, seen, node -> rootOf.put(node, root)));
    return links.stream()
        .filter(link -> rootOf.get(link.source()).equals(rootOf.get(link.target())))
        .collect(
            Collectors.groupingBy(
                link -> rootOf.get(link.source()), LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** Depth first, with a stack of its own because the graphs of runs are deep. */
  private static void search(
      int root, Map<Integer, List<Integer>> next, Set<Integer> seen, Consumer<Integer> finished) {
    Deque<Integer> path = new ArrayDeque<>();
    Deque<Iterator<Integer>> untried = new ArrayDeque<>(List.of(List.of(root).iterator()));
    while (!path.isEmpty() || untried.element().hasNext()) {
      if (!untried.element().hasNext()) {
        untried.pop();
        finished.accept(path.pop());
        continue;
      }
      int node = untried.element().next();
      if (seen.add(node)) {
        path.push(node);
        untried.push(next.getOrDefault(node, List.of()).iterator());
      }
    }
  }

  /** Those of some edges that lie on a cycle. */
  public static <T> List<T> onCycles(
      Collection<T> edges, ToIntFunction<T> source, ToIntFunction<T> target) {
    BitSet none = new BitSet();
    return of(
            edges.stream()
                .map(
                    it ->
                        new Link<>(
                            source.applyAsInt(it), target.applyAsInt(it), it, none, none, none))
                .toList())
        .stream()
        .flatMap(List::stream)
        .map(Link::label)
        .toList();
  }
}
