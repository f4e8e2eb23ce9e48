package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TracesTest {
  /** Not inductive: it says nothing of the thread that is about to enter. */
  private static final String ALTERNATION =
      """
      global int turn := 0
      thread p0 runs peer(0)
      thread p1 runs peer(1)
      procedure peer(id: int)
      begin
        while true do
          assume turn = id;
          :crit turn := 1 - id;
        endwhile
      end
      invariant mutex: ~(@crit(p0) /\\ @crit(p1))
      """;

  /** True, but the reason is no linear fact. */
  private static final String SQUARES =
      """
      global int root := 0  int square := 0
      procedure main()
      begin
        while true do
          { square := square + 2 * root + 1; root := root + 1; }
          while root > 1000000 do
            { square := square - 2 * root + 1; root := root - 1; }
            assert square >= 0;
          endwhile
        endwhile
      end
      """;

  @TempDir private Path folder;

  private Answer verify(String program, Object... options) throws IOException {
    return Myriad.verify(program, folder, options);
  }

  private Answer alone(String program, Object... options) throws IOException {
    return verify(
        program, Stream.concat(Stream.of("--method", "traces"), Stream.of(options)).toArray());
  }

  static List<Path> safeExamples() throws IOException {
    return ExamplesTest.examples().stream().filter(each -> each.startsWith("threads")).toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("safeExamples")
  void aSafeExampleIsProved(Path example) {
    Myriad.run("verify", Checkout.EXAMPLES.resolve(example), "--method", "traces")
        .exits(0)
        .prints("from traces");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rwlock-unsafe", "qrcu-unsafe"})
  void anUnsafeExampleIsViolatedByARun(String name) {
    Myriad.run("verify", Checkout.EXAMPLES.resolve("broken/" + name + ".myr"), "--method", "traces")
        .exits(1)
        .prints("A real run starts like this");
  }

  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource(
      delimiter = '|',
      value = {
        "peterson       | leftYields := false;         | leftYields := true;",
        "dekker         | while leftWants do           | while false do",
        "lamport        | await ~leftBusy;             | skip;",
        "szymanski      | await leftStage < 2;         | skip;",
        "time-var-mutex | allocated := true;           | skip;",
        "rwlock         | ~writing /\\ readers = 0     | ~writing",
        "qrcu           | if sum > 1 then              | if sum > 2 then",
        "warehouse      | int largeOrder >= 0          | int largeOrder",
        "warehouse      | assume shipped < received;   | assume shipped <= received;"
      })
  void aPlantedBugIsFound(String example, String right, String wrong) throws IOException {
    Path original = Checkout.EXAMPLES.resolve("threads/" + example + ".myr");
    Myriad.run("verify", Myriad.edited(original, right, wrong, folder), "--method", "traces")
        .exits(1)
        .prints("violated");
  }

  @ParameterizedTest(name = "{index}")
  @ValueSource(
      strings = {
        """
        global int x := 0
        thread a runs up()  thread b runs look()
        procedure up() begin while true do x := x + 1; endwhile end
        procedure look() begin assert x != -1; end
        """,
        """
        global int x := 0
        thread a runs add()  thread b runs add()
        procedure add() int i := 0
        begin while i < 1000000 do x := x + 1; i := i + 1; endwhile :done end
        invariant sum: (@done(a) /\\ @done(b)) -> x = 2000000
        """,
        """
        global int x := 0  int y := 0  bool turn := false
        thread a runs ping()  thread b runs pong()
        procedure ping() begin while true do await ~turn; x := x + 2; turn := true; endwhile end
        procedure pong() begin
          while true do await turn; y := y + 1; assert y = 100000 -> x = 200000; turn := false; endwhile
        end
        """,
        """
        global int x := 0
        thread a runs add()  thread b runs add()
        procedure add() int k
        begin while true do k := havocLevel(); x := x + 2 * k; assert x % 2 = 0 /\\ x >= 0; endwhile end
        """
      })
  void aLoopWithoutBoundIsGeneralised(String program) throws IOException {
    alone(program, "--timeout", 30).exits(0);
  }

  @Test
  void aViolationHasTheValuesThatItNeeds() throws IOException {
    String program =
        "global int n procedure main() int k begin k := havocLevel(); assert n != 70 \\/ k != n + 3; end";
    alone(program, "--threads", 1).exits(1).prints("n = 70").prints("k = 73");
  }

  @Test
  void aFaultIsAViolation() throws IOException {
    String program =
        "global int n := 1 procedure main() int k begin n := n - 1; k := 6 / (n + 1); end";
    alone(program, "--threads", 1).exits(0);
    assertEquals("violated", alone(program, "--threads", 2, "--json").statuses().get("no-fault"));
  }

  @ParameterizedTest(name = "{0} with {1}")
  @CsvSource({
    "Small k := n,    n >= 0, violated",
    "Small k := n,    n = 3,  proved",
    "int k := 6 / n,  n >= 0, violated",
    "int k := 6 / n,  n >= 2, proved"
  })
  void anInitialValueMayBeAFault(String local, String assumption, String status)
      throws IOException {
    String program =
        """
        type Small = 0..3  global int n  assume %s
        procedure main() %s begin while true do n := -1; n := 0; endwhile end
        """;
    Answer answer = alone(program.formatted(assumption, local), "--threads", 2, "--json");
    assertEquals(status, answer.statuses().get("no-fault"));
  }

  @Test
  void aFalseAssertionEndsItsRun() throws IOException {
    String program =
        "global int x := 0 procedure main() begin assert x = 1; x := 2; end invariant small: x < 2";
    Answer answer = alone(program, "--threads", 1, "--json").exits(1);
    assertEquals("violated", answer.statuses().get("assert-1:42"));
    assertEquals("unknown", answer.statuses().get("small"));
  }

  @Test
  void anInvariantMayNameThreadsByVariables() throws IOException {
    String program =
        """
        global tid holder := #  int last := 0
        procedure main() int mine
        begin
          atomic { await holder = #; holder := me; }
          mine := last + 1;
          :writing last := mine;
          holder := #;
        end
        invariant ahead(k: int): (@writing(holder) /\\ last = k) -> mine(holder) = k + 1
        """;
    alone(program, "--threads", 3).exits(0);
    alone(program.replace("k + 1", "1"), "--threads", 3).exits(1);
  }

  @Test
  void itIsTriedByDefault() throws IOException {
    // With a turn that keeps growing, the search cannot come first.
    String endless =
        ALTERNATION.replace("turn = id", "turn % 2 = id").replace("1 - id", "turn + 1");
    verify(endless, "--method", "induction").exits(1);
    Answer answer =
        Myriad.runWithoutViewsOrInference(
                "verify", Files.writeString(folder.resolve("main.myr"), endless), "--json")
            .exits(0);
    assertEquals("traces", answer.property("mutex").get("method").getAsString());
  }

  @Test
  void aProofShowsItsPartitions() throws IOException {
    Path page = folder.resolve("report.html");
    alone(ALTERNATION, "-sm", "--report", page)
        .prints(
            "partition 1: interleavings that cannot break `~(@crit(p0) /\\ @crit(p1))` (line 11)")
        .prints("assume turn = id")
        .prints("{ false }");
    String report = Files.readString(page);
    assertTrue(report.contains("<svg") && report.contains("goal of line 11"), report);
  }

  @Test
  void theAutomatonOfAPartitionIsInTheJson() throws IOException {
    String program = "global int x := 0 procedure main() begin\nx := x + 2;\nassert x > 1; end";
    JsonElement expected =
        JsonParser.parseString(
            """
            {"sample": [{"facts": ["x >= 0"]}, {"thread": "t1", "line": 2, "facts": ["x >= 2"]}],
             "states": [{"fact": "x >= 2", "accepting": false}, {"fact": "x >= 0", "accepting": true}],
             "start": [0],
             "edges": [{"from": 0, "steps": [{"thread": "t1", "statement": 1, "line": 2}],
                        "to": [1], "extra": false},
                       {"from": 1, "steps": [{"thread": "t1", "statement": 1, "line": 2}],
                        "to": [1], "extra": true}]}
            """);
    JsonObject assertion = alone(program, "--threads", 1, "--json").property("assert-3:1");
    JsonObject partition = assertion.getAsJsonArray("partitions").get(0).getAsJsonObject();
    expected
        .getAsJsonObject()
        .asMap()
        .forEach((key, value) -> assertEquals(value, partition.get(key)));
  }

  @Test
  void aProofGraphIsCheckedAndNoProofInvented() throws IOException {
    Files.writeString(folder.resolve("a.graph"), "=> mutex");
    String guided = ALTERNATION + "include \"a.graph\"";
    assertEquals("failed", verify(guided, "--json").exits(1).statuses().get("mutex"));
    alone(guided).exits(0);
  }

  @Test
  void divergenceEndsAsUnknownAtTheBudget() throws IOException {
    alone(SQUARES, "--threads", 1, "--timeout", 1).exits(3).prints("out of time");
  }

  @Test
  void byDefaultDivergenceLeavesTheFailedInduction() throws IOException {
    Path file = Files.writeString(folder.resolve("main.myr"), SQUARES);
    Answer answer = Myriad.runWithoutSearch("verify", file, "--threads", 1, "--timeout", 6);
    answer.exits(1).prints("failed").prints("its share of the time");
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      value = {
        "p := p->next;                          | main.myr:3:1 | the heap",
        "await forall j < me: x(j) = 0;         | main.myr:3:1 | the order of threads",
        "broadcast j != me { x(j) := 1; }       | main.myr:3:1 | a broadcast",
        "x := x(t);                             | main.myr:3:1 | a local of an unknown thread"
      })
  void aConstructThatItDoesNotHandleIsNamed(String statement, String place, String construct)
      throws IOException {
    String program = "global addr p tid t\nprocedure main() int x begin\n" + statement + "\nend";
    alone(program, "--threads", 2).exits(2).remarks(place).remarks(construct);
  }

  @Test
  void theSetOfThreadsMustBeFixedAndSmall() throws IOException {
    alone(SQUARES).exits(2).remarks("--threads N");
    assertTrue(alone(SQUARES, "--threads", 33).exits(2).err().contains("more than 32 threads"));
  }
}
