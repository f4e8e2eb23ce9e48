package myriad.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The reference semantics: evaluates terms in a concrete state. It shares no code with the SMT
 * encoding, so that each can check the other.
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
    } else if (term instanceof Term.Computed computed) {
      Value[] values = valuesOrNull(computed.operands());
      return values == null ? null : computed.function().of(List.of(values), state.universe());
    }
    return term instanceof Term.Count count
        ? counted(count)
        : Operators.truth(holdsForAll((Term.ForAll) term));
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

  /** The values of its variable that decide a quantifier. */
  public Collection<Value> rangeOf(Term.ForAll formula) {
    return formula.variable().sort() == Sort.TID
        ? threads()
        : new BoundValues(formula).in(state, bindings);
  }

  private boolean holdsForAll(Term.ForAll formula) {
    Map<Variable, Value> extended = new HashMap<>(bindings);
    Evaluator inside = new Evaluator(state, extended);
    for (Value value : rangeOf(formula)) {
      Interrupts.check();
      extended.put(formula.variable(), value);
      if (!inside.holds(formula.body())) {
        return false;
      }
    }
    return true;
  }

  private Value counted(Term.Count count) {
    Map<Variable, Value> extended = new HashMap<>(bindings);
    Evaluator inside = new Evaluator(state, extended);
    int satisfying = 0;
    for (Value thread : threads()) {
      Interrupts.check();
      extended.put(count.variable(), thread);
      satisfying += inside.holds(count.body()) ? 1 : 0;
    }
    return Value.Int.of(satisfying);
  }

  private List<Value> threads() {
    List<Value> threads = new ArrayList<>();
    for (int thread = 1; thread <= state.universe().threads(); thread++) {
      threads.add(new Value.Tid(thread));
    }
    return threads;
  }

  private Value applied(Term.Apply apply) {
    List<Term> operands = apply.operands();
    return switch (apply.op()) {
      case AND -> Operators.truth(!someIs(false, operands));
      case OR -> Operators.truth(someIs(true, operands));
      case IMPLIES -> Operators.truth(!holds(operands.get(0)) || holds(operands.get(1)));
      case DEFINED -> Operators.truth(valueOrNull(operands.get(0)) != null);
      default -> appliedToValues(apply);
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

  private Value appliedToValues(Term.Apply apply) {
    Value[] values = valuesOrNull(apply.operands());
    return values == null ? null : new Operators(state, values).apply(apply.op(), apply.sort());
  }

  private Value[] valuesOrNull(List<Term> operands) {
    Value[] values = new Value[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOrNull(operands.get(i));
      if (values[i] == null) {
        return null;
      }
    }
    return values;
  }
}
