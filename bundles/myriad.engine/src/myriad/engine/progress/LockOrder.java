package myriad.engine.progress;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.search.SampleRuns;
import myriad.engine.symbolic.DeadlockFreedom;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A strict order on locks, in which a thread only waits for one above those that it holds. Families
 * of locks come one after another, and within each, some measures decide in turn.
 *
 * <p>If no thread can move, take one that waits for the highest lock that is held. The goals say
 * that its owner can move or waits for a higher one. So nobody waits for a lock that is held, and
 * the last goal covers those states.
 */
final class LockOrder {
  private static final Term WAITER = Terms.own(Variable.logical("j.1", Sort.TID));
  private static final Term OWNER = Terms.own(Variable.logical("i.0", Sort.TID));

  /** One of {@link LockWait#measures}, and its direction. */
  private record Key(int measure, boolean rises) {}

  private final TransitionSystem system;
  private final List<LockWait> waits;
  private final List<Variable> families = new ArrayList<>();
  private final Map<Variable, List<Key>> keys = new HashMap<>();

  private LockOrder(TransitionSystem system, List<LockWait> waits) {
    this.system = system;
    this.waits = waits;
  }

  /** One that the samples keep to, if there is one. */
  static Optional<LockOrder> guess(
      TransitionSystem system, List<LockWait> waits, SampleRuns samples) {
    LockOrder order = new LockOrder(system, waits);
    List<Variable> left = new ArrayList<>(waits.stream().map(LockWait::family).distinct().toList());
    while (!left.isEmpty()) {
      Optional<Variable> lowest =
          left.stream()
              .filter(
                  it ->
                      left.stream()
                          .allMatch(
                              other ->
                                  other.equals(it)
                                      || samples.alwaysHolds(
                                          order.between(other, it, (held, next) -> Terms.FALSE))))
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
                                      family,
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

  private List<LockWait> waitsFor(Variable family) {
    return waits.stream().filter(it -> it.family().equals(family)).toList();
  }

  /** No key, then one, and then two. A measure must have one sort at all statements. */
  private Stream<List<Key>> candidates(Variable family) {
    List<List<Sort>> sorts =
        waitsFor(family).stream()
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

  /**
   * That something holds whenever the owner of an awaited lock of one family is about to take one
   * of another.
   */
  private Term between(
      Variable first, Variable second, BiFunction<LockWait, LockWait, Term> claim) {
    return Terms.and(
        waitsFor(first).stream()
            .flatMap(
                held ->
                    waitsFor(second).stream()
                        .map(
                            next ->
                                Terms.implies(
                                    Terms.and(waitsForOwner(held), next.isAt(OWNER)),
                                    claim.apply(held, next))))
            .toList());
  }

  private static Term waitsForOwner(LockWait wait) {
    return Terms.and(wait.isAt(WAITER), Terms.equal(LockWait.of(WAITER, wait.owner()), OWNER));
  }

  private Term isBelow(LockWait held, LockWait next) {
    int distance = families.indexOf(next.family()) - families.indexOf(held.family());
    return distance == 0
        ? isBelow(held, next, keys.get(held.family()))
        : distance > 0 ? Terms.TRUE : Terms.FALSE;
  }

  private Term isBelow(LockWait held, LockWait next, List<Key> order) {
    if (order.isEmpty()) {
      return Terms.FALSE;
    }
    Key key = order.get(0);
    Term one = LockWait.of(WAITER, held.measures(system).get(key.measure()));
    Term other = LockWait.of(OWNER, next.measures(system).get(key.measure()));
    Term decides = key.rises() ? Terms.less(one, other) : Terms.less(other, one);
    return order.size() == 1
        ? decides
        : Terms.or(
            List.of(
                decides,
                Terms.and(
                    Terms.equal(one, other), isBelow(held, next, order.subList(1, order.size())))));
  }

  /** Invariants that together imply a formula of {@link DeadlockFreedom}. */
  List<Term> goals(Term freedom) {
    List<Term> goals = new ArrayList<>(ofOwners(waits, freedom));
    goals.add(
        DeadlockFreedom.unless(
            freedom, Terms.or(waits.stream().map(it -> it.isHeld(Terms.ME)).toList())));
    return goals;
  }

  /**
   * The same of every lock that is held, which takes one thread fewer and is quicker to learn. They
   * need not imply the goals, since no variable ranges over a key such as null.
   */
  List<Term> hints(Term freedom) {
    return ofOwners(waits.stream().map(LockWait::anyOfFamily).distinct().toList(), freedom);
  }

  private List<Term> ofOwners(List<LockWait> locks, Term freedom) {
    List<Term> goals = new ArrayList<>();
    for (LockWait held : locks) {
      for (Term stuck : DeadlockFreedom.stuck(freedom, OWNER)) {
        Optional<LockWait> next =
            waits.stream().filter(it -> Terms.conjuncts(stuck).contains(it.isAt(OWNER))).findAny();
        Term premise = waitsForOwner(held);
        goals.add(
            Terms.implies(
                Terms.and(premise, stuck), next.map(it -> it.isHeld(OWNER)).orElse(Terms.FALSE)));
        next.ifPresent(
            it -> goals.add(Terms.implies(Terms.and(premise, it.isAt(OWNER)), isBelow(held, it))));
      }
    }
    return goals;
  }
}
