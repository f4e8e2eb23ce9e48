package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The one-point rule: finds the universal variables that an antecedent equates with a term. "For
 * all m, if m = n + 1 then f" is f at n + 1, an instance that no trigger would find.
 *
 * @param values in an order in which each reads only earlier ones
 * @param rest the variables that are left to range over
 */
record Equations(Map<Variable, Term> values, List<Variable> rest) {

  static Equations in(Term formula, List<Variable> variables) {
    Equations equations = new Equations(new LinkedHashMap<>(), new ArrayList<>(variables));
    Term part = formula;
    while (!variables.isEmpty() && Terms.is(part, Op.IMPLIES)) {
      equations.collect(part.operands().get(0));
      part = part.operands().get(1);
    }
    return equations;
  }

  SymbolicState bindIn(SymbolicState state) {
    SymbolicState bound = state;
    for (Map.Entry<Variable, Term> entry : values.entrySet()) {
      bound = bound.assign(new Term.Named(entry.getKey()), entry.getValue());
    }
    return bound;
  }

  private void collect(Term antecedent) {
    List<Term> operands = antecedent.operands();
    if (Terms.is(antecedent, Op.AND)) {
      operands.forEach(this::collect);
    } else if (Terms.is(antecedent, Op.EQUAL) && !define(operands.get(0), operands.get(1))) {
      define(operands.get(1), operands.get(0));
    }
  }

  private boolean define(Term name, Term value) {
    // A term of sort tid may be #, which a thread variable never is.
    if (!(name instanceof Term.Named named)
        || name.sort() == Sort.TID
        || !rest.contains(named.variable())) {
      return false;
    }
    Set<Variable> read = new HashSet<>(Terms.variables(value));
    values.values().forEach(earlier -> read.addAll(Terms.variables(earlier)));
    if (read.contains(named.variable())) {
      return false;
    }
    rest.remove(named.variable());
    values.put(named.variable(), value);
    return true;
  }
}
