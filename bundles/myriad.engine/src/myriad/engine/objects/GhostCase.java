package myriad.engine.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import myriad.engine.task.Specification;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A case of an operation, as ghost code runs it.
 *
 * @param updates for the ghosts that keep the object
 * @param added for each sequence that gains an item, the index of that
 * @param unchanged when it leaves the object as it is, as far as that shows syntactically
 */
record GhostCase(
    List<Variable> choices,
    Term guard,
    Map<Variable, Term> updates,
    Map<Variable, Term> added,
    Term result,
    Term unchanged) {
  /** The cases of an operation, without those that the ghost code cannot express. */
  static List<GhostCase> of(Specification.Operation operation) {
    List<GhostCase> cases = new ArrayList<>();
    for (Specification.Case way : operation.cases()) {
      try {
        cases.add(of(way));
      } catch (Windows.UnsupportedException e) {
        // No call is linearized by this case, which can only lose a proof.
        continue;
      }
    }
    return cases;
  }

  private static GhostCase of(Specification.Case way) {
    Map<Variable, Term> updates = new LinkedHashMap<>();
    Map<Variable, Term> added = new LinkedHashMap<>();
    List<Term> unchanged = new ArrayList<>();
    way.updates()
        .forEach(
            (variable, value) -> {
              if (Windows.isSequence(value)) {
                Windows.Window window = Windows.assigned(variable, value);
                updates.putAll(window.byGhost(variable));
                window.added().forEach(index -> added.put(variable, index));
                unchanged.add(value.equals(Terms.own(variable)) ? Terms.TRUE : Terms.FALSE);
              } else {
                updates.put(variable, Windows.rewritten(value));
                unchanged.add(keeps(Terms.own(variable), updates.get(variable)));
              }
            });
    updates.entrySet().removeIf(update -> update.getValue().equals(Terms.own(update.getKey())));
    return new GhostCase(
        way.choices(),
        Windows.rewritten(way.guard()),
        updates,
        added,
        Windows.rewritten(way.result()),
        unchanged.contains(Terms.FALSE) ? Terms.FALSE : Terms.and(unchanged));
  }

  /** A formula that implies that a new value is the old one. */
  private static Term keeps(Term old, Term value) {
    List<Term> operands = value.operands();
    boolean changesOld = !operands.isEmpty() && operands.get(0).equals(old);
    if (changesOld && Terms.is(value, Op.STORE)) {
      return Terms.equal(Terms.apply(Op.SELECT, old, operands.get(1)), operands.get(2));
    } else if (changesOld
        && (Terms.is(value, Op.UNION) || Terms.is(value, Op.DIFFERENCE))
        && Terms.is(operands.get(1), Op.SINGLETON)) {
      Term isIn = Terms.apply(Op.MEMBER, operands.get(1).operands().get(0), old);
      return Terms.is(value, Op.UNION) ? isIn : Terms.not(isIn);
    }
    return value.equals(old)
        ? Terms.TRUE
        : old.sort().isFlat() ? Terms.equal(old, value) : Terms.FALSE;
  }

  boolean mayChange() {
    return !updates.isEmpty();
  }

  /** When a call can have the result without changing the object. */
  Term observes() {
    return choices.isEmpty() && !Terms.is(unchanged, Op.FALSE) && !contradictsGuard()
        ? Terms.and(guard, unchanged)
        : Terms.FALSE;
  }

  private boolean contradictsGuard() {
    Term opposite =
        Terms.is(unchanged, Op.NOT) ? unchanged.operands().get(0) : Terms.not(unchanged);
    return Terms.conjuncts(guard).contains(opposite);
  }

  /** That some choices satisfy the guard. */
  Term isEnabled() {
    Term formula = guard;
    for (Variable choice : choices) {
      formula = Terms.exists(choice, Terms.TRUE, formula);
    }
    return formula;
  }

  /** This case with choices of its own, which no other action of a step makes. */
  GhostCase apart(String prefix) {
    Map<Variable, Term> names = new LinkedHashMap<>();
    choices.forEach(
        it -> names.put(it, Terms.own(Variable.logical(prefix + it.name(), it.declared()))));
    return substituted(
        names, names.values().stream().map(it -> Terms.variableOf(it).orElseThrow()).toList());
  }

  /** This case with terms in place of the parameters. */
  GhostCase given(Map<Variable, Term> arguments) {
    return substituted(arguments, choices);
  }

  private GhostCase substituted(Map<Variable, Term> arguments, List<Variable> chosen) {
    UnaryOperator<Term> put = term -> Terms.substitute(term, arguments);
    Map<Variable, Term> newUpdates = new LinkedHashMap<>(updates);
    newUpdates.replaceAll((variable, value) -> put.apply(value));
    return new GhostCase(
        chosen, put.apply(guard), newUpdates, added, put.apply(result), put.apply(unchanged));
  }
}
