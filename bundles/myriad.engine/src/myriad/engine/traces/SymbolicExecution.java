package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.TransitionSystem;
import myriad.engine.traces.formula.LinearCube;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;

/** The symbolic execution of an interleaving. A position is the number of letters before it. */
final class SymbolicExecution {
  private final Oracle oracle;
  private final Expr assumption;
  private final List<SymbolicState> states = new ArrayList<>();
  private final List<Expr> guards = new ArrayList<>();
  private final Expr bad;

  SymbolicExecution(TransitionSystem system, Interleaving trace, Origin origin, Oracle oracle) {
    this.oracle = oracle;
    this.assumption = origin.assumption();
    states.add(origin.state());
    for (Letter letter : trace.letters()) {
      SymbolicStep step = SymbolicStep.from(system, letter.step(), readyFor(letter));
      guards.add(oracle.exprs().and(step.conditions()));
      states.add(step.after());
    }
    ErrorCondition goal = trace.goal();
    bad = goal.failing().map(this::readyFor).orElse(states.get(trace.length())).holds(goal.bad());
  }

  /** What the letter at a position chooses for a variable. */
  static Variable choice(Variable variable, int position) {
    return Variable.logical(variable.name() + "." + position, variable.sort());
  }

  private SymbolicState readyFor(Letter letter) {
    int position = guards.size();
    SymbolicState state = states.get(position);
    for (Variable variable : letter.effect().choices()) {
      state = state.assign(new Term.Named(variable), new Term.Named(choice(variable, position)));
    }
    return state.bind(Variable.ME, state.vocabulary().thread(letter.thread()));
  }

  /** The path formula, conjoined with the error condition. */
  Expr violation() {
    return oracle.exprs().and(assumption, oracle.exprs().and(guards), bad);
  }

  /**
   * A minimal unsat core, as the positions of its guards. Empty unless the violation is shown to be
   * infeasible.
   *
   * @param late whether to prefer the last guard that is plainly false to the first
   */
  Optional<BitSet> core(boolean late) {
    BitSet core = new BitSet();
    if (bad.isFalse()) {
      return Optional.of(core);
    }
    Expr never = oracle.exprs().truth(false);
    int falseGuard = late ? guards.lastIndexOf(never) : guards.indexOf(never);
    if (falseGuard >= 0) {
      core.set(falseGuard);
      return Optional.of(core);
    }
    core.set(0, guards.size());
    if (!excludes(core, guards.size(), bad)) {
      return Optional.empty();
    }
    for (int position = 0; position < guards.size(); position++) {
      core.clear(position);
      core.set(position, !excludes(core, guards.size(), bad));
    }
    return Optional.of(core);
  }

  /** Whether the state at a position is outside a cube, given some of the guards before it. */
  boolean excludes(BitSet core, int position, LinearCube cube) {
    return excludes(core, position, oracle.holds(cube, states.get(position)));
  }

  private boolean excludes(BitSet core, int position, Expr formula) {
    List<Expr> parts = new ArrayList<>(List.of(formula));
    core.get(0, position).stream().forEach(guard -> parts.add(guards.get(guard)));
    return oracle.refutesGiven(assumption, oracle.exprs().and(parts));
  }
}
