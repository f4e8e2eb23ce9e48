package myriad.engine.nets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.work.Budget;

/**
 * Looks for a run from an initial marking to a target. It is a best-first width search (Lipovetzky
 * and Geffner, 2017): markings with few tokens come first, and among them the novel ones, which
 * have a new token count in one place or in a pair of places.
 */
final class ForwardSearch {
  /**
   * For a place that may start with any number. A run that is found starts with as few as it needs.
   */
  private static final int MANY_TOKENS = 1000;

  /** For novelty, token counts are capped at this. */
  private static final int FEW_TOKENS = 3;

  private static final int PAIR_BITS = 26;

  /** What the markings may take of the heap, and what each costs besides its places. */
  private static final long MOST_BYTES = 120_000_000;

  private static final int BYTES_OF_A_NODE = 130;

  /** How much a marking's tokens count against it, where each degree of novelty counts 1. */
  private static final int COST_OF_A_TOKEN = 4;

  private record Node(Marking marking, long rank, int order, Origin origin) {}

  private sealed interface Origin {}

  private record Initial(Box box) implements Origin {}

  private record Successor(Node of, FiringRule rule) implements Origin {}

  private final Net net;
  private final List<Box> target;

  /** Each rule is filed under one place from which it needs a token, or else last. */
  private final List<List<FiringRule>> rulesByPlace;

  private final Set<Marking> seen = new HashSet<>();
  private final Queue<Node> waiting =
      new PriorityQueue<>(Comparator.comparingLong(Node::rank).thenComparingInt(Node::order));
  private final BitSet singles = new BitSet();

  /** By their hashes. */
  private final BitSet pairs = new BitSet();

  private final BitSet unbounded = new BitSet();
  private long bytes;
  private Optional<Node> found = Optional.empty();

  ForwardSearch(Net net, List<Box> target) {
    this.net = net;
    this.target = target;
    int places = net.places().size();
    this.rulesByPlace =
        Stream.<List<FiringRule>>generate(ArrayList::new).limit(places + 1).toList();
    for (FiringRule rule : net.rules()) {
      Box guard = rule.guard();
      int place =
          IntStream.range(0, guard.width())
              .map(guard::place)
              .filter(it -> guard.least(it) > 0)
              .boxed()
              .min(Comparator.comparingInt(it -> rulesByPlace.get(it).size()))
              .orElse(places);
      rulesByPlace.get(place).add(rule);
    }
    for (Box start : net.initial()) {
      IntStream.range(0, places)
          .filter(it -> start.least(it) < start.most(it))
          .forEach(unbounded::set);
      add(filled(start, MANY_TOKENS), new Initial(start));
    }
  }

  /** Goes on until the markings that it has seen take so many bytes. */
  Optional<FiringSequence> find(long mostBytes, Budget budget) {
    while (found.isEmpty()
        && !waiting.isEmpty()
        && bytes < Math.min(mostBytes, MOST_BYTES)
        && !budget.isSpent()) {
      expand(waiting.remove());
    }
    return found.map(this::run);
  }

  private void expand(Node node) {
    Marking marking = node.marking();
    for (int i = 0; i <= marking.width(); i++) {
      for (FiringRule rule :
          rulesByPlace.get(i < marking.width() ? marking.place(i) : net.places().size())) {
        if (marking.isIn(rule.guard())) {
          marking.after(rule).ifPresent(next -> add(next, new Successor(node, rule)));
        }
      }
    }
  }

  private boolean isTarget(Marking marking) {
    return target.stream().anyMatch(marking::isIn);
  }

  private void add(Marking marking, Origin origin) {
    if (found.isPresent() || bytes >= MOST_BYTES || !seen.add(marking)) {
      return;
    }
    long tokens = 0;
    for (int i = 0; i < marking.width(); i++) {
      tokens += unbounded.get(marking.place(i)) ? 0 : marking.tokensAt(i);
    }
    bytes += BYTES_OF_A_NODE + 2L * Integer.BYTES * marking.width();
    int novelty = origin instanceof Successor successor ? novelty(marking, successor.rule()) : 1;
    Node node = new Node(marking, tokens * COST_OF_A_TOKEN + novelty, seen.size(), origin);
    waiting.add(node);
    if (isTarget(marking)) {
      found = Optional.of(node);
    }
  }

  /**
   * The novelty of a marking: 1 if a place has a new token count, 2 if a pair of places has, or
   * else 3. Only places that the rule changed are considered.
   */
  private int novelty(Marking marking, FiringRule rule) {
    int novelty = 3;
    for (int place : rule.updates().keySet()) {
      int changed = fact(place, marking.tokens(place));
      novelty = singles.get(changed) ? novelty : 1;
      singles.set(changed);
      for (int i = 0; i < marking.width(); i++) {
        long other = fact(marking.place(i), marking.tokensAt(i));
        long both = Math.min(changed, other) << Integer.SIZE | Math.max(changed, other);
        int pair = (int) (both * 0x9E3779B97F4A7C15L >>> Long.SIZE - PAIR_BITS);
        novelty = pairs.get(pair) ? novelty : Math.min(novelty, 2);
        pairs.set(pair);
      }
    }
    return novelty;
  }

  private static int fact(int place, int tokens) {
    return place * (FEW_TOKENS + 1) + Math.min(tokens, FEW_TOKENS);
  }

  private FiringSequence run(Node last) {
    Deque<FiringRule> rules = new ArrayDeque<>();
    Origin origin = last.origin();
    while (origin instanceof Successor successor) {
      rules.push(successor.rule());
      origin = successor.of().origin();
    }
    Box start = ((Initial) origin).box();
    int spare = 0;
    while (!reachesTarget(filled(start, spare), rules)) {
      spare++;
    }
    return new FiringSequence(filled(start, spare), List.copyOf(rules));
  }

  private boolean reachesTarget(Marking start, Collection<FiringRule> rules) {
    Optional<Marking> marking = Optional.of(start);
    for (FiringRule rule : rules) {
      marking = marking.filter(it -> it.isIn(rule.guard())).flatMap(it -> it.after(rule));
    }
    return marking.filter(this::isTarget).isPresent();
  }

  private Marking filled(Box start, int spare) {
    return Marking.of(start, spare, net.places().size());
  }
}
