package myriad.search;

import static myriad.search.Searches.ALONE;
import static myriad.search.Searches.names;
import static myriad.search.Searches.only;
import static myriad.search.Searches.search;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import myriad.build.Checkout;
import myriad.engine.execution.Interpreter;
import myriad.engine.result.Failure;
import myriad.engine.search.SearchResult;
import myriad.engine.search.SearchThreads;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import myriad.logic.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search alone, without induction. No test stops it, so each also shows that it ends. */
class ViolationSearchTest {
  private static final String TEST_THEN_SET =
      """
      global
        bool busy := false
      procedure main()
      begin
        while true do
          await ~busy;
          busy := true;
      :crit
          busy := false;
        endwhile
      end
      invariant mutex(i: tid, j: tid):
        (@crit(i) /\\ @crit(j)) -> i = j
      """;
  private static final String COUNTER =
      """
      global
        int count := 0
      procedure main()
      begin
        count := count + 1;
      end
      """;

  @TempDir Path folder;

  @Test
  void startsAFreePointerAtACellToo() throws IOException {
    Task task = task("global addr p procedure main() begin assert p = null; end");
    assertEquals(1, only(search(task)).trace().moves().size());
  }

  @Test
  void goesNoFurtherThanAnUndefinedInitialValue() throws IOException {
    SearchResult result =
        search(
            task(
                """
                global int d int q := 1 / d int n := 0
                procedure main() begin if d = 0 then n := 1; endif end
                invariant zero: n = 0
                """));
    assertEquals(Set.of("no-fault"), names(result));
    assertEquals(List.of(), only(result).trace().moves());
  }

  @Test
  void givesUpOnNumbersThatExplode() throws IOException {
    Task task =
        task(
            """
            global int x := 2
            procedure main() begin while true do x := x * x; endwhile end
            invariant positive: x > 0
            """);
    SearchResult result = search(task);
    assertEquals(Map.of(), result.violations());
    assertTrue(result.extent().contains("1 thread to depth"), result.extent());
  }

  @Test
  void findsTheShortestRunWithTheFewestThreads() throws IOException {
    Task task = task(TEST_THEN_SET);
    Failure failure = only(search(task));
    assertEquals("mutex is violated in a run of 6 steps by 2 threads", failure.message());
    assertEquals(3, failure.statement());
    assertEquals(
        Set.of(new Value.Tid(1), new Value.Tid(2)), Set.copyOf(failure.witness().values()));
    assertTrue(failure.reachable());
    assertTrue(Interpreter.isInitial(task.system(), failure.trace().start()));
  }

  @Test
  void saysHowFarItWentWhenNothingIsViolated() throws IOException {
    SearchResult result = search(task(COUNTER + "invariant few: count <= 4"));
    assertEquals(Map.of(), result.violations());
    assertEquals(
        "From a few small initial states, the search tried 1 thread to the end (2 states),"
            + " 2 threads to the end (3 states), 3 threads to the end (4 states),"
            + " 4 threads to the end (5 states).",
        result.extent());
  }

  @Test
  void triesFourThreads() throws IOException {
    assertEquals(
        "few is violated in a run of 4 steps by 4 threads",
        message(COUNTER + "invariant few: count <= 3"));
  }

  @Test
  void triesExactlyAFixedNumberOfThreads() throws IOException {
    assertEquals(Map.of(), search(task(TEST_THEN_SET, OptionalInt.of(1))).violations());
    Task task = task(COUNTER + "invariant few: count <= 1", OptionalInt.of(5));
    assertEquals("few is violated in a run of 2 steps by 5 threads", only(search(task)).message());
  }

  @Test
  void endlessSpaceOfOneThreadDoesNotStarveTwo() throws IOException {
    String counting =
        TEST_THEN_SET
            .replace("global", "global int visits := 0")
            .replace("busy := true;", "{ busy := true; visits := visits + 1; }");
    SearchResult result = search(task(counting + "  visits >= 0"));
    assertEquals(6, only(result).trace().moves().size());
    assertFalse(result.extent().contains("1 thread to the end"), result.extent());
  }

  @Test
  void goesOnBrieflyAfterTheFirstViolation() throws IOException {
    String text =
        """
        global
          int x := 0
        procedure main()
        begin
          choice x := 1; _or_ x := 2; endchoice
          while true do x := x + 1; endwhile
        end
        invariant notOne: x != 1
        invariant notTwo: x != 2
        invariant belowTen: x < 10
        invariant belowAMillion: x < 1000000
        """;
    assertEquals(Set.of("notOne", "notTwo", "belowTen"), names(search(task(text))));
  }

  @Test
  void falseCandidateDoesNotEndTheSearch() throws IOException {
    Task task = task(COUNTER + "invariant zero: count = 0\ninvariant few: count <= 1");
    Invariant zero = task.invariants().get(0);
    Invariant candidate =
        new Invariant(
            zero.name(), zero.span(), zero.clauses(), Invariant.Role.CANDIDATE, zero.threads());
    List<Invariant> invariants = List.of(candidate, task.invariants().get(1));
    assertEquals(
        Set.of("zero", "few"),
        names(search(new Task(task.system(), invariants, List.of(), task.threads()))));
  }

  @Test
  void reportsAFaultWithItsStatementAndTheStateBeforeIt() throws IOException {
    String text =
        """
        global
          addr p := null
        procedure main()
        begin
          skip;
          p->next := p;
        end
        """;
    SearchResult result = search(task(text));
    Failure failure = only(result);
    assertEquals(Set.of("no-fault"), names(result));
    assertEquals(
        "in step 2 of a run by 1 thread, `p->next := p` writes through null", failure.message());
    assertEquals(2, failure.trace().end().location(new Value.Tid(1)));
  }

