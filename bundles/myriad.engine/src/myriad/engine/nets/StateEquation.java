package myriad.engine.nets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.analysis.Linear;
import myriad.engine.work.SolverContext;

/**
 * Finds place invariants, as inequalities: weighted sums of places that no rule increases. A
 * marking where one exceeds its initial value is unreachable. By duality, these are the markings
 * that the state equation rules out.
 */
final class StateEquation implements AutoCloseable {
  /** Rations solver queries: one for so many boxes, and several more after a useful answer. */
  private static final int PRICE = 64;

  private static final int REWARD = 6 * PRICE;

  /** For more, place invariants are tried first, which are much quicker to find. */
  private static final int FEW_RULES = 500;

  /** For more, only those are tried: Z3 would take gigabytes, and overrun its time. */
  private static final int MOST_RULES = 10_000;

  private final Net net;
  private final SolverContext smt;

  /** Each is at most 0 in every reachable marking. */
  private final List<Linear<Integer>> found = new ArrayList<>();

  /** By whether they look for place invariants alone. */
  private final Map<Boolean, WeightSearch> searches = new HashMap<>();

  private long credit = 4 * PRICE;

  StateEquation(Net net, SolverContext smt) {
    this.net = net;
    this.smt = smt;
  }

  List<Linear<Integer>> found() {
    return List.copyOf(found);
  }

  /** Whether a sum that was found before rules out a box. */
  boolean knownToExclude(Box box) {
    for (Linear<Integer> sum : found) {
      if (box.leastOf(sum) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether a sum rules out a box. It asks the solver for a new one while that pays. */
  boolean excludes(Box box) {
    if (knownToExclude(box)) {
      return true;
    }
    if (++credit < PRICE) {
      return false;
    }
    credit -= PRICE;
    int rules = net.rules().size();
    Optional<Linear<Integer>> sum =
        rules > FEW_RULES ? search(true).excluding(box) : Optional.empty();
    if (sum.isEmpty() && rules <= MOST_RULES) {
      sum = search(false).excluding(box);
    }
    if (sum.isPresent()) {
      found.add(sum.get());
      credit += REWARD;
    }
    return sum.isPresent();
  }

  @Override
  public void close() {
    searches.values().forEach(WeightSearch::close);
  }

  private WeightSearch search(boolean invariant) {
    return searches.computeIfAbsent(invariant, it -> new WeightSearch(net, smt, it));
  }
}
