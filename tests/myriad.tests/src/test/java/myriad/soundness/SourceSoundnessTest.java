package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Fault;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Threads;
import myriad.engine.work.SolverContext;
import myriad.lang.Tasks;
import myriad.logic.Contents;
import myriad.logic.Domains;
import myriad.logic.RecordType;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import myriad.soundness.RandomSources.Kind;
import myriad.soundness.StatementAgreementTest.Case;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On random source text with records and collections, steps and proofs agree with runs. */
class SourceSoundnessTest {
  private static final int MOST_PROGRAMS = 5;
  private static final int RUNS = 24;
  private static final int CHANGES_TO_A_START = 12;
  private static final Levels LEVELS = Levels.ONLY_ZERO;
  private static final Variable FREED = RecordType.freed(OpenSorts.NODE);

  @TempDir private Path folder;
  private final Set<Kind> moved = EnumSet.noneOf(Kind.class);
  private final Set<Fault> faults = EnumSet.noneOf(Fault.class);
  private final List<String> outcomes = new ArrayList<>();
  private int reuses;

  @Test
  void everyKindOfStatement() throws IOException {
    for (int round = 0; round < Dice.SCALE; round++) {
      for (Kind kind : Kind.values()) {
        Dice dice = new Dice(kind, round);
        // A statement may be out of reach, or always fault.
        for (int i = 0; i == 0 || i < MOST_PROGRAMS && !moved.contains(kind); i++) {
          check(kind, new RandomSources(dice).program(kind), dice);
        }
      }
    }
    assertEquals(EnumSet.allOf(Kind.class), moved);
    assertTrue(reuses > 0, "no freed record was made again");
    assertTrue(faults.containsAll(List.of(Fault.USE_AFTER_FREE, Fault.DOUBLE_FREE)), "" + faults);
    for (String outcome : List.of("proved", "refuted")) {
      assertTrue(Collections.frequency(outcomes, outcome) >= moved.size(), outcomes.toString());
    }
  }

  private void check(Kind kind, String text, Dice dice) throws IOException {
    TransitionSystem system = Tasks.of(text, folder).system();
    try {
      check(kind, system, dice);
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError(e.getMessage() + " in\n" + text, e);
    }
  }

  private void check(Kind kind, TransitionSystem system, Dice dice) {
    Threads threads = dice.oneIn(3) ? Threads.exactly(2) : Threads.ANY;
    Map<Integer, State> starts = new HashMap<>();
    Walks walks =
        new Walks(
            system,
            threads,
            LEVELS,
            dice,
            RUNS,
            count ->
                varied(starts.computeIfAbsent(count, key -> start(system, key)), system, dice));
    for (Case seen : walks.cases()) {
      if (seen.step().span().line() == RandomSources.LINE && isSmall(seen.before())) {
        checkStep(kind, system, seen);
      }
    }
    List<Variable> variables =
        system.variables().stream()
            .filter(it -> !Domains.isControl(it) && !it.equals(Variable.HEAP))
            .toList();
    List<Term> claims = VerifierSoundnessTest.claims(system, walks, LEVELS, variables, dice);
    outcomes.addAll(VerifierSoundnessTest.checkClaims(system, threads, walks, claims));
  }

  private static State start(TransitionSystem system, int threads) {
    try (SolverContext smt = SolverContext.open(LEVELS, Threads.ANY)) {
      return InitialStates.withThreads(smt, system, threads).orElseThrow();
    }
  }

  /** The solver's states are plain wherever the program leaves them open. */
  private static State varied(State start, TransitionSystem system, Dice dice) {
    List<Variable> globals =
        system.globals().stream()
            .filter(it -> !it.equals(Variable.HEAP) && !RecordType.isPart(it))
            .toList();
    State state = start;
    for (int i = 0; i < CHANGES_TO_A_START; i++) {
      State near = RandomStates.neighbour(state, globals, LEVELS, dice);
      state = Interpreter.isInitial(system, near) ? near : state;
    }
    return state;
  }

  /** Whether the finite search has room for the state after one more step. */
  private static boolean isSmall(State state) {
    Set<Integer> sizes = new HashSet<>(List.of(state.universe().addresses() - 2));
    Contents.visit(
        state, value -> sizes.add(value instanceof Value.Sequence it ? it.items().size() : 0));
    return Collections.max(sizes) < RandomStates.INTEGERS;
  }

  private void checkStep(Kind kind, TransitionSystem system, Case seen) {
    Universe old = seen.before().universe();
    int addresses = old.addresses();
    for (Value choice : seen.choices().values()) {
      addresses = Math.max(addresses, choice instanceof Value.Addr it ? it.index() : 0);
    }
    Universe wide = new Universe(old.threads(), addresses, old.hashCodes(), old.errorData());
    State before = new State(wide, seen.before().globals(), seen.before().locals());
    StatementAgreementTest.check(
        system, Case.of(seen.step(), before, seen.choices()), new Descriptions(wide, LEVELS));
    if (seen.outcome() instanceof Outcome.Moved step) {
      moved.add(kind);
      reuses += freed(step.after()) < freed(before) ? 1 : 0;
    } else if (seen.outcome() instanceof Outcome.Faulted step) {
      faults.add(step.check().fault());
    }
  }

  private static int freed(State state) {
    return state.globals().get(FREED) instanceof Value.FiniteSet set ? set.members().size() : 0;
  }

  @Test
  void aMapIsInRangeAlsoAtRecordsThatAreYetToBeMade() throws IOException {
    TransitionSystem system =
        Tasks.of(new RandomSources(new Dice()).program(Kind.NEW), folder).system();
    Variable rank =
        system.globals().stream().filter(it -> it.name().equals("rank")).findAny().orElseThrow();
    State start = start(system, 1);
    Value next = States.freshAddresses(start, OpenSorts.NODE).get(0);
    Value ranks = ((Value.Table) start.globals().get(rank)).with(next, Value.Int.of(3));
    assertFalse(Interpreter.isInitial(system, States.withGlobal(start, rank, ranks)));
  }

  /** Random programs have no axioms, and always the same names. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        // There may be only one thread, although another claim speaks of two.
        """
        procedure main() begin skip; end
        axiom ordered(i: tid, j: tid): i < j \\/ j < i \\/ i = j
        invariant wrong: (count k: true) >= 2
        """,
        // A field's name does not make it the order of threads.
        """
        type thread = record { rank: int }
        global thread t := new thread(rank: 1)
        procedure main() begin t.rank := 2; end
        invariant wrong(i: tid, j: tid): i < j -> t.rank = 1
        """
      })
  void provesNoneOfTheseFalseClaims(String text) throws IOException {
    List<Status> statuses =
        VerifierSoundnessTest.verify(Tasks.of(text, folder)).stream()
            .filter(result -> result.property().name().equals("wrong"))
            .map(Result::status)
            .toList();
    assertNotEquals(Status.PROVED, statuses.get(0));
  }
}
