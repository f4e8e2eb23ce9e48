package myriad.smt.solver;

/** The solver was told to stop. Nothing that it says from then on counts. */
public final class SolverInterruptedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  SolverInterruptedException() {
    super("the solver was interrupted");
  }
}
