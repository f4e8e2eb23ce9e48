package myriad.engine.nets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import myriad.engine.work.Budget;

/**
 * A downward-closed over-approximation of the reachable markings. It is explored forwards, with any
 * count above a small threshold widened to ω.
 */
final class ForwardCover {
  private static final int MOST_MARKINGS = 50_000;

  private final int places;
  private final int few;

  /**
   * For each 64 markings, and each place and count from 1 to {@code few + 1}, a bit for those with
   * at least that.
   */
  private final List<long[]> having = new ArrayList<>();

  private int size;

  private ForwardCover(int places, int few) {
    this.places = places;
    this.few = few;
  }

  /** The cover that counts up to a few tokens exactly, unless it is too large. */
  static Optional<ForwardCover> of(Net net, int few, Budget budget) {
    ForwardCover cover = new ForwardCover(net.places().size(), few);
    Deque<long[]> waiting = new ArrayDeque<>();
    for (Box start : net.initial()) {
      waiting.push(
          IntStream.range(0, cover.places)
              .mapToLong(place -> cover.enlarged(start.most(place)))
              .toArray());
    }
    while (!waiting.isEmpty()) {
      if (cover.size > MOST_MARKINGS || budget.isSpent()) {
        return Optional.empty();
      }
      long[] tokens = waiting.pop();
      if (cover.add(tokens)) {
        Box below = Box.below(tokens);
        for (FiringRule rule : net.rules()) {
          if (rule.guard().distanceTo(below) == 0) {
            waiting.push(cover.after(rule, tokens, below.meet(rule.guard()).orElseThrow()));
          }
        }
      }
    }
    return Optional.of(cover);
  }

  boolean excludes(Box box) {
    return !reaches(box::least);
  }

  /** Generalises a box to a maximal upward-closed one that is still disjoint from the cover. */
  Box generalised(Box box) {
    if (!excludes(box)) {
      return box;
    }
    Box wide = box.upwards();
    for (int i = 0; i < box.width(); i++) {
      int place = box.place(i);
      for (long tokens = 0; tokens < Math.min(wide.least(place), few + 2); tokens++) {
        Box wider = wide.with(place, tokens, Box.ANY);
        wide = excludes(wider) ? wider : wide;
      }
    }
    return wide;
  }

  private long[] after(FiringRule rule, long[] tokens, Box enabled) {
    long[] after = tokens.clone();
    for (int i = 0; i < rule.guard().width(); i++) {
      int place = rule.guard().place(i);
      after[place] = enlarged(enabled.most(place));
    }
    rule.updates().forEach((place, value) -> after[place] = enlarged(enabled.mostOf(value)));
    return after;
  }

  private long enlarged(long tokens) {
    return tokens > few ? Box.ANY : tokens;
  }

  private boolean add(long[] tokens) {
    if (reaches(place -> tokens[place])) {
      return false;
    }
    if (size % Long.SIZE == 0) {
      having.add(new long[places * (few + 1)]);
    }
    long[] block = having.get(size / Long.SIZE);
    for (int place = 0; place < places; place++) {
      for (int count = 0; count < Math.min(tokens[place], few + 1); count++) {
        block[place * (few + 1) + count] |= 1L << size % Long.SIZE;
      }
    }
    size++;
    return true;
  }

  /**
   * Whether a marking of the cover has at least these tokens. The latest ones are the likeliest.
   */
  private boolean reaches(IntToLongFunction tokens) {
    int[] columns = new int[places];
    int needed = 0;
    for (int place = 0; place < places; place++) {
      long count = Math.min(tokens.applyAsLong(place), few + 1);
      if (count > 0) {
        columns[needed++] = place * (few + 1) + (int) count - 1;
      }
    }
    for (int at = having.size() - 1; at >= 0; at--) {
      long[] block = having.get(at);
      long found = -1;
      for (int i = 0; i < needed && found != 0; i++) {
        found &= block[columns[i]];
      }
      if (found != 0) {
        return true;
      }
    }
    return false;
  }
}
