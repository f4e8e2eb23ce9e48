package myriad.engine.invariance;

import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.smt.encoding.Vocabulary;

/**
 * What a verification condition is about: initiation, a step (consecution), or the stuttering step.
 */
sealed interface Transition {
  /** The number of the statement, or 0 for the start. */
  int statement();

  Span span();

  SymbolicStep encode(TransitionSystem system, Vocabulary vocabulary);

  /** Where it is, in words. */
  default String place() {
    return statement() == 0 ? "the initial condition" : "the statement at line " + span().line();
  }

  /** The start of a run. No invariant may be assumed before it, only proved axioms. */
  record Start(Span span) implements Transition {
    @Override
    public int statement() {
      return 0;
    }

    @Override
    public SymbolicStep encode(TransitionSystem system, Vocabulary vocabulary) {
      return SymbolicStep.initial(system, vocabulary);
    }
  }

  /** The stuttering step, which changes nothing and is possible in every state. */
  record Idle(Span span) implements Transition {
    @Override
    public int statement() {
      return 0;
    }

    @Override
    public String place() {
      return "a single state";
    }

    @Override
    public SymbolicStep encode(TransitionSystem system, Vocabulary vocabulary) {
      return SymbolicStep.idle(vocabulary);
    }
  }

  /** A step of some thread. */
  record Move(Step step) implements Transition {
    @Override
    public int statement() {
      return step.statement();
    }

    @Override
    public Span span() {
      return step.span();
    }

    @Override
    public SymbolicStep encode(TransitionSystem system, Vocabulary vocabulary) {
      return SymbolicStep.of(system, step, vocabulary);
    }
  }
}
