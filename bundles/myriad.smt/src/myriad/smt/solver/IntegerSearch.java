package myriad.smt.solver;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import myriad.smt.formula.Expr;

/** Solves quantifier-free integer constraints. Callers must not trust the solutions. */
public final class IntegerSearch implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMillis(500);

  private final Z3 z3;
  private final Solver solver;
  private final List<Expr> unknowns;

  /** Takes the constraints that every search shares. */
  public IntegerSearch(Z3 z3, List<Expr> unknowns, List<Expr> constraints) {
    this.z3 = z3;
    this.unknowns = List.copyOf(unknowns);
    solver = new Solver(z3);
    solver.timeout(PATIENCE);
    solver.configure();
    constraints.forEach(solver::add);
  }

  /** Values of the unknowns that meet one more constraint, if some are found soon. */
  public Optional<List<BigInteger>> find(Expr constraint) {
    z3.checkInterrupt();
    solver.push();
    try {
      solver.add(constraint);
      if (solver.check(List.of()) != Solver.Answer.SATISFIABLE) {
        return Optional.empty();
      }
      try (Valuation values = solver.valuation()) {
        return Optional.of(unknowns.stream().map(values::integer).toList());
      }
    } finally {
      solver.pop();
    }
  }

  @Override
  public void close() {
    solver.close();
  }
}
