package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.SearchBounds;
import myriad.engine.search.SearchThreads;
import myriad.engine.search.ViolationSearch;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.Topology;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.SolverContext;
import myriad.lang.Tasks;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On random programs, the search finds what a search with no reduction finds, in as few steps. */
class SearchReductionTest {
  private static final int PROGRAMS = Integer.getInteger("myriad.reductions", 40);

  @TempDir private Path folder;
  private int violated;

  @Test
  void onLikeThreadsThatShareAHeap() throws IOException {
    for (int seed = 0; seed < 2 * PROGRAMS; seed++) {
      int threads = seed % 4 == 0 ? 3 : 2;
      String text = HeapRaces.next(new Dice("races", seed), threads == 3 ? 3 : 6);
      Task task = Tasks.of(text, folder, OptionalInt.of(threads));
      compare(text, task, new FiniteStates(task.system(), threads).initial());
    }
    assertTrue(violated >= PROGRAMS / 4, violated + " violated");
  }

  @Test
  void onNamedThreadsWithLoopsAndCalls() throws IOException {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String text = FinitePrograms.next(new Dice("named", seed));
      Task task = Tasks.of(text, folder, OptionalInt.empty());
      try (SolverContext smt = SolverContext.open(Levels.of(task.terms()), task.threads())) {
        List<State> samples = InitialStates.samples(smt, task.system(), task.threads().least());
        compare(text, task, samples.subList(0, 1));
      }
    }
    assertTrue(violated >= PROGRAMS / 8, violated + " violated");
  }

  @ParameterizedTest
  @EnumSource
  void onProtocols(Topology topology) throws IOException {
    for (int seed = 0; seed < PROGRAMS / 4; seed++) {
      RandomProtocols random = new RandomProtocols(topology, new Dice("reduced", topology, seed));
      String text = random.program() + "invariant claim(i: tid, j: tid): " + random.claim();
      Task task = Tasks.of(text, folder, OptionalInt.of(3));
      compare(text, task, new FiniteStates(task.system(), 3).initial());
    }
    assertTrue(violated > 0);
  }

  @ParameterizedTest
  @EnumSource
  void provesAFiniteInstanceOnlyIfNoRunBreaksIt(Topology topology) throws IOException {
    Options search = new Options(1, Duration.ofSeconds(1), Duration.ZERO).only(Method.SEARCH);
    Set<Status> seen = EnumSet.noneOf(Status.class);
    for (int seed = 0; seed < PROGRAMS / 4; seed++) {
      RandomProtocols random = new RandomProtocols(topology, new Dice("finite", topology, seed));
      String text = random.program() + "invariant claim(i: tid, j: tid): " + random.claim();
      Task task = Tasks.of(text, folder, OptionalInt.of(3));
      FiniteInstance subject =
          new FiniteInstance(task.system(), task.invariants(), task.threads(), 3);
      Set<Property> broken =
          shortestViolations(
                  subject, new FiniteStates(task.system(), 3).initial(), Integer.MAX_VALUE)
              .keySet();
      try (Verifier verifier = new LocalVerifier()) {
        for (Result result :
            verifier.verify(task, search, Verifier.Listener.NONE, new Cancellation()).results()) {
          assertFalse(result.status() == Status.PROVED && broken.contains(result.property()), text);
          assertFalse(result.status() == Status.VIOLATED && broken.isEmpty(), text);
          seen.add(result.status());
        }
      }
    }
    assertTrue(seen.containsAll(List.of(Status.PROVED, Status.VIOLATED)), seen.toString());
  }

  /** The search may stop after its first hits, so it may leave out longer violations. */
  private void compare(String text, Task task, List<State> initial) {
    Map<Property, Integer> found = new HashMap<>();
    ViolationSearch.find(
            task,
            property -> true,
            count -> initial,
            new SearchThreads(Runnable::run, 1),
            new Cancellation(),
            () -> {},
            SearchBounds.BESIDE_OTHERS)
        .violations()
        .forEach((property, failure) -> found.put(property, failure.trace().moves().size()));
    int longest = found.values().stream().reduce(Math::max).orElse(Integer.MAX_VALUE);
    FiniteInstance subject =
        new FiniteInstance(
            task.system(), task.invariants(), task.threads(), task.threads().least());
    Map<Property, Integer> expected = shortestViolations(subject, initial, longest);
    expected.entrySet().removeIf(it -> it.getValue() >= longest && !found.containsKey(it.getKey()));
    assertEquals(expected, found, text);
    violated += found.isEmpty() ? 0 : 1;
  }

  private static Map<Property, Integer> shortestViolations(
      FiniteInstance subject, List<State> initial, int longest) {
    Map<Property, Integer> shortest = new HashMap<>();
    Set<State> seen = new HashSet<>(initial);
    List<State> level = initial;
    for (int length = 0; length <= longest && !level.isEmpty(); length++) {
      List<State> next = new ArrayList<>();
      for (State state : level) {
        for (FiniteInstance.Claim claim : subject.claims()) {
          if (claim.instances().falsifying(state).isPresent()) {
            shortest.merge(claim.property(), length, Math::min);
          }
        }
        for (Outcome outcome : outcomes(subject, state)) {
          if (outcome instanceof Outcome.Faulted faulted) {
            shortest.putIfAbsent(subject.propertyOf(faulted.check()).orElseThrow(), length + 1);
          } else if (outcome instanceof Outcome.Moved moved && seen.add(moved.after())) {
            next.add(moved.after());
          }
        }
      }
      level = next;
    }
    return shortest;
  }

  private static List<Outcome> outcomes(FiniteInstance subject, State state) {
    FiniteStates space = new FiniteStates(subject.system(), subject.threads());
    List<Outcome> outcomes = new ArrayList<>();
    for (int index = 1; index <= subject.threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      for (Step step : subject.stepsAt(state.location(thread))) {
        for (Map<Variable, Value> choices : space.choices(step)) {
          choices.putAll(allocations(step, state));
          outcomes.add(Interpreter.run(state, step, thread, choices));
        }
      }
    }
    return outcomes;
  }

  private static Map<Variable, Value> allocations(Step step, State state) {
    Map<Variable, Value> allocations = new HashMap<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Allocate allocate) {
        allocations.put(
            allocate.variable(), States.freshAddresses(state, allocate.variable().sort()).get(0));
      }
    }
    return allocations;
  }
}
