package myriad.lang.ide.explain;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The runtime check that fails in a faulting step.
 *
 * @param condition in the program's own terms, without the compiler's temporaries
 * @param moment the state in which it is false, which may be in the middle of an atomic block
 * @param bindings the executing thread, and what it has chosen
 */
record FalseCheck(Term condition, State moment, Map<Variable, Value> bindings) {
  static Optional<FalseCheck> in(State before, Trace.Move move) {
    Step step = move.step();
    if (!(Interpreter.run(before, step, move.thread(), move.choices())
        instanceof Outcome.Faulted faulted)) {
      return Optional.empty();
    }
    Map<Variable, Term> temporaries = new HashMap<>();
    int done = 0;
    // By identity, since an equal check may come earlier in the step and pass there.
    for (; step.actions().get(done) != faulted.check(); done++) {
      if (step.actions().get(done) instanceof Action.Assign assign
          && assign.variable().kind() == Variable.Kind.LOGICAL) {
        temporaries.put(assign.variable(), Terms.substitute(assign.value(), temporaries));
      }
    }
    Step start =
        new Step(step.statement(), step.statement(), step.actions().subList(0, done), step.span());
    State moment =
        ((Outcome.Moved) Interpreter.run(before, start, move.thread(), move.choices())).after();
    Term condition = Terms.substitute(faulted.check().condition(), temporaries);
    Map<Variable, Value> bindings = new HashMap<>(move.choices());
    bindings.put(Variable.ME, move.thread());
    return Optional.of(new FalseCheck(condition, moment, bindings));
  }
}
