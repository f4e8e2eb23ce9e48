package myriad.engine.invariance;

import java.time.Duration;
import java.util.BitSet;
import myriad.engine.result.Figures;

/**
 * Counts the verification conditions of each claim, and their times in nanoseconds. Any thread may
 * add.
 */
final class ConditionStatistics {
  private final long[] byLocation;
  private final long[] cached;
  private final long[] bySolver;
  private final long[] solving;
  private final long[] slowest;
  private final long[] generating;

  ConditionStatistics(int claims) {
    byLocation = new long[claims];
    cached = new long[claims];
    bySolver = new long[claims];
    solving = new long[claims];
    slowest = new long[claims];
    generating = new long[claims];
  }

  synchronized void byLocation(Claim claim, int conditions, long nanos) {
    byLocation[claim.number()] += conditions;
    generating[claim.number()] += nanos;
  }

  synchronized void cached(Claim claim) {
    cached[claim.number()]++;
  }

  /** Adds solver time, for so many conditions that were not counted before. */
  synchronized void bySolver(Claim claim, int conditions, long nanos) {
    bySolver[claim.number()] += conditions;
    solving[claim.number()] += nanos;
    slowest[claim.number()] = Math.max(slowest[claim.number()], nanos);
  }

  synchronized Figures of(BitSet claims) {
    return new Figures(
        sum(byLocation, claims),
        sum(cached, claims),
        sum(bySolver, claims),
        Duration.ofNanos(sum(solving, claims)),
        Duration.ofNanos(claims.stream().mapToLong(claim -> slowest[claim]).max().orElse(0)),
        Duration.ofNanos(sum(generating, claims)));
  }

  private static long sum(long[] values, BitSet claims) {
    long sum = 0;
    for (int i = claims.nextSetBit(0); i >= 0; i = claims.nextSetBit(i + 1)) {
      sum += values[i];
    }
    return sum;
  }
}
