package myriad.engine.system;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A part of a step. The actions of a step run in order, each on the state that the last one left,
 * with {@link Variable#ME} bound to the executing thread.
 */
public sealed interface Action extends Serializable {

  /** The terms that the action evaluates. Those of a broadcast are closed by a quantifier. */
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
    if (this instanceof Broadcast broadcast) {
      List<Term> terms = new ArrayList<>();
      for (Broadcast.Update update : broadcast.updates()) {
        Term value = Terms.apply(Op.DEFINED, update.value());
        terms.add(
            new Term.ForAll(
                broadcast.receiver(), Terms.apply(Op.IMPLIES, update.condition(), value)));
      }
      return terms;
    }
    return List.of();
  }

  /** The variables that it can change, for whichever thread. */
  default List<Variable> written() {
    if (this instanceof Broadcast broadcast) {
      return broadcast.updates().stream().map(Broadcast.Update::local).toList();
    }
    return this instanceof Assign assign ? List.of(assign.variable()) : List.of();
  }

  /** The step can be taken only if the condition holds here. */
  record Require(Term condition) implements Action {}

  /** If the condition is false here, the run ends in a fault. */
  record Check(Term condition, Fault fault, Span span) implements Action {}

  /** Gives a logical variable any value of its sort. */
  record Choose(Variable variable) implements Action {}

  /**
   * Gives a logical variable a fresh address or reference: it is not null, and no variable of the
   * state, of any thread, holds it. At a fresh address the heap has the error cell.
   */
  record Allocate(Variable variable) implements Action {}

  /**
   * Changes locals of all threads at once. Each condition and value is read in the state before the
   * action, with the receiver bound to the thread in question.
   *
   * @param updates where two apply to one local, the later wins
   */
  record Broadcast(Variable receiver, List<Update> updates) implements Action {
    /**
     * A value, which an earlier check has shown to be defined, for the threads that satisfy a
     * condition.
     */
    public record Update(Term condition, Variable local, Term value) implements Serializable {}

    public Broadcast {
      updates = List.copyOf(updates);
    }
  }

  /**
   * Gives a variable a value, which an earlier check has shown to be defined.
   *
   * @param target a {@link Term.Named}, or a {@link Term.Local} of any thread but {@code #}. The
   *     location of another thread is assigned when that is created.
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
