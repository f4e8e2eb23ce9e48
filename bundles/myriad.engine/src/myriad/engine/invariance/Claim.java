package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.analysis.Footprint;
import myriad.engine.system.Action;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Invariant;
import myriad.logic.Instances;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * A proof obligation: the smallest thing that is proved or dropped on its own. Claims are told
 * apart by number.
 */
sealed interface Claim {
  /** Counts the claims of a run from 0. */
  int number();

  Span span();

  Term formula();

  /** All that its truth depends on. */
  default List<Term> terms() {
    return List.of(formula());
  }

  default boolean isAxiom() {
    return false;
  }

  /**
   * A conjunct of an invariant.
   *
   * @param threads its thread variables
   * @param data its other variables
   */
  record Conjunct(
      int number,
      Invariant invariant,
      Span span,
      Term formula,
      List<Variable> threads,
      List<Variable> data,
      Footprint footprint,
      Instances instances)
      implements Claim {

    List<Variable> variables() {
      List<Variable> all = new ArrayList<>(threads);
      all.addAll(data);
      return all;
    }

    @Override
    public boolean isAxiom() {
      return invariant.role() == Invariant.Role.AXIOM;
    }
  }

  /**
   * That a step passes one of its checks.
   *
   * @param action the place of the check among the step's actions
   */
  record Passes(int number, Step step, int action) implements Claim {
    Action.Check check() {
      return (Action.Check) step.actions().get(action);
    }

    @Override
    public Span span() {
      return check().span();
    }

    @Override
    public Term formula() {
      return check().condition();
    }
  }

  /** That a Hoare triple holds. */
  record OfTriple(int number, Triple triple) implements Claim {
    List<Variable> threads() {
      return triple.variables().stream().filter(each -> each.sort() == Sort.TID).toList();
    }

    @Override
    public Span span() {
      return triple.span();
    }

    @Override
    public Term formula() {
      return triple.goal();
    }

    @Override
    public List<Term> terms() {
      return triple.terms();
    }
  }

  /** That an initial value is defined. */
  record Defined(int number, Span span, Term formula) implements Claim {}
}
