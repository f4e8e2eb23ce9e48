package myriad.engine.task;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import myriad.logic.Term;

/** A formula of linear temporal logic without "next". It is true or false of an infinite run. */
public sealed interface Ltl extends Serializable {
  Ltl TRUE = new And(List.of());

  /** The formula holds in the first state. */
  record Atom(Term formula) implements Ltl {}

  /** The operand is false. */
  record Not(Ltl operand) implements Ltl {}

  /** All operands are true. */
  record And(List<Ltl> operands) implements Ltl {
    public And {
      operands = List.copyOf(operands);
    }
  }

  /** The goal is true from some state on, and the other from each state before that. */
  record Until(Ltl meanwhile, Ltl goal) implements Ltl {}

  static Ltl or(List<Ltl> operands) {
    return new Not(new And(operands.stream().<Ltl>map(Not::new).toList()));
  }

  static Ltl implies(Ltl premise, Ltl conclusion) {
    return new Not(new And(List.of(premise, new Not(conclusion))));
  }

  static Ltl eventually(Ltl operand) {
    return new Until(TRUE, operand);
  }

  static Ltl always(Ltl operand) {
    return new Not(eventually(new Not(operand)));
  }

  /** The operand, if this formula says that one always holds. */
  default Optional<Ltl> underAlways() {
    return this instanceof Not not
            && not.operand() instanceof Until until
            && until.meanwhile().equals(TRUE)
            && until.goal() instanceof Not negated
        ? Optional.of(negated.operand())
        : Optional.empty();
  }

  /** The formulas of the atoms, each once. */
  default List<Term> atoms() {
    if (this instanceof Atom atom) {
      return List.of(atom.formula());
    }
    if (this instanceof Not not) {
      return not.operand().atoms();
    }
    List<Ltl> operands =
        this instanceof Until until
            ? List.of(until.meanwhile(), until.goal())
            : ((And) this).operands();
    return operands.stream().flatMap(operand -> operand.atoms().stream()).distinct().toList();
  }
}
