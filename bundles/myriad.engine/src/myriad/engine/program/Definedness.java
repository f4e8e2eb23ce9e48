package myriad.engine.program;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Fault;
import myriad.engine.system.Processes;
import myriad.engine.system.Topology;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * Well-definedness conditions: when non-ghost code can evaluate a term without a fault. The
 * connectives short-circuit, and a quantifier evaluates its formula for every thread in its range.
 *
 * @param threads the variables that are known not to hold {@code #}
 */
record Definedness(Fault fault, Set<Variable> threads) {
  /** For each fault that the evaluation may run into, the condition that it does not. */
  static Map<Fault, Term> avoidedIn(Term term, Set<Variable> threads, boolean frees) {
    Map<Fault, Term> conditions = new EnumMap<>(Fault.class);
    for (Fault fault :
        List.of(
            Fault.NULL_READ, Fault.USE_AFTER_FREE, Fault.UNDEFINED_CONDITION, Fault.NO_SUCH_KEY)) {
      Term avoided =
          fault == Fault.USE_AFTER_FREE && !frees
              ? Terms.TRUE
              : new Definedness(fault, threads).inValue(term);
      if (!Terms.is(avoided, Op.TRUE)) {
        conditions.put(fault, avoided);
      }
    }
    return conditions;
  }

  /**
   * An undefined value is caught where it is stored, but a formula within it is never undefined.
   */
  private Term inValue(Term term) {
    return fault != Fault.UNDEFINED_CONDITION
            || term.sort() == Sort.BOOL
            || term instanceof Term.Binder
        ? in(term)
        : all(term.operands().stream().map(this::inValue).toList());
  }

  private Term in(Term term) {
    List<Term> operands = term.operands();
    if (term instanceof Term.Binder binder) {
      return underBinder(binder);
    } else if (Terms.is(term, Op.AND) || Terms.is(term, Op.OR)) {
      return inChain(((Term.Apply) term).op(), operands);
    } else if (Terms.is(term, Op.IMPLIES)) {
      return inChain(Op.AND, operands);
    } else if (Terms.is(term, Op.DEFINED)) {
      return inValue(operands.get(0));
    }
    List<Term> conditions = new ArrayList<>();
    for (Term operand : operands) {
      conditions.add(in(operand));
    }
    conditions.add(
        switch (fault) {
          case UNDEFINED_CONDITION -> defined(term);
          case NO_SUCH_KEY -> Guards.isKey(term).orElse(Terms.TRUE);
          default -> canFollow(term);
        });
    return all(conditions);
  }

  private Term underBinder(Term.Binder binder) {
    Variable variable = binder.variable();
    Set<Variable> known = new HashSet<>(threads);
    known.add(variable);
    Term each = new Definedness(fault, known).in(binder.body());
    if (Terms.is(each, Op.TRUE) || variable.sort() == Sort.TID) {
      return Terms.is(each, Op.TRUE) ? each : new Term.ForAll(variable, each);
    }
    // Each part keeps the range of the variable right under its quantifier.
    return all(
        Terms.conjuncts(each).stream()
            .map(
                part ->
                    Terms.variables(part).contains(variable)
                        ? new Term.ForAll(variable, part)
                        : part)
            .toList());
  }

  /** Halving keeps the condition of a long chain shallow, and far from quadratic. */
  private Term inChain(Op connective, List<Term> operands) {
    if (operands.size() < 2) {
      return operands.isEmpty() ? Terms.TRUE : in(operands.get(0));
    }
    List<Term> front = operands.subList(0, operands.size() / 2);
    Term first = inChain(connective, front);
    Term second = inChain(connective, operands.subList(front.size(), operands.size()));
    if (Terms.is(second, Op.TRUE)) {
      return first;
    }
    Term value = front.size() == 1 ? front.get(0) : Terms.apply(connective, front);
    Term goesOn = connective == Op.AND ? value : Terms.not(value);
    return all(List.of(first, Terms.implies(goesOn, second)));
  }

  private Term canFollow(Term term) {
    boolean ofRecord = RecordType.storeOf(term).isPresent();
    if (!ofRecord && (!Terms.is(term, Op.READ) || fault != Fault.NULL_READ)) {
      return Terms.TRUE;
    }
    Term address = term.operands().get(1);
    if (fault == Fault.USE_AFTER_FREE) {
      return Terms.not(RecordType.isFreed(address));
    }
    // An undefined address is the other fault.
    Term none = Terms.nullOf(address.sort());
    return Terms.mayBeUndefined(address)
        ? Terms.not(Terms.equal(address, none))
        : Terms.notEqual(address, none);
  }

  /** That a term is defined, given that its operands are. */
  private Term defined(Term term) {
    if (term instanceof Term.Local || term instanceof Term.At) {
      Term thread = term.operands().get(0);
      return isThread(thread) ? Terms.TRUE : Terms.notEqual(thread, Terms.NO_THREAD);
    } else if (Terms.is(term, Op.DIVIDE) || Terms.is(term, Op.MODULO)) {
      Term divisor = term.operands().get(1);
      boolean plain = divisor instanceof Term.Numeral && !Terms.isZero(divisor);
      return plain ? Terms.TRUE : Terms.notEqual(divisor, Terms.ZERO);
    }
    if (Terms.is(term, Op.ITEM)) {
      return Typing.isIndexOf(term.operands().get(1), term.operands().get(0));
    }
    return term instanceof Term.Apply apply && apply.op().isPartial()
        ? Terms.apply(Op.DEFINED, term)
        : Terms.TRUE;
  }

  /** A neighbour is a thread even where it is the one whose neighbour it is. */
  private boolean isThread(Term term) {
    if (term instanceof Term.Local local) {
      return Processes.links(Topology.RING).contains(local.variable());
    }
    return term instanceof Term.Named named
        && (named.variable().equals(Variable.ME) || threads.contains(named.variable()));
  }

  private static Term all(List<Term> conditions) {
    Set<Term> distinct = new LinkedHashSet<>();
    for (Term condition : conditions) {
      distinct.addAll(Terms.is(condition, Op.AND) ? condition.operands() : List.of(condition));
    }
    return Terms.and(distinct.toArray(Term[]::new));
  }
}
