package myriad.engine.progress;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.result.Derivation;
import myriad.engine.result.Result;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A strict order on waits that makes the wait-for graph acyclic: a thread is only blocked by one
 * that is enabled or waits higher. For locks, it is the lock order. Waits are ordered by family,
 * and then lexicographically by some measures.
 *
 * <p>If no thread is enabled, take the highest wait at which one is blocked. The goals say that its
 * blocker is enabled, or is blocked at a higher wait. So no thread is blocked at a wait, and the
 * last goal covers those states.
 */
final class WaitOrder {
  private static final Term WAITER = Terms.own(Variable.logical("j.1", Sort.TID));
  private static final Term OWNER = Terms.own(Variable.logical("i.0", Sort.TID));

  /** One of {@link WaitFor#measures}, and its direction. */
  private record Key(int measure, boolean rises) {}

  /**
   * Invariants that are still to be proved, and the proof that all goals of an order follow from
   * them.
   */
  record Goals(List<Term> open, Derivation rest) {
    /** A result that proves the open ones, with the rest of its certificate if it can have one. */
    Result completing(Result result) {
      return result.derivations().isEmpty()
          ? result
          : result.derivedBy(
              Stream.concat(result.derivations().stream(), Stream.of(rest)).toList());
    }
  }

  private final TransitionSystem system;
  private final StuckThreads stuckThreads;
  private final List<WaitFor> waits;
  private final List<Term> families = new ArrayList<>();
  private final Map<Term, List<Key>> keys = new HashMap<>();

  private WaitOrder(TransitionSystem system, StuckThreads stuckThreads, List<WaitFor> waits) {
    this.system = system;
    this.stuckThreads = stuckThreads;
    this.waits = waits;
  }

  /**
   * Invariants that hold on the samples and together imply a claim, if any are found. Without an
   * order, the only one is the claim itself.
   */
  static Optional<Goals> goals(
      StuckThreads stuckThreads, Task task, SampleRuns samples, Workers workers) {
    List<WaitFor> locks = List.copyOf(LockWait.in(task.system()));
    List<WaitFor> all =
        Stream.concat(
                locks.stream(),
                stuckThreads.stuck().stream().flatMap(it -> ThreadWait.in(it).stream()))
            .toList();
    Predicate<List<Term>> fits = formulas -> formulas.stream().allMatch(samples::alwaysHolds);
    return Stream.of(all, locks, List.<WaitFor>of())
        .distinct()
        // Samples seldom have a waiter for each lock that is held, so all of those count first.
        .flatMap(
            some ->
                Stream.of(anyOfFamilies(some), some)
                    .distinct()
                    .flatMap(
                        held ->
                            guess(new WaitOrder(task.system(), stuckThreads, some), held, samples)
                                .stream()))
        .filter(it -> fits.test(it.goals()))
        .findFirst()
        .map(
            order -> {
              List<Term> hints =
                  Lemmas.notImplied(
                      Optional.of(order.hints()).filter(fits).orElse(List.of()),
                      List.of(),
                      task,
                      workers);
              List<Term> open =
                  Stream.concat(
                          hints.stream(),
                          Lemmas.notImplied(order.goals(), hints, task, workers).stream())
                      .toList();
              return new Goals(open, Lemmas.implication(order.goals(), open, task));
            });
  }

  private static List<WaitFor> anyOfFamilies(List<WaitFor> waits) {
    return waits.stream()
        .map(it -> it instanceof LockWait lock ? lock.anyOfFamily() : it)
        .distinct()
        .toList();
  }

  /**
   * Guesses an order in which, on the samples, each of some waits is below the wait of its blocker.
   */
  private static Optional<WaitOrder> guess(
      WaitOrder order, List<WaitFor> lower, SampleRuns samples) {
    List<Term> left =
        new ArrayList<>(order.waits.stream().map(WaitFor::family).distinct().toList());
    while (!left.isEmpty()) {
      Optional<Term> lowest =
          left.stream()
              .filter(
                  it ->
                      left.stream()
                          .allMatch(
                              other ->
                                  other.equals(it)
                                      || samples.alwaysHolds(
                                          order.between(
                                              ofFamily(lower, other),
                                              it,
                                              (held, next) -> Terms.FALSE))))
              .findFirst();
      Optional<List<Key>> keys =
          lowest.flatMap(
              family ->
                  order
                      .candidates(family)
                      .filter(
                          it ->
                              samples.alwaysHolds(
                                  order.between(
                                      ofFamily(lower, family),
                                      family,
                                      (held, next) -> order.isBelow(held, next, it))))
                      .findFirst());
      if (keys.isEmpty()) {
        return Optional.empty();
      }
      left.remove(lowest.get());
      order.families.add(lowest.get());
      order.keys.put(lowest.get(), keys.get());
    }
    return Optional.of(order);
  }

