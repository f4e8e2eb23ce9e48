package myriad.engine.traces;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.Replays;
import myriad.engine.search.Schedule.Attempt;
import myriad.engine.symbolic.Interpretation;
import myriad.engine.symbolic.InterpretationFinder;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.SolverContext;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.formula.Expr;

/** Concretises a feasible error trace: finds an initial state and choices, and replays them. */
record Witness(FiniteInstance subject, List<Letter> letters) {
  private static final List<Integer> SIZES = List.of(0, 1, 2, 4);

  /** The violations, as the interpreter replayed them. */
  static Optional<Map<Property, Failure>> find(
      SolverContext smt, FiniteInstance subject, Interleaving trace, Oracle oracle) {
    List<Letter> letters = new ArrayList<>(trace.letters());
    trace.goal().failing().ifPresent(letters::add);
    Witness witness = new Witness(subject, letters);
    SymbolicStep start = SymbolicStep.initial(subject.system(), smt.vocabulary());
    List<Expr> parts = new ArrayList<>(start.conditions());
    for (int thread : oracle.threadSet().threads()) {
      Expr name = start.before().scalar(oracle.threadSet().term(thread));
      parts.add(smt.exprs().equal(name, smt.vocabulary().thread(thread)));
    }
    parts.add(
        new SymbolicExecution(subject.system(), trace, Origin.anywhere(oracle), oracle)
            .violation());
    return new InterpretationFinder(
            smt,
            subject.system(),
            start,
            smt.exprs().and(parts),
            new InterpretationFinder.Witness(start.before(), witness.choices()),
            interpretation -> !witness.replay(interpretation).isEmpty())
        .roomy(SIZES, subject.threads())
        .map(witness::replay);
  }

  private List<Variable> choices() {
    List<Variable> choices = new ArrayList<>();
    for (int position = 0; position < letters.size(); position++) {
      for (Variable variable : letters.get(position).effect().choices()) {
        choices.add(SymbolicExecution.choice(variable, position));
      }
    }
    return choices;
  }

  private Map<Property, Failure> replay(Interpretation interpretation) {
    List<Attempt> attempts = new ArrayList<>();
    for (Letter letter : letters) {
      Map<Variable, Value> choices = new HashMap<>();
      for (Variable variable : letter.effect().choices()) {
        choices.put(
            variable,
            interpretation.witness().get(SymbolicExecution.choice(variable, attempts.size())));
      }
      attempts.add(new Attempt(new Value.Tid(letter.thread()), letter.step(), choices));
    }
    return Replays.violations(subject, interpretation.state(), attempts);
  }
}
