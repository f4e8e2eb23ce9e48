package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * An immutable symbolic state: each variable's value is a term over one arbitrary base state. An
 * unbound logical variable has an arbitrary value too.
 */
public final class SymbolicState {
  /** A logical variable's value, and the bindings that were made before it. */
  private record Binding(Variable variable, Symbolic value, Binding earlier) {}

  private final Vocabulary vocabulary;
  private final Map<Variable, Symbolic> globals;
  private final Map<Variable, Function<Expr, Symbolic>> locals;
  private final Binding bindings;
  private final Set<Expr> known;

  /** The arbitrary state. */
  public SymbolicState(Vocabulary vocabulary) {
    this(vocabulary, Map.of(), Map.of(), null, Set.of());
  }

  private SymbolicState(
      Vocabulary vocabulary,
      Map<Variable, Symbolic> globals,
      Map<Variable, Function<Expr, Symbolic>> locals,
      Binding bindings,
      Set<Expr> known) {
    this.vocabulary = vocabulary;
    this.globals = globals;
    this.locals = locals;
    this.bindings = bindings;
    this.known = known;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public Expr holds(Term formula) {
    return new Encoder(this).formula(formula);
  }

  /** Whether {@link #holdsForAll} can range over a variable. */
  public static boolean canQuantify(Variable variable) {
    return variable.sort().isScalar();
  }

  /** That a formula holds for all values of some logical variables. Threads exclude {@code #}. */
  public Expr holdsForAll(Term formula, List<Variable> variables) {
    Equations equations = Equations.in(formula, variables);
    return holdsForAll(formula, equations.rest(), equations);
  }

  private Expr holdsForAll(Term formula, List<Variable> variables, Equations equations) {
    Exprs exprs = vocabulary.exprs();
    List<Domain> domains = new ArrayList<>();
    for (Variable variable : variables) {
      if (variable.sort() == Sort.BOOL || variable.sort() == Sort.MARK) {
        List<Variable> rest = new ArrayList<>(variables);
        rest.remove(variable);
        return exprs.and(
            bind(variable, exprs.truth(true)).holdsForAll(formula, rest, equations),
            bind(variable, exprs.truth(false)).holdsForAll(formula, rest, equations));
      }
      domains.add(SymbolicValues.domain(variable.sort()));
    }
    return variables.isEmpty()
        ? equations.bindIn(this).holds(formula)
        : exprs.forAll(domains, bound -> holdsAt(formula, variables, bound, equations));
  }

  private Expr holdsAt(
      Term formula, List<Variable> variables, List<Expr> values, Equations equations) {
    Exprs exprs = vocabulary.exprs();
    SymbolicState state = this;
    List<Expr> inRange = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Expr value = values.get(i);
      state = state.bind(variables.get(i), value);
      inRange.add(vocabulary.exists(value));
      if (value.domain() == Domain.TID) {
        inRange.add(exprs.differ(value, vocabulary.noThread()));
      }
    }
    Expr body = equations.bindIn(state).holds(formula);
    return body.isTrue() ? body : exprs.implies(exprs.and(inRange), body);
  }

  /** The value of an integer, thread, element or address, where it is defined. */
  public Expr scalar(Term term) {
    return defined(term).expr();
  }

  /** Binds a logical variable to an integer, thread, element, address or formula. */
  public SymbolicState bind(Variable variable, Expr value) {
    return bind(variable, new Scalar(value));
  }

  SymbolicState bind(Variable variable, Symbolic value) {
    return new SymbolicState(
        vocabulary, globals, locals, new Binding(variable, value, bindings), known);
  }

  /** This state, with the values that the logical variables have in another. */
  public SymbolicState withBindingsOf(SymbolicState other) {
    return new SymbolicState(vocabulary, globals, locals, other.bindings, known);
  }

  /** The state after a variable gets the value of a term that is known to be defined. */
  public SymbolicState assign(Term target, Term term) {
    Symbolic value = defined(term);
    if (target instanceof Term.Local local) {
      return assign(local.variable(), scalar(local.thread()), value);
    }
    Variable variable = ((Term.Named) target).variable();
    if (variable.kind() == Variable.Kind.LOGICAL) {
      return bind(variable, value);
    }
    Map<Variable, Symbolic> changed = new HashMap<>(globals);
    changed.put(variable, value);
    return new SymbolicState(vocabulary, changed, locals, bindings, known);
  }

  private SymbolicState assign(Variable variable, Expr thread, Symbolic value) {
    Exprs exprs = vocabulary.exprs();
    Map<Variable, Function<Expr, Symbolic>> changed = new HashMap<>(locals);
    changed.put(
        variable,
        other ->
            other == thread
                ? value
                : SymbolicValues.choose(
                    exprs, exprs.equal(other, thread), value, value(variable, other)));
    return new SymbolicState(vocabulary, globals, changed, bindings, known);
  }

  /**
   * The state after each thread that satisfies a condition gets a value, which is known to be
   * defined for it.
   *
   * @param keys none, or a variable for the threads at which the local, a map, gets the value
   * @param reading the state in which the two are evaluated, with the variable bound to the thread
   */
  public SymbolicState assignAll(
      Variable local,
      Variable thread,
      List<Variable> keys,
      Term condition,
      Term term,
      SymbolicState reading) {
    Map<Variable, Function<Expr, Symbolic>> changed = new HashMap<>(locals);
    changed.put(
        local,
        each -> {
          SymbolicState its = reading.bind(thread, each);
          Symbolic old = value(local, each);
          Exprs exprs = vocabulary.exprs();
          return keys.isEmpty()
              ? SymbolicValues.choose(exprs, its.holds(condition), its.defined(term), old)
              : new Symbolic.Mapping(
                  Sort.TID,
                  key -> {
                    SymbolicState atKey = its.bind(keys.get(0), key);
                    Expr applies =
                        exprs.and(
                            exprs.differ(key.expr(), vocabulary.noThread()),
                            atKey.holds(condition));
                    return SymbolicValues.choose(
                        exprs, applies, atKey.defined(term), ((Symbolic.Array) old).at(key));
                  });
        });
    return new SymbolicState(vocabulary, globals, changed, bindings, known);
  }

  /** The same state, for formulas that are used only together with this fact. */
  public SymbolicState given(Expr fact) {
    Set<Expr> more = new HashSet<>(known);
    more.addAll(fact.conjuncts());
    return new SymbolicState(vocabulary, globals, locals, bindings, more);
  }

  /** That an address has the error cell, and that neither the heap nor a variable holds it. */
  public Expr isFresh(Term address, List<Variable> variables) {
    return new Freshness(this, scalar(address), address.sort()).among(variables);
  }

  Expr isNotNull(Expr address) {
    Expr notNull = vocabulary.exprs().differ(address, vocabulary.nullAddress());
    return known.contains(notNull) ? vocabulary.exprs().truth(true) : notNull;
  }

  Symbolic value(Variable variable) {
    Symbolic value = null;
    if (variable.kind() == Variable.Kind.GLOBAL) {
      value = globals.get(variable);
    } else {
      for (Binding link = bindings; link != null && value == null; link = link.earlier()) {
        value = link.variable().equals(variable) ? link.value() : null;
      }
    }
    return value != null ? value : vocabulary.variables().of(variable);
  }

  Symbolic value(Variable local, Expr thread) {
    Function<Expr, Symbolic> assigned = locals.get(local);
    return assigned != null ? assigned.apply(thread) : vocabulary.variables().of(local, thread);
  }

  private Symbolic defined(Term term) {
    return new Encoder(this).value(term, new ArrayList<>());
  }
}