  private static List<WaitFor> ofFamily(List<WaitFor> waits, Term family) {
    return waits.stream().filter(it -> it.family().equals(family)).toList();
  }

  /** No key, then one, and then two. A measure must have one sort at all statements. */
  private Stream<List<Key>> candidates(Term family) {
    List<List<Sort>> sorts =
        ofFamily(waits, family).stream()
            .map(it -> it.measures(system).stream().map(Term::sort).toList())
            .distinct()
            .toList();
    List<Key> all =
        IntStream.range(0, sorts.size() == 1 ? sorts.get(0).size() : 0)
            .boxed()
            .flatMap(it -> Stream.of(new Key(it, true), new Key(it, false)))
            .toList();
    return Stream.of(
            Stream.of(List.<Key>of()),
            all.stream().map(List::of),
            all.stream()
                .flatMap(
                    first ->
                        all.stream()
                            .filter(it -> it.measure() != first.measure())
                            .map(it -> List.of(first, it))))
        .flatMap(it -> it);
  }

  /** That something holds whenever one of some waits is for a thread at one of a family. */
  private Term between(List<WaitFor> lower, Term family, BiFunction<WaitFor, WaitFor, Term> claim) {
    return Terms.and(
        lower.stream()
            .flatMap(
                held ->
                    ofFamily(waits, family).stream()
                        .map(
                            next ->
                                Terms.implies(
                                    Terms.and(waitsForOwner(held), WaitFor.of(OWNER, next.place())),
                                    claim.apply(held, next))))
            .toList());
  }

  private static Term waitsForOwner(WaitFor wait) {
    return WaitFor.of(WAITER, Terms.and(wait.place(), wait.isHeldBy(OWNER)));
  }

  private static Term isHeld(WaitFor wait) {
    return Terms.and(wait.place(), wait.isHeld());
  }

  private Term isBelow(WaitFor held, WaitFor next) {
    int distance = families.indexOf(next.family()) - families.indexOf(held.family());
    return distance == 0
        ? isBelow(held, next, keys.get(held.family()))
        : distance > 0 ? Terms.TRUE : Terms.FALSE;
  }

  private Term isBelow(WaitFor held, WaitFor next, List<Key> order) {
    if (order.isEmpty()) {
      return Terms.FALSE;
    }
    Key key = order.get(0);
    Term one = WaitFor.of(WAITER, held.measures(system).get(key.measure()));
    Term other = WaitFor.of(OWNER, next.measures(system).get(key.measure()));
    Term decides = key.rises() ? Terms.less(one, other) : Terms.less(other, one);
    return order.size() == 1
        ? decides
        : Terms.or(
            List.of(
                decides,
                Terms.and(
                    Terms.equal(one, other), isBelow(held, next, order.subList(1, order.size())))));
  }

  private List<Term> goals() {
    List<Term> goals = new ArrayList<>(ofOwners(waits));
    goals.add(stuckThreads.unless(Terms.or(waits.stream().map(WaitOrder::isHeld).toList())));
    return goals;
  }

  /**
   * The goals for every held lock, awaited or not. They have one thread fewer and are quicker to
   * learn. They need not imply the goals, since no variable ranges over a key such as null.
   */
  private List<Term> hints() {
    return ofOwners(anyOfFamilies(waits));
  }

  private List<Term> ofOwners(List<WaitFor> some) {
    List<Term> goals = new ArrayList<>();
    for (WaitFor held : some) {
      for (Term stuck : stuckThreads.stuck()) {
        Optional<WaitFor> next =
            waits.stream().filter(it -> it.place().equals(StuckThreads.place(stuck))).findAny();
        Term premise = waitsForOwner(held);
        goals.add(
            Terms.implies(
                Terms.and(premise, WaitFor.of(OWNER, stuck)),
                next.map(it -> WaitFor.of(OWNER, isHeld(it))).orElse(Terms.FALSE)));
        next.ifPresent(
            it ->
                goals.add(
                    Terms.implies(
                        Terms.and(premise, WaitFor.of(OWNER, it.place())), isBelow(held, it))));
      }
    }
    return goals;
  }
}