  @Test
  void variesWhatTheInitialConditionLeavesFree() throws IOException {
    String text =
        """
        global
          int x
          int y
        assume x > 0
        procedure main()
          bool eager
        begin
          assert ~(x = 17 /\\ y = x /\\ eager);
        end
        """;
    assertEquals("in step 1 of a run by 1 thread, the assertion is false", message(text));
  }

  @Test
  void variesTheHashCodes() throws IOException {
    String text = "procedure main() begin assert hashCode(lowestElem) = hashCode(highestElem); end";
    assertEquals("in step 1 of a run by 1 thread, the assertion is false", message(text));
  }

  @Test
  void reachesDepthsThatAreTooWideToSearchInFull() throws IOException {
    String text =
        """
        global
          int code := 0
          int rounds := 0
        procedure main()
          int digit
        begin
          while rounds < 40 do
            digit := havocLevel();
            { await digit < 42 /\\ code >= 0; code := 42 * code + digit; rounds := rounds + 1; }
          endwhile
        end
        invariant early: rounds < 40
        """;
    assertEquals(
        "early is violated in a run of 120 steps by 1 thread (a shorter run may exist)",
        only(search(task(text, OptionalInt.of(1)))).message());
  }

  @Test
  void cutsDetoursAndBystandersOutOfARandomRun() throws IOException {
    String text =
        """
        global
          int code := 0
        procedure main()
          int digit
          int rounds := 0
        begin
          while true do
            choice
              digit := havocLevel();
              { await digit < 42 /\\ code >= 0; code := 42 * code + digit; }
            _or_
              rounds := rounds + 1;
            endchoice
          endwhile
        end
        invariant early(i: tid): rounds(i) < 15
        """;
    assertEquals(
        "early is violated in a run of 45 steps by 1 thread (a shorter run may exist)",
        message(text));
  }

  @Test
  void variesWhatAnArrayHolds() throws IOException {
    String text = "global addrarr table procedure main() begin assert table[7] = null; end";
    assertEquals("in step 1 of a run by 1 thread, the assertion is false", message(text));
  }

  @Test
  void startsWithAHeldLockToo() throws IOException {
    String text = "global addr p assume p != null procedure main() begin assert p->lockid = #; end";
    assertEquals("in step 1 of a run by 1 thread, the assertion is false", message(text));
  }

  @Test
  void startsFromEveryRowOfFiveThreads() throws IOException {
    for (String last : List.of("0", "31")) {
      String text =
          """
          global int word := 0  int count := 0
          threads run (put(0) | put(1))*
          procedure put(bit: int) begin
            { await forall j < me: @done(j); word := 2 * word + bit; count := count + 1; }
          :done
            await false;
          end
          invariant other: count < 5 \\/ word != %s
          """;
      assertEquals(5, only(search(task(text.formatted(last)))).trace().moves().size());
    }
  }

  @Test
  void findsTheSameShortestRunOfThreeThreadsOnAnyNumberOfCores() {
    Task task = Tasks.of(Checkout.EXAMPLES.resolve("broken/treiber-stack-three-threads.myr"));
    Failure alone = only(search(task));
    assertEquals("noneFromTheDead is violated in a run of 44 steps by 3 threads", alone.message());
    SearchThreads crew = new SearchThreads(work -> new Thread(work).start(), 3);
    assertEquals(alone.trace(), only(search(task, crew, new Cancellation())).trace());
  }

  @Test
  void neverStartsOutsideTheInitialCondition() throws IOException {
    String text = "global int x assume x > 0 procedure main() begin assert x > 0; end";
    assertEquals(Map.of(), search(task(text)).violations());
  }

  @Test
  void reportsAClaimThatIsFalseAtTheStart() throws IOException {
    Failure failure = only(search(task(COUNTER + "invariant one: count = 1")));
    assertEquals("one is violated in an initial state with 1 thread", failure.message());
    assertEquals(0, failure.statement());
  }

  @Test
  void allocatesDistinctAddressesInOneStep() throws IOException {
    String text =
        """
        global
          addr p := null
          addr q := null
        procedure main()
        begin
          { p := malloc(lowestElem, null, #); q := malloc(lowestElem, null, #); }
          assert p = q;
        end
        """;
    assertEquals("in step 2 of a run by 1 thread, the assertion is false", message(text));
  }

  @Test
  void findsTheRaceInTheListWithoutHelpFromItsInvariants() {
    Task task = Tasks.of(Checkout.EXAMPLES.resolve("broken/lock-coupling-race.myr"));
    Failure failure = only(search(new Task(task.system(), List.of(), List.of(), task.threads())));
    assertEquals(2, failure.trace().start().universe().threads());
    assertTrue(failure.message().endsWith("the assertion is false"), failure.message());
  }

  @Test
  void doesNothingOnceItIsToldToStop() throws IOException {
    Cancellation stop = new Cancellation();
    stop.request();
    SearchResult result = search(task(TEST_THEN_SET), ALONE, stop);
    assertEquals(Map.of(), result.violations());
    assertFalse(result.extent().contains("to the end"), result.extent());
  }

  private String message(String text) throws IOException {
    return only(search(task(text))).message();
  }

  private Task task(String text) throws IOException {
    return task(text, OptionalInt.empty());
  }

  private Task task(String text, OptionalInt threads) throws IOException {
    return Tasks.of(text, folder, threads);
  }
}
