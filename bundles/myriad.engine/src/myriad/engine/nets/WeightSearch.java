package myriad.engine.nets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import myriad.engine.analysis.Linear;
import myriad.engine.work.SolverContext;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;
import myriad.smt.solver.IntegerSearch;

/** Asks the solver for weights of the places, such that no rule raises the weighted sum. */
final class WeightSearch implements AutoCloseable {
  private static final int MOST_WEIGHT_BITS = 24;

  private final Net net;
  private final Exprs exprs;
  private final Elimination elimination = new Elimination();
  private final List<Expr> unknowns;
  private final IntegerSearch search;

  /**
   * Prepares the search.
   *
   * @param invariant whether no rule may lower the sum either. That leaves equations, most of which
   *     are solved here, since their long chains stall Z3's simplex.
   */
  WeightSearch(Net net, SolverContext smt, boolean invariant) {
    this.net = net;
    this.exprs = smt.exprs();
    this.unknowns = net.places().stream().map(it -> exprs.newValue("weight", Type.INT)).toList();
    List<Linear<Integer>> rises = net.rules().stream().flatMap(WeightSearch::rises).toList();
    List<Linear<Integer>> atMostZero = new ArrayList<>();
    for (int place = 0; place < net.places().size(); place++) {
      if (mostAtStart(place) == Box.ANY) {
        atMostZero.add(Linear.variable(place));
      } else if (mostAtStart(place) != leastAtStart(place)) {
        atMostZero.add(Linear.variable(place).negated());
      }
    }
    atMostZero.addAll(rises);
    if (invariant) {
      rises.forEach(elimination::solve);
      rises.forEach(it -> atMostZero.add(it.negated()));
    }
    this.search = new IntegerSearch(smt.z3(), unknowns, constraints(atMostZero));
  }

  /** A sum that is at most 0 in every reachable marking, and above 0 in a box. */
  Optional<Linear<Integer>> excluding(Box box) {
    return search.find(isAboveStart(box)).flatMap(this::bounded).filter(it -> box.leastOf(it) > 0);
  }

  @Override
  public void close() {
    search.close();
  }

  /**
   * By how much a rule raises the sum at its least enabled marking, and with each further token.
   */
  private static Stream<Linear<Integer>> rises(FiringRule rule) {
    Linear<Integer> atLeast = Linear.constant(0);
    SortedMap<Integer, Linear<Integer>> perToken = new TreeMap<>();
    for (Map.Entry<Integer, Linear<Integer>> update : rule.updates().entrySet()) {
      Linear<Integer> weight = Linear.variable(update.getKey());
      Linear<Integer> change = update.getValue().minus(weight);
      atLeast = atLeast.plus(weight.times(change.constant()));
      for (Map.Entry<Integer, BigInteger> source : change.factors().entrySet()) {
        int place = source.getKey();
        atLeast = atLeast.plus(weight.times(source.getValue()).times(rule.guard().least(place)));
        if (rule.guard().least(place) < rule.guard().most(place)) {
          perToken.merge(place, weight.times(source.getValue()), Linear::plus);
        }
      }
    }
    return Stream.concat(Stream.of(atLeast), perToken.values().stream());
  }

  private Expr isAboveStart(Box box) {
    List<Linear<Integer>> atMostZero = new ArrayList<>();
    SortedMap<Integer, BigInteger> loss = new TreeMap<>();
    for (int place = 0; place < unknowns.size(); place++) {
      long atStart = mostAtStart(place) == Box.ANY ? leastAtStart(place) : mostAtStart(place);
      loss.put(place, BigInteger.valueOf(atStart - box.least(place)));
      if (box.least(place) < box.most(place)) {
        atMostZero.add(Linear.variable(place).negated());
      }
    }
    atMostZero.add(new Linear<>(loss, BigInteger.ONE));
    return exprs.and(constraints(atMostZero));
  }

  private List<Expr> constraints(List<Linear<Integer>> atMostZero) {
    return atMostZero.stream()
        .map(elimination::substitute)
        .distinct()
        .map(
            it ->
                exprs.lessEqual(
                    total(products(it)), exprs.number(it.constant().negate().longValueExact())))
        .toList();
  }

  private List<Expr> products(Linear<Integer> sum) {
    return sum.factors().entrySet().stream()
        .map(
            it ->
                exprs.arithmetic(
                    Expr.Kind.MULTIPLY,
                    exprs.number(it.getValue().longValueExact()),
                    unknowns.get(it.getKey())))
        .toList();
  }

  /** Adds in a balanced tree, since Z3 takes quadratic time to flatten a chain. */
  private Expr total(List<Expr> terms) {
    int half = terms.size() / 2;
    return half == 0
        ? terms.stream().findAny().orElse(exprs.number(0))
        : exprs.arithmetic(
            Expr.Kind.ADD, total(terms.subList(0, half)), total(terms.subList(half, terms.size())));
  }

  /** The sum for these values of the unknowns, less its greatest value at the start. */
  private Optional<Linear<Integer>> bounded(List<BigInteger> values) {
    SortedMap<Integer, BigInteger> weights = new TreeMap<>();
    for (int place = 0; place < values.size(); place++) {
      BigInteger weight =
          elimination.substitute(Linear.variable(place)).factors().entrySet().stream()
              .map(it -> it.getValue().multiply(values.get(it.getKey())))
              .reduce(BigInteger.ZERO, BigInteger::add);
      if (weight.bitLength() > MOST_WEIGHT_BITS) {
        return Optional.empty();
      }
      weights.put(place, weight);
    }
    Linear<Integer> sum = new Linear<>(weights, BigInteger.ZERO);
    return Optional.of(
        sum.plus(-net.initial().stream().mapToLong(box -> box.mostOf(sum)).max().orElse(0)));
  }

  private long leastAtStart(int place) {
    return net.initial().stream().mapToLong(box -> box.least(place)).min().orElse(0);
  }

  private long mostAtStart(int place) {
    return net.initial().stream().mapToLong(box -> box.most(place)).max().orElse(0);
  }
}
