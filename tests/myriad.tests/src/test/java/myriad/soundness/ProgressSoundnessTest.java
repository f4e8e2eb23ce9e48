package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.ProcedureRange;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import myriad.logic.State;
import myriad.logic.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * On random programs, the claims that need no diagram agree with all runs of one to three threads.
 */
class ProgressSoundnessTest {
  private static final int PROGRAMS = Integer.getInteger("myriad.programs", 8);
  private static final List<String> STATEMENTS =
      List.of(
          "skip;",
          "x := false;",
          "x := ~x;",
          "owner := me;",
          "await ~x;",
          "while x do endwhile",
          "while x do x := false; endwhile",
          "while owner != me do owner := me; endwhile",
          "while ~cas(x, false, true) do endwhile x := false;",
          "while ~cas(owner, #, me) do owner := #; endwhile",
          "owner := me; while owner != me do endwhile",
          "x := true; while owner != me do if x then break; endif endwhile",
          "atomic { await owner = #; owner := me; } owner := #;",
          "if x then return; endif",
          "up := true; await foreach j < me: ~up(j); up := false;",
          "up := true; await foreach j != me: ~up(j); up := false;",
          "up := true; await forall j > me: ~up(j);",
          "while exists j != me: up(j) do endwhile",
          "if forsome j: up(j) then x := true; endif",
          "n := 0; while n < 2 do n := n + 1; endwhile",
          "n := 0; while n < 2 do if ~x then n := n + 1; endif endwhile");

  private final LocalVerifier verifier = new LocalVerifier();
  private final Map<Status, Integer> seen = new TreeMap<>();
  @TempDir private Path folder;

  @AfterEach
  void close() {
    verifier.close();
  }

  @Test
  void whatIsRefutedIsViolatedAndNothingElseIs() throws IOException {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Dice dice = new Dice("progress", seed);
      String program =
          """
          type Few = 0..2
          global bool x := false tid owner := #
          procedure main() begin while true do %s call operation(); endwhile end
          procedure operation() bool up := false Few n := 0 begin %s end
          """
              .formatted(
                  dice.pick(
                      List.of("", "", "x := true;", "while x do x := false; x := true; endwhile")),
                  String.join(" ", dice.several(1, 2, () -> dice.pick(STATEMENTS))));
      check(program + "progress deadlock-free\n");
      check(program + "progress lock-free\nprogress wait-free\nprogress starvation-free\n");
    }
    assertTrue(seen.getOrDefault(Status.PROVED, 0) >= PROGRAMS, seen::toString);
    assertTrue(seen.getOrDefault(Status.VIOLATED, 0) >= PROGRAMS / 2, seen::toString);
  }

  private void check(String source) throws IOException {
    Task task = Tasks.of(source, folder);
    Duration patience = Duration.ofMinutes(2);
    Report report =
        verifier.verify(
            task,
            new Options(2, patience, Duration.ofSeconds(5)),
            Verifier.Listener.NONE,
            new Cancellation());
    for (Result result : report.results()) {
      String name = result.property().name();
      if (name.endsWith("-free")) {
        boolean isRefuted =
            IntStream.rangeClosed(1, 3)
                .anyMatch(
                    threads -> {
                      FiniteRuns runs = new FiniteRuns(task.system(), threads);
                      Map<State, List<FiniteRuns.Move>> graph = runs.reachable();
                      return IntStream.rangeClosed(1, threads)
                          .anyMatch(it -> refutes(runs, graph, name, it));
                    });
        assertEquals(
            isRefuted,
            result.status() == Status.VIOLATED,
            name + " is " + result.status() + " in\n" + source);
        seen.merge(result.status(), 1, Integer::sum);
      }
    }
  }

  private static boolean refutes(
      FiniteRuns runs, Map<State, List<FiniteRuns.Move>> graph, String claim, int victim) {
    ProcedureRange operation =
        runs.system().procedures().stream()
            .filter(it -> !it.calls().isEmpty())
            .findAny()
            .orElseThrow();
    BiPredicate<State, Integer> inCall =
        (state, thread) -> operation.covers(state.location(new Value.Tid(thread)));
    if (claim.equals("deadlock-free")) {
      return graph.values().stream().anyMatch(List::isEmpty);
    } else if (claim.equals("starvation-free")) {
      return runs.breaks(
          graph, state -> inCall.test(state, victim), state -> !inCall.test(state, victim));
    }
    BiPredicate<State, FiniteRuns.Move> returns =
        (state, move) ->
            inCall.test(state, move.thread()) && !inCall.test(move.after(), move.thread());
    Set<State> inside =
        graph.keySet().stream().filter(it -> inCall.test(it, victim)).collect(Collectors.toSet());
    return inside.stream()
            .anyMatch(it -> graph.get(it).stream().noneMatch(move -> move.thread() == victim))
        || movesForEver(
            victim,
            inside,
            graph,
            claim.equals("lock-free") ? returns.negate() : (state, move) -> true);
  }

  /** Whether a run can stay within some states and moves, while a thread moves again and again. */
  private static boolean movesForEver(
      int thread,
      Set<State> states,
      Map<State, List<FiniteRuns.Move>> graph,
      BiPredicate<State, FiniteRuns.Move> isAllowed) {
    Set<State> within = new HashSet<>(states);
    Set<State> moving = new HashSet<>();
    do {
      moving.clear();
      for (int size = -1; size != moving.size(); ) {
        size = moving.size();
        within.stream()
            .filter(
                state ->
                    graph.get(state).stream()
                        .anyMatch(
                            move ->
                                isAllowed.test(state, move)
                                    && (move.thread() == thread ? within : moving)
                                        .contains(move.after())))
            .forEach(moving::add);
      }
    } while (within.retainAll(moving));
    return !within.isEmpty();
  }
}
