package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Validates a counterexample to a temporal property, independently of the search and the automaton.
 */
record Violation(TransitionSystem system, Task.Temporal property, Map<Variable, Value> witness) {
  /**
   * Checks that the run replays, violates the property and, if it is a lasso, is fair or shows no
   * progress.
   */
  Failure confirm(Trace run, Enabledness enabledness) {
    List<State> states = replay(run);
    int length = run.moves().size();
    int stem = run.loop().orElse(length);
    Lasso<State> lasso =
        new Lasso<>(states.subList(0, stem), states.subList(stem, Math.max(length, stem + 1)));

    require(
        !lasso.satisfies(
            property.formula(), (state, atom) -> new Evaluator(state, witness).holds(atom)));
    if (run.loop().isPresent()) {
      List<Trace.Move> cycle = run.moves().subList(stem, length);
      require(
          property.runs() instanceof Runs.Busy busy
              ? isBusy(lasso.cycle(), cycle, busy)
              : isFair(lasso.cycle(), cycle, enabledness));
    }
    Span span = property.formulaSpan();
    return new Failure(0, span, span, message(run), true, run, witness);
  }

  private boolean isBusy(List<State> states, List<Trace.Move> cycle, Runs.Busy runs) {
    BiPredicate<State, Value.Tid> inCall =
        (state, thread) -> new Evaluator(state, Map.of(runs.thread(), thread)).holds(runs.inCall());
    return cycle.stream().anyMatch(move -> move.thread().equals(witness.get(runs.thread())))
        && (runs.isWaitFree()
            || IntStream.range(0, cycle.size())
                .noneMatch(
                    it ->
                        inCall.test(states.get(it), cycle.get(it).thread())
                            && !inCall.test(cycle.get(it).after(), cycle.get(it).thread())));
  }

  private boolean isFair(List<State> states, List<Trace.Move> cycle, Enabledness enabledness) {
    for (int index = 1; index <= states.get(0).universe().threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      List<Integer> ready =
          states.stream()
              .filter(
                  it ->
                      new Evaluator(it, Map.of(Variable.ME, thread))
                          .holds(enabledness.at(it.location(thread))))
              .map(it -> it.location(thread))
              .toList();
      List<Integer> taken =
          cycle.stream()
              .filter(it -> it.thread().equals(thread))
              .map(it -> it.step().statement())
              .toList();
      if (taken.isEmpty() && ready.size() == states.size()
          || !ready.stream().filter(property.strong()::contains).allMatch(taken::contains)) {
        return false;
      }
    }
    return true;
  }

  private List<State> replay(Trace run) {
    require(Interpreter.isInitial(system, run.start()));
    List<State> states = new ArrayList<>(List.of(run.start()));
    for (Trace.Move move : run.moves()) {
      State before = states.get(states.size() - 1);
      Outcome outcome = Interpreter.run(before, move.step(), move.thread(), move.choices());
      require(outcome.equals(new Outcome.Moved(move.after())));
      states.add(move.after());
    }
    return states;
  }

  private String message(Trace run) {
    int threads = run.start().universe().threads();
    String by = " by " + Counts.of(threads, "thread");
    if (property.runs() instanceof Runs.Busy runs) {
      String how =
          run.loop().isEmpty()
              ? "a call has to wait"
              : runs.isWaitFree()
                  ? "one call goes on for ever"
                  : "calls go on for ever, and none returns";
      return property.name() + " is violated in a run" + by + " in which " + how;
    } else if (run.loop().isEmpty()) {
      return property.name() + " is violated however a run" + by + " goes on";
    }
    boolean stuck = run.loop().getAsInt() == run.moves().size();
    return property.name()
        + (stuck ? " is violated in a run" : " is violated in a fair run")
        + by
        + (stuck ? " that comes to a standstill" : " that repeats for ever");
  }

  private static void require(boolean agrees) {
    if (!agrees) {
      throw new IllegalStateException("a fair run that the search found does not replay");
    }
  }
}
