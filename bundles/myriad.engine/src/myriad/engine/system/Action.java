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

  /** A reader of every kind of action. It has no default case, so the compiler finds each gap. */
  interface Visitor<R> {
    R require(Require require);

    R check(Check check);

    R choose(Choose choose);

    R allocate(Allocate allocate);

    R broadcast(Broadcast broadcast);

    R assign(Assign assign);
  }

  <R> R accept(Visitor<R> visitor);

  /** The terms that the action evaluates. Those of a broadcast are closed by a quantifier. */
  List<Term> terms();

  /** The variables that it can change, for whichever thread. */
  List<Variable> written();

  /** A nondeterministic choice of a value for a logical variable. */
  sealed interface Choice extends Action {
    Variable variable();

    @Override
    default List<Term> terms() {
      return List.of();
    }

    @Override
    default List<Variable> written() {
      return List.of();
    }
  }

  /** An action that changes nothing, and lets the step go on only if a condition holds. */
  sealed interface Test extends Action {
    Term condition();

    @Override
    default List<Term> terms() {
      return List.of(condition());
    }

    @Override
    default List<Variable> written() {
      return List.of();
    }
  }

  /** A guard: the step is enabled only if the condition holds here. */
  record Require(Term condition) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.require(this);
    }
  }

  /** An assertion or a run-time check: if the condition is false here, the run ends in a fault. */
  record Check(Term condition, Fault fault, Span span) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.check(this);
    }
  }

  /** Gives a logical variable any value of its sort. */
  record Choose(Variable variable) implements Choice {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.choose(this);
    }
  }

  /**
   * Gives a logical variable a fresh address or reference: it is not null, and no variable of the
   * state, of any thread, holds it. At a fresh address the heap has the error cell.
   */
  record Allocate(Variable variable) implements Choice {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.allocate(this);
    }
  }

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
     *
     * @param keys none for the whole local. With a variable, the local is a map over threads, and
     *     the value goes to each of its entries whose key satisfies the condition.
     */
    public record Update(Term condition, Variable local, List<Variable> keys, Term value)
        implements Serializable {
      public Update {
        keys = List.copyOf(keys);
      }

      public Update(Term condition, Variable local, Term value) {
        this(condition, local, List.of(), value);
      }

      /** The local, with the value at the key. */
      public Term stored(Term map) {
        return Terms.apply(Op.STORE, map, Terms.own(keys.get(0)), value);
      }
    }

    public Broadcast {
      updates = List.copyOf(updates);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.broadcast(this);
    }

    @Override
    public List<Term> terms() {
      List<Term> terms = new ArrayList<>();
      for (Update update : updates) {
        Term value = Terms.apply(Op.DEFINED, update.value());
        Term read = Terms.apply(Op.IMPLIES, update.condition(), value);
        terms.add(
            new Term.ForAll(
                receiver,
                update.keys().isEmpty() ? read : new Term.ForAll(update.keys().get(0), read)));
      }
      return terms;
    }

    @Override
    public List<Variable> written() {
      return updates.stream().map(Update::local).toList();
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

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.assign(this);
    }

    @Override
    public List<Term> terms() {
      List<Term> terms = new ArrayList<>(target.operands());
      terms.add(value);
      return terms;
    }

    @Override
    public List<Variable> written() {
      return List.of(variable());
    }
  }
}
