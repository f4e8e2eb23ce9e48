package myriad.engine.system;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * A part of a step. The actions of a step run in order, each on the state that the last one left,
 * with {@link Variable#ME} bound to the executing thread.
 */
public sealed interface Action extends Serializable {

  /** The terms that the action evaluates. */
  default List<Term> terms() {
    if (this instanceof Require require) {
      return List.of(require.condition());
    }
    if (this instanceof Check check) {
      return List.of(check.condition());
    }
    if (this instanceof Assign assign) {
      List<Term> terms = new ArrayList<>(assign.target().operands());
      terms.add(assign.value());
      return terms;
    }
    return List.of();
  }

  /** The step can be taken only if the condition holds here. */
  record Require(Term condition) implements Action {}

  /** If the condition is false here, the run ends in a fault. */
  record Check(Term condition, Fault fault, Span span) implements Action {}

  /** Gives a logical variable any value of its sort. */
  record Choose(Variable variable) implements Action {}

  /**
   * Gives a logical variable a fresh address: it is not null, the heap has the error cell there,
   * and no cell and no variable of the state, of any thread, holds it.
   */
  record Allocate(Variable variable) implements Action {}

  /**
   * Gives a variable a value, which an earlier check has shown to be defined.
   *
   * @param target a {@link Term.Named} or a {@link Term.Local}
   */
  record Assign(Term target, Term value) implements Action {
    public Assign {
      if (!(target instanceof Term.Named || target instanceof Term.Local)
          || target.sort() != value.sort()) {
        throw new IllegalArgumentException("cannot assign " + value + " to " + target);
      }
    }

    public Variable variable() {
      return target instanceof Term.Local local
          ? local.variable()
          : ((Term.Named) target).variable();
    }
  }
}
