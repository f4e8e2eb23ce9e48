package myriad.engine.result;

import java.io.Serializable;
import java.util.List;
import myriad.engine.system.Clause;
import myriad.logic.State;

/** Whether some state satisfies an initial condition. */
public sealed interface Satisfiability extends Serializable {

  /** This state does, as the evaluator has confirmed. Many threads may be copies of one in it. */
  record Satisfiable(State model) implements Satisfiability {}

  /** None does. The clauses are an unsat core. */
  record Unsatisfiable(List<Clause> clauses) implements Satisfiability {}

  /** Neither could be shown. */
  record Unknown(String reason) implements Satisfiability {}
}
