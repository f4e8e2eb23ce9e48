package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Clause;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Options;
import myriad.engine.task.Plan;
import myriad.engine.task.Task;
import myriad.lang.Frontend;
import myriad.lang.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is edited, neither the cache nor a plan proves what a fresh, free run does not. */
class EditedProofTest {
  private static final Frontend FRONTEND = new Frontend();
  private static final int EDITS = 60;
  private static final String NO_CACHE = "";
  private static final List<String> STATEMENTS =
      List.of("skip;", "await false;", "inside := 1;", "mine := 0;", "owner := #;", "call rest();");
  private static final String PROOF =
      """
      global
        tid owner := #
        int inside := 0
        int limit := 1
        addr last := null
      procedure main()
        int mine := 0
      begin
        while true do
          call rest();
          { await owner = #; owner := me; }
      :owns[
          mine := inside;
      :hasRead
          inside := mine + 1;
      :counted[
          last := malloc(lowestElem, last, #);
      :linked
          assert last != null;
          inside := inside - 1;
      :counted]
          owner := #;
      :owns]
          call rest();
        endwhile
      end
      procedure rest()
      begin
        skip;
      end
      invariant owned(i: tid):
        @owns(i) -> owner = i
      invariant counting(i: tid):
        owner = # -> inside = 0
        (owner = i /\\ ~@counted(i)) -> inside = 0
        @counted(i) -> inside = 1
        @hasRead(i) -> mine(i) = 0
      invariant bounded(i: tid):
        limit = 1
        @owns(i) -> inside <= limit
      invariant filled(i: tid):
        @linked(i) -> last != null
      """;

  @TempDir Path folder;

  @Test
  void cacheChangesNoStatus() {
    Task original = load(PROOF).orElseThrow();
    Dice dice = new Dice("cache");
    int broken = 0;
    for (int edit = 0; edit < EDITS; edit++) {
      assertEquals(Set.of(Status.PROVED), Set.copyOf(statuses(original, cache()).values()));
      String text = dice.until(() -> edited(dice), drawn -> load(drawn).isPresent());
      Task task = load(text).orElseThrow();
      Map<String, Status> fresh = statuses(task, NO_CACHE);
      assertEquals(fresh, statuses(task, cache()), text);
      assertEquals(fresh, statuses(task, cache()), text);
      broken += fresh.values().stream().allMatch(Status.PROVED::equals) ? 0 : 1;
    }
    assertTrue(5 <= broken && broken <= EDITS - 5, broken + " edits broke the proof");
  }

  @Test
  void planProvesNoMoreThanAFreeRunAndLeavesNothingFalseInTheCache() {
    Dice dice = new Dice("plan");
    for (int edit = 0; edit < EDITS / 3; edit++) {
      String text = dice.until(() -> edited(dice), drawn -> load(drawn).isPresent());
      Task free = load(text).orElseThrow();
      Map<String, Status> fresh = statuses(free, NO_CACHE);
      Task strict = withPlan(free, new Plan(true, someSupports(free, dice), true, Set.of()));
      Map<String, Status> freshlyStrict = statuses(strict, NO_CACHE);
      assertTrue(proved(fresh).containsAll(proved(freshlyStrict)), text);
      Set<Integer> skipped = Set.of(dice.between(0, free.system().statements().size()));
      Task partial = withPlan(free, new Plan(false, List.of(), false, skipped));
      assertEquals(Set.of(), proved(statuses(partial, cache())), text);
      assertEquals(fresh, statuses(free, cache()), text);
      assertEquals(freshlyStrict, statuses(strict, cache()), text);
    }
  }

  /** The proof with a statement inserted, a line dropped or moved, or a constant changed. */
  private static String edited(Dice dice) {
    List<String> lines = new ArrayList<>(PROOF.lines().toList());
    int line = dice.between(1, lines.size() - 1);
    switch (dice.between(1, 4)) {
      case 1 -> lines.add(line, dice.pick(STATEMENTS));
      case 2 -> lines.remove(line);
      case 3 -> Collections.swap(lines, line - 1, line);
      default -> {
        String numbered = dice.until(() -> dice.pick(lines), text -> text.matches(".*\\d.*"));
        String changed = numbered.replaceFirst("\\d", dice.oneIn(2) ? "2" : "-1");
        lines.set(lines.indexOf(numbered), changed);
      }
    }
    return String.join("\n", lines);
  }

  private static List<Plan.Support> someSupports(Task task, Dice dice) {
    Set<Integer> everywhere =
        IntStream.rangeClosed(1, task.system().statements().size())
            .boxed()
            .collect(Collectors.toSet());
    List<Plan.Support> supports = new ArrayList<>();
    for (Invariant goal : task.invariants()) {
      for (Invariant cited : task.invariants()) {
        for (Clause clause : cited.clauses()) {
          if (!dice.oneIn(4)) {
            supports.add(
                new Plan.Support(
                    goal.name(), cited.span(), Set.of(clause.span()), everywhere, everywhere));
          }
        }
      }
    }
    return supports;
  }

  private static Task withPlan(Task task, Plan plan) {
    return task.with(plan);
  }

  private static Set<String> proved(Map<String, Status> statuses) {
    return statuses.keySet().stream()
        .filter(name -> statuses.get(name) == Status.PROVED)
        .collect(Collectors.toSet());
  }

  /** Of all but the existence of an initial state, which no plan affects. */
  private static Map<String, Status> statuses(Task task, String cache) {
    Options options = new Options(1, Duration.ofMinutes(1), Duration.ZERO, cache, "");
    Map<String, Status> statuses = new TreeMap<>();
    try (Verifier verifier = new LocalVerifier()) {
      for (Result result :
          verifier.verify(task, options, Verifier.Listener.NONE, new Cancellation()).results()) {
        if (result.property().kind() != Property.Kind.INITIAL_STATE) {
          statuses.put(result.property().name(), result.status());
        }
      }
    }
    return statuses;
  }

  private String cache() {
    return folder.resolve("cache").toString();
  }

  private Optional<Task> load(String text) {
    try {
      Path file = Files.writeString(folder.resolve("proof.myr"), text);
      return FRONTEND.load(new Request.Myr(file, Request.Settings.DEFAULT)).get(0).task();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
