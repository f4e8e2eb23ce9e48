package myriad.engine.invariance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.Scene;
import myriad.engine.symbolic.SceneFinder;
import myriad.engine.symbolic.Shrinker;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.Bench;
import myriad.smt.formula.Expr;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/**
 * Settles a claim at a transition where the quick proof did not: by a small counter-model, by a
 * patient proof, or by a larger counter-model.
 */
final class Escalation {
  private static final List<Integer> SMALL = List.of(0, 1, 2, 3, 4);
  private static final List<Integer> LARGE = List.of(5, 6, 8);
  private static final List<Prover.Effort> PATIENT =
      List.of(
          new Prover.Patient(Duration.ofSeconds(20), false),
          new Prover.Patient(Duration.ofSeconds(2), true));

  private final Hypotheses hypotheses;
  private final Transition transition;
  private final Bench bench;
  private final TransitionSystem system;

  private Escalation(Hypotheses hypotheses, Transition transition) {
    this.hypotheses = hypotheses;
    this.transition = transition;
    this.bench = hypotheses.bench();
    this.system = hypotheses.claims().system();
  }

  static Finding settle(
      Bench bench, Claims claims, List<Conjunct> supports, Transition transition, Claim claim) {
    try {
      SymbolicStep step = transition.encode(claims.system(), bench.vocabulary());
      return new Escalation(new Hypotheses(bench, claims, supports, step), transition)
          .settle(Goal.of(claim, transition, step, bench));
    } catch (UnsupportedFormulaException e) {
      return TransitionProver.unsupported(transition, e);
    }
  }

  private Finding settle(List<Goal> goals) {
    Finding finding = new Finding.Holds(new BitSet());
    List<Refutation> open = new ArrayList<>();
    for (Goal goal : goals) {
      Finding quick = prove(goal, new Prover.Quick());
      if (quick instanceof Finding.Holds) {
        finding = TransitionProver.both(finding, quick);
      } else {
        open.add(new Refutation(goal));
      }
    }
    Optional<Finding> refuted = refute(open, SMALL);
    if (refuted.isPresent()) {
      return refuted.get();
    }
    for (Refutation refutation : open) {
      Optional<Finding> proof = provePatiently(refutation.goal);
      if (proof.isEmpty()) {
        return refute(open, LARGE).orElseGet(this::undecided);
      }
      finding = TransitionProver.both(finding, proof.get());
    }
    return finding;
  }

  private Optional<Finding> provePatiently(Goal goal) {
    return PATIENT.stream()
        .map(effort -> prove(goal, effort))
        .filter(Finding.Holds.class::isInstance)
        .findFirst();
  }

  private Finding prove(Goal goal, Prover.Effort effort) {
    try (TransitionProver prover = new TransitionProver(hypotheses, effort)) {
      return prover.prove(goal);
    }
  }

  /** The smallest counter-model to any of the cases. */
  private static Optional<Finding> refute(List<Refutation> cases, List<Integer> sizes) {
    for (int size : sizes) {
      for (Refutation refutation : cases) {
        Optional<Finding> finding = refutation.ofSize(size);
        if (finding.isPresent()) {
          return finding;
        }
      }
    }
    return Optional.empty();
  }

  private Finding undecided() {
    String place =
        transition.statement() == 0
            ? "the initial condition"
            : "the statement at line " + transition.span().line();
    return new Finding.Undecided(
        "Neither a proof nor a small counter-model was found for "
            + place
            + ". State the missing step as an invariant of its own, or simplify the arithmetic.",
        false);
  }

  /** The search for a counter-model to one case. */
  private final class Refutation {
    private final Goal goal;
    private final CounterModel check;
    private final SceneFinder finder;

    Refutation(Goal goal) {
      this.goal = goal;
      this.check = new CounterModel(system, hypotheses.supports(), transition, goal.claim());
      SymbolicStep step = hypotheses.step();
      List<Expr> parts = new ArrayList<>(step.conditions().subList(0, goal.actions()));
      parts.add(goal.premise());
      parts.add(bench.exprs().not(goal.formula()));
      hypotheses.forEachUniversal((support, number) -> parts.add(support));
      this.finder =
          new SceneFinder(
              bench, system, step, bench.exprs().and(parts), goal.witness(), check::confirms);
    }

    Optional<Finding> ofSize(int size) {
      return finder.smallest(List.of(size), goal.threads()).map(this::failure);
    }

    private Finding failure(Scene scene) {
      return new Finding.Fails(
          List.of(check.failure(Shrinker.shrink(system, scene, check::confirms))));
    }
  }
}
