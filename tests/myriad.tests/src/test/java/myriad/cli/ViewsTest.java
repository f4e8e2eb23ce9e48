package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import myriad.build.Checkout;
import myriad.diagram.Sheet;
import myriad.diagram.state.Storyboard;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Failure;
import myriad.engine.result.Verdict;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.lang.Run;
import myriad.lang.Tasks;
import myriad.lang.ide.explain.Explanation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewsTest {
  private static final String SEMAPHORE =
      """
      global
        int free := 2
        tlock guard
        int inner := 0
      assume guard.lockid = #
      procedure main()
      begin
        while true do
          atomic { await free > 0; free := free - 1; }
          :in1 guard := lock(guard, me);
          :in2 inner := inner + 1;
          :in3 assert inner = 1;
          :in4 inner := inner - 1;
          :in5 guard := unlock(guard);
          :in6 free := free + 1;
        endwhile
      end
      invariant two(i: tid, j: tid, k: tid):
        (@in1(i) /\\ @in1(j) /\\ @in1(k)) -> (i = j \\/ j = k \\/ i = k)
      """;

  @TempDir private Path folder;

  private Answer byViews(String text, Object... options) throws IOException {
    List<Object> words = new ArrayList<>(List.of("verify", write(text), "--method", "views"));
    words.addAll(List.of(options));
    return Myriad.run(words.toArray());
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("a.myr"), text);
  }

  private static Path protocol(String name) {
    return Checkout.EXAMPLES.resolve("protocols/" + name + ".myr");
  }

  @ParameterizedTest
  @CsvSource({
    "burns, mutex, 88",
    "dijkstra, mutex, 178",
    "german, coherence, 1252",
    "leader-election, oneLeader, 76",
    "moesi, singleWriter, 12",
    "mosi, singleWriter, 10",
    "percolate, nothingMissed, 36",
    "szymanski, mutex, 207",
    "szymanski-nonatomic, mutex, 474",
    "token-ring, mutex, 24",
    "tree-arbiter, mutex, 53"
  })
  void eachProtocolHasCutOffTwo(String name, String goal, int views) {
    JsonObject proof =
        Myriad.run("verify", protocol(name), "--method", "views", "--json").exits(0).property(goal);
    assertEquals(2, proof.get("cutOff").getAsInt());
    assertEquals(views, proof.get("views").getAsInt());
  }

  @Test
  void aProtocolThatViewsProveRaisesNoFalseAlarm() {
    List<Failure> alarms = new CopyOnWriteArrayList<>();
    Verifier.Listener listener =
        new Verifier.Listener() {
          @Override
          public void failed(Failure failure) {
            alarms.add(failure);
          }
        };
    try (Verifier verifier = new LocalVerifier()) {
      Task task = Tasks.run(protocol("token-ring")).task().orElseThrow();
      assertEquals(
          Verdict.PROVED,
          verifier.verify(task, Myriad.OPTIONS, listener, new Cancellation()).verdict());
    }
    assertEquals(List.of(), alarms);
  }

  @Test
  void anOrdinaryProgramWithSmallIntegersAndALockIsProvedUnchanged() throws IOException {
    assertEquals(
        Set.of("proved"), Set.copyOf(byViews(SEMAPHORE, "--json").exits(0).statuses().values()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "free := 2 | free := 3 | two is violated in a run of 6 steps by 3 threads",
        "inner = 1 | inner = 0 | the assertion is false",
        "in1 guard := lock(guard, me) | in1 skip | releases a lock that it does not hold"
      })
  void violationsAssertionsAndFaultsAreReplayed(String text, String replacement, String message)
      throws IOException {
    byViews(SEMAPHORE.replace(text, replacement)).exits(1).prints(message);
  }

  @Test
  void anInitialValueOutOfRangeIsAFault() throws IOException {
    byViews("type N = 0..2 global N a N b := a + 1 procedure main() begin skip; end")
        .exits(1)
        .prints("an initial value is undefined or outside its type");
  }

  @Test
  void aClaimThatSomeThreadExistsNeedsContexts() throws IOException {
    byViews(
            """
            threads run worker(true)
            procedure worker(chief: bool)
            begin
              rules
                hire { spawn worker(false); }
                quit { await ~chief; exit; }
                retire { await chief; spawn worker(true); exit; }
              endrules
            end
            invariant led: exists c: chief(c)
            """)
        .exits(0)
        .prints("views with contexts");
  }

  @Test
  void aProofForAFixedNumberSaysNothingOfMore() {
    Path ring = Checkout.EXAMPLES.resolve("broken/token-ring-timeout.myr");
    Myriad.run("verify", ring, "--method", "views", "--threads", 3)
        .exits(0)
        .prints("for 3 threads");
    Myriad.run("verify", ring, "--method", "views").exits(1).prints("by 4 threads");
  }

  @Test
  void namedThreadsAreExploredWhole() {
    Myriad.run("verify", Checkout.EXAMPLES.resolve("threads/peterson.myr"), "--method", "views")
        .exits(0)
        .prints(" states");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "global int n := 0 procedure main() begin while true do n := n + 1; endwhile end | `n` grows beyond",
        "global int n procedure main() begin assert n != 100; end | `n` is read while it can be any integer",
        "global int n := 0 procedure main() begin n := havocLevel(); end | `n` gets any integer",
        "global addr p := null procedure main() begin skip; end | `p` is of sort addr",
        "procedure main() begin skip; end invariant all(n: int): n != 100 | `n` stands for any int"
      })
  void unboundedDataIsAnErrorThatNamesTheVariable(String program, String message)
      throws IOException {
    byViews(program).exits(2).remarks(message);
  }

  @ParameterizedTest
  @CsvSource({"multiset, true, 12", "ring, counted(left(me)), 9", "tree, parent(me) = last, 6"})
  void anErrorThatNeedsManyThreadsIsFound(String topology, String turn, int threads)
      throws IOException {
    byViews(
            """
            topology %s
            type Count = 0..%d
            global Count n := 0 tid last := #
            procedure main() bool counted := false begin
              atomic { await n < %2$d /\\ (n = 0 \\/ %s); n := n + 1; counted := true; last := me; }
            end
            invariant few: n < %2$d
            """
                .formatted(topology, threads, turn))
        .exits(1)
        .prints("steps by " + threads + " threads");
  }

  @Test
  void aLongLineOfSpawnedThreadsIsFound() throws IOException {
    byViews(
            """
            type Age = 0..9
            threads run p(0)
            procedure p(age: Age) begin await age < 9; spawn p(age + 1); end
            invariant young(i: tid): age(i) < 9
            """)
        .exits(1)
        .prints("steps by 10 threads");
  }

  @ParameterizedTest
  @CsvSource({
    "bool seen := false bool old := no, 0",
    "bool seen := old bool old := no, 1",
    "bool seen := old bool old := false, 0"
  })
  void aNewThreadCanSeeWhatADeletedOneLeft(String locals, int exit) throws IOException {
    byViews(
            """
            global bool no := false
            procedure main() %s
            begin rules hire { spawn main(); } quit { old := true; exit; } endrules end
            invariant fresh(i: tid): ~seen(i)
            """
                .formatted(locals))
        .exits(exit);
  }

  @Test
  void aWideTypeCostsOnlyTheValuesThatOccur() throws IOException {
    byViews(
            """
            type Wide = -100000000..100000000
            global Wide x := 100000000
            procedure main() Wide y := 1 - x Wide old begin old := x; x := -x; end
            invariant far(i: tid): x != y(i)
            """)
        .exits(0);
  }

  @Test
  void aCounterOfThreadsIsUnknownWithTheSizeReached() throws IOException {
    byViews("global int n := 0 procedure main() begin n := n + 1; end invariant few: n < 40")
        .exits(3)
        .prints("`n` grows beyond")
        .prints("Views reached k = ");
  }

  @ParameterizedTest
  @CsvSource({
    "burns-one-look, node 2",
    "mosi-silent-owner, node 2",
    "token-ring-timeout, node 4",
    "tree-arbiter-reclaim, node 3",
    "net-forged-permits, rule"
  })
  void aViolationIsDrawnInItsTopology(String example, String element) {
    Run run = Tasks.run(Checkout.EXAMPLES.resolve("broken/" + example + ".myr"));
    Failure failure =
        Myriad.verify(run.task().orElseThrow(), Myriad.OPTIONS.only(Method.VIEWS))
            .results()
            .stream()
            .flatMap(result -> result.failures().stream())
            .findFirst()
            .orElseThrow();
    Explanation explanation = new Explanation(run, failure);
    Storyboard pictures = new Storyboard(explanation.pageOf(0).frames(), explanation.witness());
    for (int frame = 0; frame <= explanation.lastFrame(); frame++) {
      new Sheet(pictures.picture(frame)).assertLegible();
    }
    assertEquals(2, new Sheet(pictures.picture(explanation.lastFrame())).named(element).size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"protocols/producer-consumer.myr", "broken/net-forged-permits.myr"})
  void nothingAboutANetSpeaksOfAThread(String example) throws IOException {
    Path net = Checkout.EXAMPLES.resolve(example);
    Path report = folder.resolve("report.html");
    String said =
        Myriad.run("verify", net, "--report", report).out()
            + Myriad.run("verify", net, "--json").out()
            + Files.readString(report);
    assertTrue(said.contains("no-fault"));
    for (String phrase : List.of("thread 1", "1 thread", "\"thread\"", "\"threads\": 1")) {
      assertFalse(said.contains(phrase), phrase);
    }
  }
}
