package myriad.engine.nets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.analysis.Linear;

/**
 * A linear constraint on markings: a sum with non-negative weights lies between two bounds.
 *
 * @param high {@link Box#ANY} for none
 */
record Band(Linear<Integer> sum, long low, long high) {
  /** Limits the case split, which is exponential for a transfer of many tokens from many places. */
  private static final int MOST_TRIALS = 100_000;

  /** The parts of some boxes that lie in the band. */
  List<Box> cut(List<Box> boxes) {
    List<Box> pieces = new ArrayList<>();
    int trials = 0;
    for (Box box : boxes) {
      trials = cut(box, pieces, trials);
    }
    return pieces;
  }

  /** Adds the pieces of one box, and counts on from the values that were tried before. */
  private int cut(Box box, List<Box> pieces, int before) {
    int trials = before;
    Optional<Box> rest = Optional.of(box);
    while (rest.isPresent() && rest.get().leastOf(sum) <= high && rest.get().mostOf(sum) >= low) {
      Box part = rest.get();
      if (part.leastOf(sum) >= low && part.mostOf(sum) <= high) {
        pieces.add(part);
        break;
      }
      List<Integer> free =
          sum.factors().keySet().stream()
              .filter(place -> part.least(place) < part.most(place))
              .toList();
      int place = free.get(0);
      if (free.size() == 1) {
        solve(part, place).ifPresent(pieces::add);
        break;
      }
      if (++trials > MOST_TRIALS) {
        throw new ArithmeticException("too many ways to share out tokens");
      }
      long tokens = part.least(place);
      trials = cut(part.with(place, tokens, tokens), pieces, trials);
      rest = part.narrowed(place, tokens + 1, Box.ANY);
    }
    return trials;
  }

  /** The band within a box where only one of its places can vary. */
  private Optional<Box> solve(Box box, int place) {
    long weight = sum.factor(place).longValueExact();
    long others = box.with(place, 0, 0).leastOf(sum);
    long from = -Math.floorDiv(Math.subtractExact(others, low), weight);
    long to = high == Box.ANY ? Box.ANY : Math.floorDiv(Math.subtractExact(high, others), weight);
    return box.narrowed(place, from, to);
  }
}
