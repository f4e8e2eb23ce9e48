package myriad.engine.invariance;

import java.util.List;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.symbolic.Interpretation;
import myriad.engine.system.Fault;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Evaluator;
import myriad.logic.Instances;
import myriad.logic.State;
import myriad.logic.Term;

/**
 * Confirms a counterexample to induction without the solver: decides by evaluation whether an
 * interpretation satisfies the supports and breaks a claim at a transition.
 */
record CounterModel(
    TransitionSystem system,
    List<Term> lasting,
    List<Conjunct> supports,
    Transition transition,
    Claim claim) {

  boolean confirms(Interpretation interpretation) {
    State state = interpretation.state();
    if (transition instanceof Transition.Start) {
      return (claim.isAxiom()
              ? Interpreter.isWellFormed(system, state)
              : Interpreter.isInitial(system, state))
          && replay(interpretation).isPresent();
    }
    if (!Interpreter.isWellFormed(system, state)
        || !Interpreter.holdsForAll(lasting, state)
        || replay(interpretation).isEmpty()
        || claim instanceof Conjunct && !holds(state, interpretation)) {
      return false;
    }
    for (Conjunct support : supports) {
      if (support.instances().falsifying(state).isPresent()
          || !support.data().isEmpty() && !Instances.canTryAll(support.formula(), state)) {
        return false;
      }
    }
    return true;
  }

  /** The failure to report for a confirmed interpretation. */
  Failure failure(Interpretation interpretation) {
    if (claim instanceof Claim.OfTriple of) {
      return of.triple().explain().apply(failure(interpretation, of.triple().name()));
    }
    return failure(interpretation, message());
  }

  private Failure failure(Interpretation interpretation, String message) {
    return new Failure(
        transition.statement(),
        transition.span(),
        claim.span(),
        message,
        transition instanceof Transition.Start && !claim.isAxiom(),
        replay(interpretation).orElseThrow(),
        interpretation.witness());
  }

  /** The trace from the interpretation's state, if it ends by breaking the claim. */
  private Optional<Trace> replay(Interpretation interpretation) {
    State state = interpretation.state();
    if (!(transition instanceof Transition.Move move)) {
      boolean broken = breaks(state, interpretation);
      return broken ? Optional.of(new Trace(state, List.of())) : Optional.empty();
    }
    Step step = move.step();
    Outcome outcome =
        Interpreter.run(state, step, interpretation.mover(), interpretation.choices());
    State after = outcome instanceof Outcome.Moved moved ? moved.after() : state;
    boolean broken =
        claim instanceof Claim.Passes passes
            ? outcome instanceof Outcome.Faulted faulted && faulted.check() == passes.check()
            : outcome instanceof Outcome.Moved && breaks(after, interpretation);
    Trace.Move taken =
        new Trace.Move(interpretation.mover(), step, interpretation.choices(), after);
    return broken ? Optional.of(new Trace(state, List.of(taken))) : Optional.empty();
  }

  private boolean breaks(State after, Interpretation interpretation) {
    return claim instanceof Claim.OfTriple of
        ? of.triple().isBrokenBy(interpretation, after)
        : !holds(after, interpretation);
  }

  private boolean holds(State state, Interpretation interpretation) {
    return new Evaluator(state, interpretation.witness()).holds(claim.formula());
  }

  private String message() {
    String statement = "`" + transition.span().text() + "`";
    if (claim instanceof Claim.Passes passes) {
      Fault fault = passes.check().fault();
      return fault == Fault.ASSERTION
          ? "the invariants do not imply `" + claim.span().text() + "`"
          : "the invariants allow a state where " + statement + " " + fault.description();
    }
    if (claim instanceof Claim.Defined) {
      return Fault.atTheStart(claim.span());
    }
    String name = ((Conjunct) claim).invariant().name();
    if (claim.isAxiom()) {
      return "the axiom " + name + " is false";
    }
    return transition instanceof Transition.Start
        ? name + " is false in an initial state"
        : statement + " does not preserve " + name;
  }
}
