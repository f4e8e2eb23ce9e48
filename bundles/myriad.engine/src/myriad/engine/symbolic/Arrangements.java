package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import myriad.engine.system.Processes;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * The ways to arrange threads at the start: the shapes of a tree, the words of a pattern, and the
 * places of absent threads. No change of a single value leads from one to another.
 */
record Arrangements(Vocabulary vocabulary, TransitionSystem system, SymbolicStep initial) {
  private static final int MOST = 128;

  /**
   * The initial condition for so many threads. Unless they are all alike, they get the numbers that
   * a state gives them, which breaks the symmetry for the solver.
   */
  Expr start(int threads) {
    List<Expr> parts = new ArrayList<>(initial.conditions());
    for (int index = 1; index < threads && !system.threadSetup().isUniform(); index++) {
      parts.add(vocabulary.precedes(vocabulary.thread(index), vocabulary.thread(index + 1)));
    }
    List<ThreadSetup.Named> named = system.threadSetup().named();
    for (int index = 1; index <= named.size(); index++) {
      Expr name = initial.before().scalar(Terms.own(named.get(index - 1).variable()));
      parts.add(vocabulary.exprs().equal(name, vocabulary.thread(index)));
    }
    return vocabulary.exprs().and(parts);
  }

  /** One state for each arrangement that a formula from {@link #start} allows, up to a limit. */
  List<State> among(Expr start, Function<Expr, Optional<Interpretation>> finder) {
    Exprs exprs = vocabulary.exprs();
    List<State> found = new ArrayList<>();
    Expr rest = start;
    while (!shaping().isEmpty() && found.size() < MOST) {
      Optional<Interpretation> interpretation = finder.apply(rest);
      if (interpretation.isEmpty()) {
        break;
      }
      found.add(interpretation.get().state());
      rest = exprs.and(rest, exprs.not(isArrangedAs(interpretation.get().state())));
    }
    return found;
  }

  private List<Variable> shaping() {
    List<Variable> shaping = new ArrayList<>(system.locals());
    shaping.retainAll(List.of(Processes.PARENT, Processes.LETTER));
    if (system.threadSetup().dynamic()) {
      shaping.add(Variable.LOCATION);
    }
    return shaping;
  }

  private Expr isArrangedAs(State state) {
    List<Expr> equations = new ArrayList<>();
    for (int index = 1; index <= state.universe().threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      SymbolicState its = initial.before().bind(Variable.ME, vocabulary.thread(index));
      boolean absent = state.location(thread) == Processes.ABSENT;
      for (Variable local : absent ? List.of(Variable.LOCATION) : shaping()) {
        equations.add(
            vocabulary
                .exprs()
                .equal(its.scalar(Terms.own(local)), constant(state.local(local, thread))));
      }
    }
    return vocabulary.exprs().and(equations);
  }

  private Expr constant(Value value) {
    return value instanceof Value.Tid thread
        ? vocabulary.thread(thread.index())
        : vocabulary.exprs().number(((Value.Int) value).value().longValue());
  }
}
