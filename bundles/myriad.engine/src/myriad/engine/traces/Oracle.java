package myriad.engine.traces;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.traces.check.ThreadSet;
import myriad.engine.traces.formula.LinearCube;
import myriad.engine.traces.formula.Literal;
import myriad.engine.traces.formula.Literals;
import myriad.engine.work.SolverContext;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.solver.Prover;

/** Satisfiability and implication checks on cubes, with the solver's answers cached. */
final class Oracle implements AutoCloseable {
  private final SolverContext smt;
  private final ThreadSet threadSet;
  private final Literals literals;
  private final SymbolicState anyState;
  private final Prover prover;
  private final Map<Expr, Boolean> answers = new HashMap<>();
  private final Map<Literal, Expr> encodings = new HashMap<>();

  Oracle(SolverContext smt, ThreadSet threadSet) {
    this.smt = smt;
    this.threadSet = threadSet;
    this.literals = new Literals(threadSet.terms());
    this.anyState = threadSet.anyState(smt.vocabulary());
    this.prover = new Prover(smt.z3(), new Prover.Quick());
  }

  ThreadSet threadSet() {
    return threadSet;
  }

  Literals literals() {
    return literals;
  }

  SymbolicState anyState() {
    return anyState;
  }

  Exprs exprs() {
    return smt.exprs();
  }

  /** Throws if the budget is spent. */
  void checkInterrupt() {
    smt.z3().checkInterrupt();
  }

  Expr holds(LinearCube cube, SymbolicState state) {
    List<Expr> parts = new ArrayList<>();
    cube.literals().forEach(literal -> parts.add(state.holds(literals.term(literal))));
    return exprs().and(parts);
  }

  boolean refutes(Expr formula) {
    checkInterrupt();
    return !formula.isTrue()
        && answers.computeIfAbsent(
            formula, key -> prover.prove(key, exprs().truth(false)) instanceof Prover.Proved);
  }

  /** The same, given an assumption that is known to be satisfiable. */
  boolean refutesGiven(Expr assumption, Expr formula) {
    return !formula.isTrue() && refutes(exprs().and(assumption, formula));
  }

  boolean isValid(Expr formula) {
    return refutes(exprs().not(formula));
  }

  /** Whether no state is in a cube. */
  boolean isEmpty(LinearCube cube) {
    return cube.parts().stream().anyMatch(part -> !part.isPlain() && refutes(encode(part)));
  }

  /** Whether one cube, which is not empty, implies another. */
  boolean implies(LinearCube cube, LinearCube other) {
    for (Literal literal : other.literals()) {
      if (!cube.implies(literal) && !cube.mayImply(literal)) {
        return false;
      }
    }
    for (Literal literal : other.literals()) {
      if (!cube.implies(literal)
          && !refutes(exprs().and(encode(cube.around(literal)), exprs().not(encode(literal))))) {
        return false;
      }
    }
    return true;
  }

  private Expr encode(LinearCube cube) {
    return exprs().and(cube.literals().stream().map(this::encode).toList());
  }

  private Expr encode(Literal literal) {
    return encodings.computeIfAbsent(literal, key -> anyState.holds(literals.term(key)));
  }

  @Override
  public void close() {
    prover.close();
  }
}
