package myriad.engine.invariance;

import java.util.BitSet;
import java.util.Optional;
import myriad.engine.symbolic.Scene;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Topology;
import myriad.engine.work.Bench;
import myriad.smt.solver.Prover;

/** One transition in one round, as one worker has encoded it. */
record Site(
    Setting setting, Supports supports, Bench bench, Transition transition, SymbolicStep step) {

  static Site of(Setting setting, Supports supports, Bench bench, Transition transition) {
    SymbolicStep step = transition.encode(setting.claims().system(), bench.vocabulary());
    return new Site(setting, supports, bench, transition, step);
  }

  Goal.Cases cases(Claim claim) { return Goal.of(claim, transition, step, bench, setting.claims().system(), false); }

  BitSet supportsOf(Goal goal) {
    return supports.of(transition, goal);
  }

  Hypotheses hypotheses(BitSet conjuncts) {
    Claims claims = setting.claims();
    return Hypotheses.of(bench, claims, claims.factsBefore(transition), conjuncts, step);
  }

  CounterModel counterModel(Goal goal) {
    return new CounterModel(
        setting.claims().system(),
        setting.claims().lasting(),
        hypotheses(supportsOf(goal)).supports(),
        transition,
        goal.claim());
  }

  /** Tries a proof, and stores it. */
  Prover.Answer prove(TransitionProver prover, Goal goal) {
    describe(goal);
    Prover.Answer answer = prover.prove(goal);
    if (answer instanceof Prover.Proved proved) {
      keepProof(goal, proved.labels());
    }
    return answer;
  }

  void describe(Goal goal) {
    bench
        .z3()
        .describe(
            () ->
                "statement %s, line %s: %s"
                    .formatted(
                        transition.statement(),
                        transition.span().line(),
                        goal.claim().span().text()));
  }

  /** The stored answer to a goal. */
  Optional<Finding> recall(Goal goal) {
    Memo memo = setting.memo();
    BitSet allowed = supportsOf(goal);
    Optional<BitSet> proof = memo.proof(query(goal), allowed);
    if (proof.isPresent()) {
      return Optional.of(new Finding.Holds(proof.get()));
    }
    return memo.counterModel(query(goal), allowed)
        .filter(scene -> counterModel(goal).confirms(scene))
        .map(scene -> Finding.Fails.of(counterModel(goal).failure(scene)));
  }

  void keepProof(Goal goal, BitSet uses) {
    setting.memo().keepProof(query(goal), uses);
  }

  void keepCounterModel(Goal goal, Scene scene) {
    setting.memo().keepCounterModel(query(goal), supportsOf(goal), scene);
  }

  private Query query(Goal goal) {
    return Query.of(bench.threads(), transition, goal);
  }
}
