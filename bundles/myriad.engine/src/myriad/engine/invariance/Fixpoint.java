package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import myriad.engine.invariance.Round.Condition;
import myriad.engine.invariance.Round.Work;
import myriad.engine.result.Failure;
import myriad.engine.task.Threads;
import myriad.smt.solver.Prover;

/**
 * Finds the largest subset of the claims that is inductive, as Houdini does. Each is checked with
 * all assumed. Those that fail are dropped, the verification conditions whose unsat cores had them
 * are checked again, and so on until none is dropped.
 */
final class Fixpoint {
  /** How much effort goes into a claim that the quick proof attempt leaves open. */
  enum Depth {
    /** None: all claims are proved at once, or none is. */
    QUICK,
    /** {@link Escalation} to a proof, or to one counterexample. */
    SETTLE,
    /** {@link Escalation} to a proof, or to a counterexample at each transition that has one. */
    EXPLAIN
  }

  private final Claims claims;
  private final InductionContext context;
  private final Threads threads;
  private final LatestProofs latest;
  private final BitSet axioms;
  private final Depth depth;
  private final BitSet open;
  private final BitSet assumed;
  private final Map<Integer, Finding> fallen = new HashMap<>();
  private final List<Condition> proofs = new ArrayList<>();

  /**
   * Prepares the fixpoint computation.
   *
   * @param lemmas conjuncts that are proved already
   */
  Fixpoint(
      InductionContext context,
      Threads threads,
      LatestProofs latest,
      Depth depth,
      BitSet lemmas,
      BitSet open) {
    this.context = context;
    this.claims = context.claims();
    this.threads = threads;
    this.latest = latest;
    this.axioms = claims.axioms();
    axioms.and(lemmas);
    this.depth = depth;
    this.open = open;
    this.assumed = (BitSet) open.clone();
    assumed.or(lemmas);
  }

  /** A finding for each open claim that it has settled. It holds only if it is proved. */
  Map<Integer, Finding> solve() {
    checkAll();
    if (depth == Depth.QUICK && !fallen.isEmpty()) {
      proofs.clear();
      return Map.of();
    }
    // What is undecided stays assumed at first, so that "blocked" never depends on the budget.
    dropAll(finding -> !(finding instanceof Finding.Undecided), Finding.Blocked::new);
    dropAll(finding -> true, Finding.Waiting::new);
    Map<Integer, Finding> findings = new HashMap<>();
    open.stream().forEach(claim -> findings.put(claim, new Finding.Holds(new BitSet())));
    for (Condition proof : proofs) {
      findings.merge(proof.claim(), proof.finding(), Finding::both);
    }
    findings.putAll(fallen);
    return findings;
  }

  /** The proof of each verification condition of the claims that hold. */
  List<Condition> proofs() {
    return proofs.stream().filter(proof -> !fallen.containsKey(proof.claim())).toList();
  }

  /**
   * A round with what is assumed now.
   *
   * @param isFinal whether a counterexample in it fails its claim, whatever is tried later
   */
  private Round round(boolean isFinal) {
    BitSet now = claims.conjuncts();
    now.and(assumed);
    Supports supports = new Supports(claims, context.plan(), now, axioms);
    return new Round(context, threads, supports, isFinal ? context.onFailure() : failure -> {});
  }

  private void checkAll() {
    List<Condition> conditions = tryAll(ProverEfforts.with(claims.system()).quick());
    (depth == Depth.QUICK ? conditions : escalate(round(depth == Depth.EXPLAIN), conditions))
        .forEach(this::note);
  }

  /** Tries each open claim quickly at each transition. */
  List<Condition> tryAll(Prover.Effort effort) {
    List<Work> work =
        claims.work(open).stream()
            .filter(it -> !context.plan().skipped().contains(it.transition().statement()))
            .toList();
    work.forEach(item -> proofs.addAll(latest.settle(item, assumed)));
    return round(depth == Depth.EXPLAIN).tryAll(work, effort);
  }

