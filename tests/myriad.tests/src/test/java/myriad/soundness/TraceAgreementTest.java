package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Satisfiability;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Step;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.SolverContext;
import myriad.lang.Tasks;
import myriad.logic.Instances;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.smt.encoding.Levels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On finite programs, proofs from traces agree with a visit to every reachable state. */
class TraceAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("myriad.programs", 80);
  private static final int MOST_STATES = 4000;
  private static final Options ALONE =
      new Options(1, Duration.ofSeconds(60), Duration.ZERO).only(Method.TRACES);

  @Test
  void verdictsAgree(@TempDir Path folder) throws IOException {
    int proved = 0;
    int violated = 0;
    try (LocalVerifier verifier = new LocalVerifier()) {
      for (int seed = 0; seed < PROGRAMS; seed++) {
        String program = FinitePrograms.next(new Dice("traces", seed));
        Task task = Tasks.of(program, folder);
        Set<Property> broken = new HashSet<>();
        if (visitsAll(task, broken)) {
          Report report = verifier.verify(task, ALONE, Verifier.Listener.NONE, new Cancellation());
          compare(report, broken, program);
          proved += broken.isEmpty() ? 1 : 0;
          violated += broken.isEmpty() ? 0 : 1;
        }
      }
    }
    assertTrue(
        Math.min(proved, violated) >= PROGRAMS / 5, proved + " proved, " + violated + " violated");
  }

  private static void compare(Report report, Set<Property> broken, String program) {
    String context = program + report.results().stream().map(Result::reason).distinct().toList();
    assertEquals(broken.isEmpty() ? Verdict.PROVED : Verdict.NOT_PROVED, report.verdict(), context);
    for (Result result : report.results()) {
      if (result.status() != Status.UNKNOWN) {
        Status expected = broken.contains(result.property()) ? Status.VIOLATED : Status.PROVED;
        assertEquals(expected, result.status(), context);
      }
    }
  }

  /** Collects the properties that some run breaks, unless there are too many states. */
  private static boolean visitsAll(Task task, Set<Property> broken) {
    Set<State> seen = new HashSet<>(Set.of(initialState(task)));
    Deque<State> waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty() && seen.size() <= MOST_STATES) {
      State state = waiting.remove();
      for (Invariant invariant : task.invariants()) {
        if (invariant.clauses().stream()
            .anyMatch(clause -> Instances.falsifying(clause.formula(), state).isPresent())) {
          broken.add(Property.of(invariant));
        }
      }
      for (Outcome outcome : outcomes(task, state)) {
        if (outcome instanceof Outcome.Moved moved && seen.add(moved.after())) {
          waiting.add(moved.after());
        } else if (outcome instanceof Outcome.Faulted faulted) {
          broken.add(Property.of(faulted.check(), task.system().span(), task.threads()));
        }
      }
    }
    return waiting.isEmpty();
  }

  private static List<Outcome> outcomes(Task task, State state) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int thread = 1; thread <= task.threads().most(); thread++) {
      int location = state.location(new Value.Tid(thread));
      for (Step step : task.system().steps()) {
        if (step.statement() == location) {
          outcomes.add(Interpreter.run(state, step, new Value.Tid(thread), Map.of()));
        }
      }
    }
    return outcomes;
  }

  /** What has no initial value in these programs is written before it is read. */
  private static State initialState(Task task) {
    try (SolverContext smt = SolverContext.open(Levels.of(task.terms()), task.threads())) {
      return ((Satisfiability.Satisfiable) InitialStates.decide(smt, task.system())).model();
    }
  }
}
