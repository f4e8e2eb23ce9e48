package myriad.engine.nets;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import myriad.engine.analysis.Linear;

/** Sparse Gaussian elimination over the integers, of the unknowns with a factor of 1 or -1. */
final class Elimination {
  /** A longer definition would cost more than it saves. */
  private static final int MOST_TERMS = 50;

  /** Each mentions only unknowns that have none. */
  private final Map<Integer, Linear<Integer>> definitions = new HashMap<>();

  /** For each unknown, those whose definitions may mention it. */
  private final Map<Integer, Set<Integer>> users = new HashMap<>();

  /** Eliminates one unknown, if it can, by the equation that a sum without a constant is 0. */
  void solve(Linear<Integer> equation) {
    Linear<Integer> zero = substitute(equation);
    if (zero.factors().size() <= MOST_TERMS) {
      zero.factors().keySet().stream()
          .filter(it -> zero.factor(it).abs().equals(BigInteger.ONE))
          .min(Comparator.comparingInt(it -> users.getOrDefault(it, Set.of()).size()))
          .ifPresent(it -> eliminate(it, Linear.variable(it).minus(zero.times(zero.factor(it)))));
    }
  }

  /** A sum in terms of the unknowns that are left. */
  Linear<Integer> substitute(Linear<Integer> sum) {
    SortedMap<Integer, BigInteger> factors = new TreeMap<>();
    sum.factors()
        .forEach(
            (unknown, factor) ->
                definitions
                    .getOrDefault(unknown, Linear.variable(unknown))
                    .factors()
                    .forEach(
                        (left, share) ->
                            factors.merge(left, share.multiply(factor), BigInteger::add)));
    return new Linear<>(factors, sum.constant());
  }

  private void eliminate(int unknown, Linear<Integer> value) {
    define(unknown, value);
    for (int user : users.getOrDefault(unknown, Set.of())) {
      define(user, substitute(definitions.get(user)));
    }
    users.remove(unknown);
  }

  private void define(int unknown, Linear<Integer> value) {
    definitions.put(unknown, value);
    value
        .factors()
        .keySet()
        .forEach(it -> users.computeIfAbsent(it, none -> new HashSet<>()).add(unknown));
  }
}