  /** A claim that is false at the start is violated, and needs no counterexample to induction. */
  private List<Condition> escalate(Round round, List<Condition> conditions) {
    List<Condition> started =
        round.escalate(conditions, each -> isUndecided(each) && isAtStart(each), true);
    BitSet violated = new BitSet();
    for (Condition condition : started) {
      if (condition.finding() instanceof Finding.Fails) {
        violated.set(condition.claim());
      }
    }
    Predicate<Condition> picked =
        each -> isUndecided(each) && !isAtStart(each) && !violated.get(each.claim());
    return depth == Depth.EXPLAIN
        ? round.explain(started, picked)
        : round.escalate(started, picked, false);
  }

  private void note(Condition condition) {
    Finding finding = condition.finding();
    if (finding instanceof Finding.Holds) {
      proofs.add(condition);
      latest.add(condition);
    } else {
      fallen.merge(condition.claim(), finding, Fixpoint::stronger);
    }
  }

  private static Finding stronger(Finding first, Finding second) {
    if (first instanceof Finding.Fails earlier && second instanceof Finding.Fails later) {
      List<Failure> failures = new ArrayList<>(earlier.failures());
      failures.addAll(later.failures());
      return new Finding.Fails(failures);
    }
    return second instanceof Finding.Fails ? second : first;
  }

  /** Stops assuming the claims with such findings, and then those that needed them. */
  private void dropAll(Predicate<Finding> droppable, Function<BitSet, Finding> consequence) {
    while (true) {
      BitSet dropped = new BitSet();
      fallen.forEach((claim, finding) -> dropped.set(claim, droppable.test(finding)));
      dropped.and(assumed);
      if (dropped.isEmpty()) {
        return;
      }
      assumed.andNot(dropped);
      recheck(dropped).forEach((claim, needs) -> fallen.put(claim, consequence.apply(needs)));
    }
  }

  /** Tries the proofs that used dropped conjuncts again. Gives those that each claim does need. */
  private Map<Integer, BitSet> recheck(BitSet dropped) {
    proofs.removeIf(proof -> fallen.containsKey(proof.claim()));
    Map<Integer, List<Condition>> lost = new TreeMap<>();
    for (Condition proof : proofs) {
      if (proof.uses().intersects(dropped)) {
        lost.computeIfAbsent(proof.claim(), key -> new ArrayList<>()).add(proof);
      }
    }
    proofs.removeIf(proof -> proof.uses().intersects(dropped));
    Map<Integer, BitSet> needs = new HashMap<>();
    // A query without a proof costs most, and one for each claim is enough.
    for (int wave = 1; !lost.isEmpty(); wave *= 2) {
      Map<Transition, BitSet> work = new IdentityHashMap<>();
      for (List<Condition> ofClaim : lost.values()) {
        List<Condition> next = ofClaim.subList(0, Math.min(wave, ofClaim.size()));
        next.forEach(
            it -> work.computeIfAbsent(it.transition(), key -> new BitSet()).set(it.claim()));
        next.clear();
      }
      retry(work, dropped, needs);
      lost.entrySet().removeIf(it -> it.getValue().isEmpty() || needs.containsKey(it.getKey()));
    }
    return needs;
  }

  /** Escalates a verification condition only if its earlier proof needed that. */
  private void retry(Map<Transition, BitSet> lost, BitSet dropped, Map<Integer, BitSet> needs) {
    List<Work> work =
        claims.transitions().stream()
            .filter(lost::containsKey)
            .map(transition -> new Work(transition, lost.get(transition)))
            .toList();
    UnaryOperator<Condition> earlier = again -> latest.get(again.transition(), again.claim());
    Round round = round(false);
    for (Condition again :
        round.escalate(
            round.tryAll(work, ProverEfforts.with(claims.system()).again()),
            it -> isUndecided(it) && earlier.apply(it).escalated(),
            true)) {
      if (again.finding() instanceof Finding.Holds
          || mayStillHold(again) && (again.escalated() || context.workers().budget().isSpent())) {
        note(again);
      } else {
        BitSet needed = needs.computeIfAbsent(again.claim(), claim -> new BitSet());
        needed.or(earlier.apply(again).uses());
        needed.and(dropped);
      }
    }
  }

  private static boolean mayStillHold(Condition condition) {
    return condition.finding() instanceof Finding.Undecided undecided && !undecided.exhausted();
  }

  private static boolean isUndecided(Condition condition) {
    return condition.finding() instanceof Finding.Undecided;
  }

  private static boolean isAtStart(Condition condition) {
    return condition.transition() instanceof Transition.Start;
  }
}
