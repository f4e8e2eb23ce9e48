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

/**
 * Finds place invariants, as inequalities: weighted sums of places that no rule increases. A
 * marking where one exceeds its initial value is unreachable. By duality, these are the markings
 * that the state equation rules out.
 */
final class StateEquation implements AutoCloseable {
  /** Rations solver queries: one for so many boxes, and several more after a useful answer. */
  private static final int PRICE = 64;

  private static final int REWARD = 6 * PRICE;
  private static final int MOST_WEIGHT_BITS = 24;

  /** For more, Z3 takes gigabytes and overruns its time. */
  private static final int MOST_RULES = 10_000;

  private final Net net;
  private final SolverContext smt;
  private final Exprs exprs;
  private final List<Expr> weights = new ArrayList<>();

  /** Each is at most 0 in every reachable marking. */
  private final List<Linear<Integer>> found = new ArrayList<>();

  private Optional<IntegerSearch> search = Optional.empty();
  private long credit = 4 * PRICE;

  StateEquation(Net net, SolverContext smt) {
    this.net = net;
    this.smt = smt;
    this.exprs = smt.exprs();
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
    if (net.rules().size() > MOST_RULES || ++credit < PRICE) {
      return false;
    }
    credit -= PRICE;
    Optional<Linear<Integer>> sum =
        search()
            .find(isAboveStart(box))
            .flatMap(this::bounded)
            .filter(each -> box.leastOf(each) > 0);
    if (sum.isPresent()) {
      found.add(sum.get());
      credit += REWARD;
    }
    return sum.isPresent();
  }

  @Override
  public void close() {
    search.ifPresent(IntegerSearch::close);
  }

  private IntegerSearch search() {
    if (search.isEmpty()) {
      List<Expr> constraints = new ArrayList<>();
      for (int place = 0; place < net.places().size(); place++) {
        Expr weight = exprs.newValue("weight", Type.INT);
        weights.add(weight);
        if (mostAtStart(place) == Box.ANY) {
          constraints.add(exprs.lessEqual(weight, exprs.number(0)));
        } else if (mostAtStart(place) != leastAtStart(place)) {
          constraints.add(exprs.lessEqual(exprs.number(0), weight));
        }
      }
      net.rules().forEach(rule -> constraints.addAll(neverRaises(rule)));
      search = Optional.of(new IntegerSearch(smt.z3(), weights, constraints));
    }
    return search.get();
  }

  /**
   * Constrains the weights so that the sum does not increase at the least enabled marking, nor with
   * any further token.
   */
  private List<Expr> neverRaises(FiringRule rule) {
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
    return Stream.concat(Stream.of(atLeast), perToken.values().stream())
        .map(rise -> exprs.lessEqual(weighted(rise), exprs.number(0)))
        .toList();
  }

  private Expr isAboveStart(Box box) {
    List<Expr> constraints = new ArrayList<>();
    SortedMap<Integer, BigInteger> gain = new TreeMap<>();
    for (int place = 0; place < weights.size(); place++) {
      long atStart = mostAtStart(place) == Box.ANY ? leastAtStart(place) : mostAtStart(place);
      if (box.least(place) != atStart) {
        gain.put(place, BigInteger.valueOf(box.least(place) - atStart));
      }
      if (box.least(place) < box.most(place)) {
        constraints.add(exprs.lessEqual(exprs.number(0), weights.get(place)));
      }
    }
    constraints.add(exprs.less(exprs.number(0), weighted(new Linear<>(gain, BigInteger.ZERO))));
    return exprs.and(constraints);
  }

  /** A sum of the unknown weights. */
  private Expr weighted(Linear<Integer> sum) {
    Expr total = exprs.number(0);
    for (Map.Entry<Integer, BigInteger> entry : sum.factors().entrySet()) {
      Expr product =
          exprs.arithmetic(
              Expr.Kind.MULTIPLY,
              exprs.number(entry.getValue().longValueExact()),
              weights.get(entry.getKey()));
      total = exprs.arithmetic(Expr.Kind.ADD, total, product);
    }
    return total;
  }

  /** The sum with these weights, less its greatest value at the start. */
  private Optional<Linear<Integer>> bounded(List<BigInteger> values) {
    SortedMap<Integer, BigInteger> chosen = new TreeMap<>();
    for (int place = 0; place < values.size(); place++) {
      if (values.get(place).bitLength() > MOST_WEIGHT_BITS) {
        return Optional.empty();
      }
      chosen.put(place, values.get(place));
    }
    Linear<Integer> sum = new Linear<>(chosen, BigInteger.ZERO);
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
