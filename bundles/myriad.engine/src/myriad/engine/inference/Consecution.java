package myriad.engine.inference;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.symbolic.Interpretation;
import myriad.engine.symbolic.InterpretationFinder;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.SolverContext;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.solver.ModelBounds;
import myriad.smt.solver.Prover;

/**
 * Discharges verification conditions with the SMT solver, or finds counterexamples to induction.
 */
final class Consecution {
  /** A failed proof is routine here, so it must not take long. */
  private static final Prover.Effort EFFORT = new Prover.Quick(600_000);

  private static final Prover.Effort PATIENT = new Prover.Patient(Duration.ofSeconds(2), false);

  private static final int CELLS = 4;

  /** A state after a step, and the threads of the obligation in it. */
  record Successor(State state, List<Value.Tid> threads) {}

  /** An encoded verification condition: the conditions must imply the goal. */
  private record Query(SymbolicStep step, List<Expr> conditions, Expr goal) {}

  private final SolverContext smt;
  private final TransitionSystem system;
  private final List<Term> facts;
  private final Map<Integer, SymbolicStep> steps = new HashMap<>();
  private final Map<SymbolicStep, Map<FactInstance, Expr>> encoded = new IdentityHashMap<>();

  Consecution(SolverContext smt, TransitionSystem system) {
    this.smt = smt;
    this.system = system;
    facts = new ArrayList<>(system.wellFormed());
    facts.addAll(system.lasting());
  }

  /** The hypotheses in the unsat core, if they imply the obligation. */
  Optional<List<FactInstance>> prove(Obligation obligation, List<FactInstance> hypotheses) {
    return prove(obligation, hypotheses, EFFORT);
  }

  /** The same with more time, and with non-linear arithmetic. */
  Optional<List<FactInstance>> provePatiently(
      Obligation obligation, List<FactInstance> hypotheses) {
    return prove(obligation, hypotheses, PATIENT);
  }

  private Optional<List<FactInstance>> prove(
      Obligation obligation, List<FactInstance> hypotheses, Prover.Effort effort) {
    smt.z3().checkInterrupt();
    Query query = query(obligation.question());
    try (Prover prover = new Prover(smt.z3(), effort)) {
      query.conditions().forEach(prover::assume);
      for (int thread = 0; thread < Math.max(1, obligation.locations().size()); thread++) {
        SymbolicState its = query.step().before().bind(Variable.ME, thread(thread));
        facts.forEach(fact -> prover.assume(its.holds(fact)));
      }
      for (int label = 0; label < hypotheses.size(); label++) {
        prover.assume(before(query.step(), hypotheses.get(label)), label);
      }
      return prover.prove(query.goal()) instanceof Prover.Proved proved
          ? Optional.of(proved.labels().stream().mapToObj(hypotheses::get).toList())
          : Optional.empty();
    }
  }

  /** The post-state of a small counterexample to induction, if one is found. */
  Optional<Successor> refute(Obligation obligation, List<FactInstance> hypotheses) {
    if (obligation.question() instanceof Question.Passes) {
      return Optional.empty();
    }
    Query query = query(obligation.question());
    List<Expr> parts = new ArrayList<>(query.conditions());
    hypotheses.forEach(each -> parts.add(before(query.step(), each)));
    parts.add(smt.exprs().not(query.goal()));
    int count = obligation.locations().size();
    List<Variable> names =
        Roles.first(count).stream().map(it -> Variable.logical("thread." + it, Sort.TID)).toList();
    SymbolicState named = query.step().before();
    for (int index = 0; index < count; index++) {
      named = named.bind(names.get(index), thread(index));
    }
    InterpretationFinder.Witness witness = new InterpretationFinder.Witness(named, names);
    // A wrong model could only drop too many candidates, so it is checked by replay alone.
    return new InterpretationFinder(
            smt, system, query.step(), smt.exprs().and(parts), witness, it -> true)
        .ofSize(
            new ModelBounds(Math.max(count, smt.threads().least()), CELLS, CELLS + 3, CELLS + 1))
        .flatMap(interpretation -> successor(obligation.question(), interpretation, names));
  }

  private Optional<Successor> successor(
      Question question, Interpretation interpretation, List<Variable> names) {
    List<Value.Tid> threads =
        names.stream().map(it -> (Value.Tid) interpretation.witness().get(it)).toList();
    return replay(question, interpretation).map(after -> new Successor(after, threads));
  }

  private Optional<State> replay(Question question, Interpretation interpretation) {
    if (!(question instanceof Question.Keeps keeps)) {
      return Optional.of(interpretation.state())
          .filter(state -> Interpreter.isInitial(system, state));
    }
    Step step = system.steps().get(keeps.step());
    return Interpreter.run(
                interpretation.state(), step, interpretation.mover(), interpretation.choices())
            instanceof Outcome.Moved moved
        ? Optional.of(moved.after())
        : Optional.empty();
  }

  private Query query(Question question) {
    if (question instanceof Question.Passes passes) {
      SymbolicStep step = step(passes.step());
      List<Expr> conditions = step.conditions();
      return new Query(
          step, conditions.subList(0, passes.action()), conditions.get(passes.action()));
    }
    if (question instanceof Question.Keeps keeps) {
      return after(step(keeps.step()), keeps.goal());
    }
    return after(
        SymbolicStep.initial(system, smt.vocabulary()), ((Question.Starts) question).goal());
  }

  private Query after(SymbolicStep step, FactInstance goal) {
    SymbolicState after = cast(step.after(), goal.threads());
    List<Expr> conditions = new ArrayList<>(step.conditions());
    for (Variable variable : goal.body().data()) {
      if (variable.sort() == Sort.INT) {
        conditions.add(smt.exprs().isIndex(after.scalar(new Term.Named(variable))));
      }
    }
    return new Query(step, conditions, after.holds(goal.body().formula()));
  }

  private SymbolicStep step(int index) {
    return steps.computeIfAbsent(
        index, key -> SymbolicStep.of(system, system.steps().get(key), smt.vocabulary()));
  }

  private Expr before(SymbolicStep step, FactInstance hypothesis) {
    return encoded
        .computeIfAbsent(step, key -> new HashMap<>())
        .computeIfAbsent(hypothesis, key -> encode(cast(step.before(), key.threads()), key.body()));
  }

  /** A body holds for all values of its data variables, and so for those of the goal. */
  private Expr encode(SymbolicState state, Body body) {
    List<Variable> universal = body.data().stream().filter(SymbolicState::canQuantify).toList();
    return smt.exprs()
        .and(state.holds(body.formula()), state.holdsForAll(body.formula(), universal));
  }

  private SymbolicState cast(SymbolicState state, List<Integer> threads) {
    SymbolicState bound = state;
    for (int role = 0; role < threads.size(); role++) {
      bound = bound.bind(Roles.ALL.get(role), thread(threads.get(role)));
    }
    return bound;
  }

  private Expr thread(int index) {
    return smt.vocabulary().thread(SymbolicStep.MOVER + index);
  }
}
