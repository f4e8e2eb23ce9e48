package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import myriad.engine.result.Failure;
import myriad.engine.task.Threads;
import myriad.engine.work.SolverContext;
import myriad.engine.work.Workers;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/** Checks verification conditions in parallel, with one set of conjuncts assumed. */
final class Round {
  /** Claims that are to be checked at a transition. */
  record Work(Transition transition, BitSet claims) {}

  /**
   * A claim at a transition, and what was found.
   *
   * @param escalated whether that took more than a quick try
   */
  record Condition(Transition transition, int claim, Finding finding, boolean escalated) {
    /** The supports of a condition that holds. */
    BitSet uses() {
      return ((Finding.Holds) finding).uses();
    }
  }

  /** One stage of {@link Escalation}. It is empty if it decides nothing. */
  private interface Stage {
    Optional<Finding> attempt(EncodedStep encoded, Claim claim);
  }

  private final InductionContext context;
  private final Threads threads;
  private final Supports supports;
  private final Consumer<Failure> onFailure;
  private final Workers workers;
  private final ProgressCounter progress;

  Round(InductionContext context, Threads threads, Supports supports, Consumer<Failure> onFailure) {
    this.onFailure = onFailure;
    this.context = context;
    this.threads = threads;
    this.supports = supports;
    this.workers = context.workers();
    this.progress = context.progress();
  }

  /** Tries everything quickly. A claim that is not in the result holds without any support. */
  List<Condition> tryAll(List<Work> work) {
    return tryAll(work, ProverEfforts.with(context.claims().system()).quick());
  }

  List<Condition> tryAll(List<Work> work, Prover.Effort effort) {
    progress.expect(work.size());
    List<Optional<Map<Integer, Finding>>> results =
        workers.map(threads, work, (smt, item) -> tryQuickly(smt, item, effort));
    List<Condition> conditions = new ArrayList<>();
    for (int i = 0; i < work.size(); i++) {
      Work item = work.get(i);
      new TreeMap<>(results.get(i).orElseGet(() -> all(item.claims(), outOfTime())))
          .forEach(
              (claim, finding) ->
                  conditions.add(new Condition(item.transition(), claim, finding, false)));
    }
    context.log().note(threads, conditions);
    return conditions;
  }

  /**
   * Tries harder on the conditions that a test picks.
   *
   * @param everyFailure whether to go on with a claim that has failed at another transition
   */
  List<Condition> escalate(
      List<Condition> conditions, Predicate<Condition> picked, boolean everyFailure) {
    return escalate(conditions, picked, everyFailure, false);
  }

  /**
   * Escalates for goals. Once one fails at a transition the proof is lost, so the others there get
   * only a brief attempt.
   */
  List<Condition> explain(List<Condition> conditions, Predicate<Condition> picked) {
    return escalate(conditions, picked, true, true);
  }

  private List<Condition> escalate(
      List<Condition> conditions,
      Predicate<Condition> picked,
      boolean everyFailure,
      boolean ofGoals) {
    List<Condition> result = new ArrayList<>();
    List<Condition> open = new ArrayList<>();
    for (Condition condition : conditions) {
      (picked.test(condition) ? open : result).add(condition);
    }
    if (open.isEmpty()) {
      return result;
    }
    Set<Integer> failed = ConcurrentHashMap.newKeySet();
    Predicate<Condition> wanted = each -> everyFailure || !failed.contains(each.claim());
    // Small counterexamples come first, so that no claim which has one gets a long proof attempt.
    List<Condition> hard = new ArrayList<>();
    for (Condition each : stage(open, wanted, failed, Escalation::refute)) {
      (each.finding() instanceof Finding.Fails ? result : hard).add(each);
    }
    Set<Transition> broken = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Condition each : result) {
      if (ofGoals && each.finding() instanceof Finding.Fails) {
        broken.add(each.transition());
      }
    }
    Stage patient =
        (encoded, claim) ->
            Optional.of(
                broken.contains(encoded.transition())
                    ? Escalation.besideFailure(encoded, claim)
                    : Escalation.settle(encoded, claim, failed.contains(claim.number())));
    result.addAll(stage(hard, wanted, failed, patient));
    context.log().note(threads, result);
    return result;
  }

  private List<Condition> stage(
      List<Condition> open, Predicate<Condition> wanted, Set<Integer> failed, Stage stage) {
    progress.expect(open.size());
    List<Optional<Finding>> findings =
        workers.map(
            threads,
            open,
            (smt, each) -> wanted.test(each) ? settle(smt, each, failed, stage) : each.finding());
    List<Condition> conditions = new ArrayList<>();
    for (int i = 0; i < open.size(); i++) {
      Finding finding = findings.get(i).orElseGet(this::outOfTime);
      conditions.add(new Condition(open.get(i).transition(), open.get(i).claim(), finding, true));
    }
    return conditions;
  }

  private Map<Integer, Finding> tryQuickly(SolverContext smt, Work work, Prover.Effort effort) {
    try {
      EncodedStep encoded = EncodedStep.of(context, supports, smt, work.transition());
      Map<Integer, Finding> findings = QuickPass.run(encoded, work.claims(), effort);
      findings.values().forEach(this::announce);
      return findings;
    } catch (UnsupportedFormulaException e) {
      return all(work.claims(), Finding.Undecided.unsupported(work.transition(), e));
    } finally {
      progress.advance();
    }
  }

  private Finding settle(SolverContext smt, Condition condition, Set<Integer> failed, Stage stage) {
    Claim claim = context.claims().get(condition.claim());
    long start = System.nanoTime();
    try {
      EncodedStep encoded = EncodedStep.of(context, supports, smt, condition.transition());
      Finding finding = stage.attempt(encoded, claim).orElse(condition.finding());
      if (finding instanceof Finding.Fails) {
        failed.add(condition.claim());
      }
      announce(finding);
      return finding;
    } catch (UnsupportedFormulaException e) {
      return Finding.Undecided.unsupported(condition.transition(), e);
    } finally {
      long nanos = System.nanoTime() - start;
      context.statistics().bySolver(claim, 0, nanos);
      context.log().spent(claim, condition.transition(), nanos);
      progress.advance();
    }
  }

  private void announce(Finding finding) {
    if (finding instanceof Finding.Fails fails) {
      fails.failures().forEach(onFailure);
    }
  }

  private static Map<Integer, Finding> all(BitSet claims, Finding finding) {
    Map<Integer, Finding> findings = new HashMap<>();
    claims.stream().forEach(claim -> findings.put(claim, finding));
    return findings;
  }

  private Finding outOfTime() {
    return new Finding.Undecided(workers.budget().excuse(), false);
  }
}
