package myriad.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The meaning of terms in one state. It follows the definitions and shares nothing with the
 * encoding for the solver, so that each can check the other.
 */
public final class Evaluator {
  private final State state;
  private final Map<Variable, Value> bindings;

  /**
   * Evaluates in a state.
   *
   * @param bindings a value for each logical variable that the terms read
   */
  public Evaluator(State state, Map<Variable, Value> bindings) {
    this.state = state;
    this.bindings = bindings;
  }

  /** The value of a term, or none if it is undefined. */
  public Optional<Value> value(Term term) {
    return Optional.ofNullable(valueOrNull(term));
  }

  public boolean holds(Term formula) {
    if (formula.sort() != Sort.BOOL) {
      throw new IllegalArgumentException("not a formula: " + formula);
    }
    return ((Value.Bool) valueOrNull(formula)).value();
  }

  private Value valueOrNull(Term term) {
    Value value = strictValue(term);
    return value == null && term.sort() == Sort.BOOL ? Value.FALSE : value;
  }

  /** Null if the term or one of its operands is undefined, even if the term is an atom. */
  private Value strictValue(Term term) {
    if (term instanceof Term.Apply apply) {
      return applied(apply);
    } else if (term instanceof Term.Named named) {
      return read(named.variable());
    } else if (term instanceof Term.Local local) {
      return readLocal(local.variable(), local.thread());
    } else if (term instanceof Term.At at) {
      return Operators.truth(isAt(at));
    } else if (term instanceof Term.Numeral numeral) {
      return new Value.Int(numeral.value());
    } else if (term instanceof Term.Get get) {
      return valueOrNull(get.record()) instanceof Value.Tuple tuple ? tuple.get(get.field()) : null;
    } else if (term instanceof Term.With with) {
      return replaced(with);
    }
    return Operators.truth(holdsForEveryThread((Term.EveryThread) term));
  }

  private Value read(Variable variable) {
    Map<Variable, Value> values =
        variable.kind() == Variable.Kind.GLOBAL ? state.globals() : bindings;
    return present(values.get(variable), variable);
  }

  private Value readLocal(Variable variable, Term index) {
    return valueOrNull(index) instanceof Value.Tid thread && thread.index() > 0
        ? present(state.local(variable, thread), variable)
        : null;
  }

  /** A missing variable is the caller's mistake, and must not pass for an undefined term. */
  private static Value present(Value value, Variable variable) {
    if (value == null) {
      throw new IllegalArgumentException(variable.qualifiedName() + " has no value");
    }
    return value;
  }

  private boolean isAt(Term.At at) {
    if (readLocal(Variable.LOCATION, at.thread()) instanceof Value.Int location) {
      int statement = location.value().intValueExact();
      return at.covers(statement);
    }
    return false;
  }

  private Value replaced(Term.With with) {
    Value value = valueOrNull(with.value());
    if (value != null && valueOrNull(with.record()) instanceof Value.Tuple tuple) {
      List<Value> fields = new ArrayList<>(tuple.fields());
      fields.set(with.field().index(), value);
      return new Value.Tuple(fields);
    }
    return null;
  }

  private boolean holdsForEveryThread(Term.EveryThread every) {
    Interrupts.check();
    Map<Variable, Value> extended = new HashMap<>(bindings);
    for (int thread = 1; thread <= state.universe().threads(); thread++) {
      extended.put(every.thread(), new Value.Tid(thread));
      if (!new Evaluator(state, extended).holds(every.body())) {
        return false;
      }
    }
    return true;
  }

  private Value applied(Term.Apply apply) {
    List<Term> operands = apply.operands();
    return switch (apply.op()) {
      case AND -> Operators.truth(!someIs(false, operands));
      case OR -> Operators.truth(someIs(true, operands));
      case IMPLIES -> Operators.truth(!holds(operands.get(0)) || holds(operands.get(1)));
      case DEFINED -> Operators.truth(valueOrNull(operands.get(0)) != null);
      default -> appliedToValues(apply.op(), operands);
    };
  }

  private boolean someIs(boolean truth, List<Term> formulas) {
    for (int i = 0; i < formulas.size(); i++) {
      if (holds(formulas.get(i)) == truth) {
        return true;
      }
    }
    return false;
  }

  private Value appliedToValues(Op op, List<Term> operands) {
    Value[] values = new Value[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOrNull(operands.get(i));
      if (values[i] == null) {
        return null;
      }
    }
    return new Operators(state.universe(), values).apply(op);
  }
}
