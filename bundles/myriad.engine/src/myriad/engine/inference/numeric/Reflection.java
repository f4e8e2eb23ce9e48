package myriad.engine.inference.numeric;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.analysis.Linear;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.logic.Domains;
import myriad.logic.Terms;

/**
 * Self-reflection (Sánchez, Sankaranarayanan, Sánchez and Chang, "Invariant Generation for
 * Parametrized Systems using Self-Reflection"). A few concrete threads run beside a mirror, which
 * stands for all others: it takes any step from any state that a concrete thread can be in.
 *
 * <p>It is for programs in which no step writes the locals of another thread.
 *
 * @param <R> the abstract domain
 */
public final class Reflection<R extends AbstractValue<R>> {
  /** When the mirror's interference is updated from the states of the concrete threads. */
  public enum Iteration {
    /** Only after a fixpoint under the current interference. */
    LAZY,
    /** At once. That takes fewer rounds, and widens sooner. */
    EAGER
  }

  private static final int ROUNDS_BEFORE_WIDENING = 2;

  private final TransitionSystem system;
  private final Dimensions layout;
  private final int threads;
  private final R all;
  private final Cancellation stop;
  private final NavigableSet<Long> thresholds;

  /**
   * Prepares an analysis.
   *
   * @param threads how many are concrete
   * @param domain gives top for a number of variables
   */
  public Reflection(
      TransitionSystem system, int threads, IntFunction<R> domain, Cancellation stop) {
    this.system = system;
    this.layout = Dimensions.of(system);
    this.threads = threads;
    this.all = domain.apply(layout.size(threads + 1));
    this.stop = stop;
    this.thresholds = thresholds(system);
  }

  /** The numbers of the text, their neighbours and negations, and twice that for octagons. */
  private static NavigableSet<Long> thresholds(TransitionSystem system) {
    return Stream.concat(Stream.of(Terms.ZERO), system.terms().stream())
        .flatMap(term -> Domains.numerals(term).stream())
        .filter(number -> number.bitLength() < Integer.SIZE)
        .map(BigInteger::longValue)
        .flatMap(number -> Stream.of(number - 1, number, number + 1))
        .flatMap(number -> Stream.of(number, -number, 2 * number, -2 * number))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * An abstract value for each reachable tuple of locations of the concrete threads. Empty if
   * cancelled.
   */
  public Map<List<Integer>, R> solve(Iteration iteration) {
    Map<List<Integer>, R> reached =
        iteration == Iteration.EAGER
            ? fixpoint(regions -> successors(regions, regions))
            : fixpoint(mirror -> fixpoint(regions -> successors(regions, mirror)));
    return stop.isRequested() ? Map.of() : reached;
  }

  /** Iterates upwards with widening until nothing grows, and then downwards with narrowing. */
  private Map<List<Integer>, R> fixpoint(UnaryOperator<Map<List<Integer>, R>> function) {
    Map<List<Integer>, R> regions = new LinkedHashMap<>();
    Map<List<Integer>, Integer> growths = new HashMap<>();
    boolean grown = true;
    while (grown && !stop.isRequested()) {
      grown = false;
      for (Map.Entry<List<Integer>, R> next : function.apply(regions).entrySet()) {
        R old = regions.get(next.getKey());
        if (old == null || !old.includes(next.getValue())) {
          boolean widens = growths.merge(next.getKey(), 1, Integer::sum) > ROUNDS_BEFORE_WIDENING;
          regions.merge(
              next.getKey(),
              next.getValue(),
              (before, after) -> widens ? before.widen(after, thresholds) : before.join(after));
          grown = true;
        }
      }
    }
    return narrowed(regions, function);
  }

  private Map<List<Integer>, R> narrowed(
      Map<List<Integer>, R> regions, UnaryOperator<Map<List<Integer>, R>> function) {
    boolean shrunk = true;
    while (shrunk && !stop.isRequested()) {
      Map<List<Integer>, R> next = function.apply(regions);
      shrunk = regions.keySet().retainAll(next.keySet());
      for (Map.Entry<List<Integer>, R> each : regions.entrySet()) {
        R smaller = each.getValue().narrow(next.get(each.getKey()), thresholds);
        shrunk |= !smaller.includes(each.setValue(smaller));
      }
    }
    return regions;
  }

  /** The initial states, and where one step of a concrete thread or of the mirror leads. */
  private Map<List<Integer>, R> successors(
      Map<List<Integer>, R> regions, Map<List<Integer>, R> reflected) {
    Map<List<Integer>, R> next = new LinkedHashMap<>();
    add(next, Collections.nCopies(threads, system.threadSetup().starts().get(0)), initial());
    Map<Integer, List<Linear<Integer>>> mirror = mirror(reflected);
    for (Map.Entry<List<Integer>, R> each : regions.entrySet()) {
      for (Step step : stop.isRequested() ? List.<Step>of() : system.steps()) {
        for (int thread = 0; thread < threads; thread++) {
          if (each.getKey().get(thread) == step.statement()) {
            List<Integer> target = new ArrayList<>(each.getKey());
            target.set(thread, step.target());
            add(next, target, transfer(thread).after(step, each.getValue()));
          }
        }
        if (mirror.containsKey(step.statement()) && writesGlobal(step)) {
          add(next, each.getKey(), interfere(step, mirror.get(step.statement()), each.getValue()));
        }
      }
    }
    return next;
  }

  private R initial() {
    R region = all;
    for (int thread = 0; thread < threads; thread++) {
      for (Clause clause : system.initial()) {
        region = transfer(thread).assume(region, clause.formula(), true);
      }
    }
    return region;
  }

  /** The first thread's constraints at each location, renamed to the mirror's variables. */
  private Map<Integer, List<Linear<Integer>>> mirror(Map<List<Integer>, R> regions) {
    Map<Integer, R> ofFirst = new HashMap<>();
    regions.forEach((locations, region) -> ofFirst.merge(locations.get(0), region, R::join));
    Map<Integer, List<Linear<Integer>>> mirror = new HashMap<>();
    ofFirst.forEach(
        (location, region) ->
            mirror.put(
                location,
                region.constraints().stream()
                    .filter(
                        it -> it.factors().keySet().stream().allMatch(at -> at < layout.size(1)))
                    .map(this::ofMirror)
                    .toList()));
    return mirror;
  }

  private Linear<Integer> ofMirror(Linear<Integer> sum) {
    SortedMap<Integer, BigInteger> factors = new TreeMap<>();
    int shift = layout.size(threads) - layout.size(0);
    sum.factors()
        .forEach(
            (index, factor) -> factors.put(index < layout.size(0) ? index : index + shift, factor));
    return new Linear<>(factors, sum.constant());
  }

  private R interfere(Step step, List<Linear<Integer>> ofMirror, R before) {
    R region = before;
    for (Linear<Integer> constraint : ofMirror) {
      region = region.assume(constraint);
    }
    region = transfer(threads).after(step, region);
    for (int local : layout.ofThread(threads).toArray()) {
      region = region.forget(local);
    }
    return region;
  }

  private boolean writesGlobal(Step step) {
    return step.actions().stream()
        .anyMatch(action -> !Collections.disjoint(action.written(), layout.globals()));
  }

  private void add(Map<List<Integer>, R> regions, List<Integer> locations, R region) {
    if (!region.isEmpty()) {
      regions.merge(locations, region, R::join);
    }
  }

  private Transfer<R> transfer(int thread) {
    return new Transfer<>(layout, thread);
  }
}
