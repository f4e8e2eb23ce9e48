package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.symbolic.Interpretation;
import myriad.engine.symbolic.InterpretationFinder;
import myriad.engine.symbolic.Shrinker;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.solver.Prover;

/**
 * Decides a claim at a transition where the quick proof attempt failed. It tries in turn a small
 * counterexample, a proof with full quantifier instantiation and more time, a larger
 * counterexample, and a {@link SmallModelProof}.
 */
final class Escalation {
  private static final List<Integer> SMALL = List.of(0, 1, 2, 3, 4);
  private static final List<Integer> LARGE = List.of(2, 4, 6, 8);

  private final EncodedStep encoded;
  private final ProverEfforts efforts;
  private final TransitionSystem system;
  private final List<Case> open = new ArrayList<>();
  private final BitSet uses = new BitSet();

  private Escalation(EncodedStep encoded, Claim claim, boolean hasFailed) {
    this.encoded = encoded;
    this.system = encoded.context().claims().system();
    this.efforts = hasFailed ? ProverEfforts.BRIEF : ProverEfforts.with(system);
    List<VerificationCondition> goals = encoded.cases(claim).open();
    for (VerificationCondition goal : goals) {
      // The quick pass stopped at the first case that it could not prove.
      if (goals.size() == 1 || !proves(goal, ProverEfforts.with(system).quick())) {
        open.add(new Case(goal));
      }
    }
  }

  /** The first stage: a small counterexample, if there is one. */
  static Optional<Finding> refute(EncodedStep encoded, Claim claim) {
    return new Escalation(encoded, claim, false).refute(SMALL, false);
  }

  /**
   * The other stages.
   *
   * @param hasFailed whether the claim fails elsewhere, so that a proof here is worth little time
   */
  static Finding settle(EncodedStep encoded, Claim claim, boolean hasFailed) {
    return new Escalation(encoded, claim, hasFailed).settle();
  }

  /**
   * A brief proof attempt in place of the other stages, at a transition that has a counterexample
   * to another claim.
   */
  static Finding besideFailure(EncodedStep encoded, Claim claim) {
    Escalation escalation = new Escalation(encoded, claim, true);
    escalation.provePatiently();
    return escalation.open.isEmpty()
        ? new Finding.Holds(escalation.uses)
        : new Finding.Undecided(
            "Line %s was tried only briefly at %s. Mend what fails there first."
                .formatted(claim.span().line(), encoded.transition().place()),
            false);
  }

  private void provePatiently() {
    open.removeIf(each -> efforts.patient().stream().anyMatch(effort -> proves(each.goal, effort)));
  }

  private Finding settle() {
    provePatiently();
    return refute(LARGE, true)
        .orElseGet(
            () ->
                open.stream().allMatch(each -> efforts.exhausts() && exhausts(each.goal))
                    ? new Finding.Holds(uses)
                    : undecided());
  }

  private boolean proves(VerificationCondition goal, Prover.Effort effort) {
    Hypotheses hypotheses = encoded.hypotheses(encoded.supportsOf(goal));
    try (TransitionProver prover = new TransitionProver(hypotheses, effort)) {
      if (encoded.prove(prover, goal) instanceof Prover.Proved proved) {
        uses.or(proved.labels());
        return true;
      }
      return false;
    }
  }

  private boolean exhausts(VerificationCondition goal) {
    encoded.describe(goal);
    Optional<BitSet> used = SmallModelProof.prove(encoded, goal);
    if (used.isPresent()) {
      uses.or(used.get());
      encoded.keepProof(goal, used.get());
    }
    return used.isPresent();
  }

  /** The smallest counterexample to any of the open cases. */
  private Optional<Finding> refute(List<Integer> sizes, boolean roomy) {
    for (int size : sizes) {
      for (Case each : open) {
        Optional<Finding> finding = each.refute(List.of(size), roomy);
        if (finding.isPresent()) {
          return finding;
        }
      }
    }
    return Optional.empty();
  }

  private Finding undecided() {
    return new Finding.Undecided(
        "Neither a proof nor a small counter-model was found for line "
            + open.get(0).goal.claim().span().line()
            + " at "
            + encoded.transition().place()
            + ". State the missing step as an invariant of its own"
            + (isNonLinear() ? ", or do without the non-linear arithmetic." : "."),
        false);
  }

  private boolean isNonLinear() {
    List<Term> terms = new ArrayList<>(open.get(0).goal.claim().terms());
    encoded.step().actions().forEach(action -> terms.addAll(action.terms()));
    return terms.stream().anyMatch(Escalation::isNonLinear);
  }

  private static boolean isNonLinear(Term term) {
    List<Term> operands = term.operands();
    boolean divides = Terms.is(term, Op.DIVIDE) || Terms.is(term, Op.MODULO);
    return (divides || Terms.is(term, Op.MULTIPLY) && !Terms.variables(operands.get(0)).isEmpty())
            && !Terms.variables(operands.get(1)).isEmpty()
        || operands.stream().anyMatch(Escalation::isNonLinear);
  }

  /** The search for a counterexample to one verification condition. */
  private final class Case {
    private final VerificationCondition goal;
    private final CounterModel check;
    private final InterpretationFinder finder;

    Case(VerificationCondition goal) {
      this.goal = goal;
      this.check = encoded.counterModel(goal);
      Exprs exprs = encoded.smt().exprs();
      Hypotheses hypotheses = encoded.hypotheses(encoded.supportsOf(goal));
      Expr formula =
          exprs.and(
              goal.negation(encoded.step(), exprs), hypotheses.allFacts(), hypotheses.universal());
      this.finder =
          new InterpretationFinder(
              encoded.smt(), system, encoded.step(), formula, goal.witness(), check::confirms);
    }

    Optional<Finding> refute(List<Integer> sizes, boolean roomy) {
      encoded.describe(goal);
      boolean atStart = encoded.transition() instanceof Transition.Start;
      int threads = Math.max(goal.threads(), atStart ? system.threadSetup().shortestRow() : 1);
      return (roomy ? finder.roomy(sizes, threads) : finder.smallest(sizes, threads))
          .map(this::failure);
    }

    private Finding failure(Interpretation interpretation) {
      Interpretation small = Shrinker.shrink(system, interpretation, check::confirms);
      encoded.keepCounterModel(goal, small);
      return Finding.Fails.of(check.failure(small));
    }
  }
}
