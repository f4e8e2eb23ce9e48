package myriad.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.execution.States;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Computes again the initial values that depend on others, such as that of {@code int left := n}.
 */
final class DerivedValues {
  /** That a variable starts with a value, in the threads {@link Variable#ME} that pass a test. */
  private record Equation(Clause clause, Term premise, Variable variable, Term value) {}

  private final List<Equation> equations = new ArrayList<>();

  DerivedValues(TransitionSystem system) {
    for (Clause clause : system.initial()) {
      Term premise = Terms.TRUE;
      Term formula = Processes.ofMe(clause.formula());
      for (; Terms.is(formula, Op.IMPLIES); formula = formula.operands().get(1)) {
        premise = Terms.and(premise, formula.operands().get(0));
      }
      if (clause.defines()
          && Terms.is(formula, Op.EQUAL)
          && Rewriting.isVariable(formula.operands().get(0))) {
        equations.add(
            new Equation(
                clause,
                premise,
                Terms.variableOf(formula.operands().get(0)).orElseThrow(),
                formula.operands().get(1)));
      }
    }
  }

  /** What a clause of the initial condition reads, other than a variable that it gives a value. */
  Set<Variable> inputsOf(Clause clause) {
    return equationOf(clause)
        .map(it -> Terms.variables(Terms.and(it.premise(), Terms.apply(Op.DEFINED, it.value()))))
        .orElseGet(() -> Terms.variables(clause.formula()));
  }

  /** Whether a clause gives a variable a value that reads nothing. */
  boolean isConstant(Clause clause) {
    return equationOf(clause).filter(it -> Terms.variables(it.value()).isEmpty()).isPresent();
  }

  private Optional<Equation> equationOf(Clause clause) {
    return equations.stream().filter(it -> it.clause() == clause).findAny();
  }

  /**
   * Whether a variable is a reference with an initial value in every thread, such as a new record.
   */
  boolean isMade(Variable variable) {
    return equations.stream()
        .anyMatch(
            it ->
                it.variable().equals(variable)
                    && variable.sort().isReference()
                    && Terms.is(it.premise(), Op.TRUE));
  }

  /** Whether some equation gives a variable its value, and has no premise that is known to fail. */
  boolean gives(Variable variable, Predicate<Term> fails) {
    return equations.stream()
        .anyMatch(
            it ->
                it.variable().equals(variable)
                    && Terms.conjuncts(it.premise()).stream().noneMatch(fails));
  }

  /** No value depends on itself, so a round for each equation is enough. */
  State settled(State changed) {
    State state = changed;
    State before = null;
    for (int round = 0; round < equations.size() && !state.equals(before); round++) {
      before = state;
      for (Equation equation : equations) {
        int threads =
            equation.variable().kind() == Variable.Kind.LOCAL ? state.universe().threads() : 1;
        for (int thread = 1; thread <= threads; thread++) {
          state = solved(equation, new Value.Tid(thread), state);
        }
      }
    }
    return state;
  }

  private static State solved(Equation equation, Value.Tid thread, State state) {
    Evaluator evaluator = new Evaluator(state, Map.of(Variable.ME, thread));
    Variable variable = equation.variable();
    Value old =
        variable.kind() == Variable.Kind.LOCAL
            ? state.local(variable, thread)
            : state.globals().get(variable);
    return evaluator
        .value(equation.value())
        .filter(value -> !value.equals(old) && evaluator.holds(equation.premise()))
        .map(
            value ->
                variable.kind() == Variable.Kind.LOCAL
                    ? States.withLocal(state, variable, thread, value)
                    : States.withGlobal(state, variable, value))
        .orElse(state);
  }
}
