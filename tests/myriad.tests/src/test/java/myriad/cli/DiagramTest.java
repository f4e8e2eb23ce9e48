package myriad.cli;

import static myriad.cli.Myriad.edited;
import static myriad.cli.Myriad.runWithoutSearch;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.build.Checkout;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.result.Report;
import myriad.engine.task.Diagram;
import myriad.engine.task.Task;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.Tasks;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.ide.proof.Row;
import myriad.lang.ide.proof.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramTest {
  private static final Path TICKET = Checkout.EXAMPLES.resolve("liveness/ticket.myr");
  private static final Path STARVES = Checkout.EXAMPLES.resolve("broken/spin-lock-starves.myr");

  /** One statement that thread k is claimed to get past. */
  private static final String GETS_PAST =
      """
      global int x := 1  addr p  tid other
      procedure main() int n  elem e begin :gate %s end
      property claim(k: tid): <> ~@gate(k)
      diagram d:
        Nodes: before { @gate(k) }, after { ~@gate(k) }
        Initial: before
        Edges: before -{k}-> after;
      """;

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"ticket", "lock-coupling"})
  void anExampleNeedsEachOfItsLabelsAndRanks(String name) throws IOException {
    Path example = Checkout.EXAMPLES.resolve("liveness/" + name + ".myr");
    String text = Files.readString(example);
    List<String> weakened = new ArrayList<>();
    Pattern labels = Pattern.compile("(?<=-)\\{.*?}(?=->)");
    for (MatchResult part : labels.matcher(text).results().toList()) {
      weakened.add(text.substring(0, part.start()) + text.substring(part.end()));
    }
    Task task = Tasks.run(example).task().orElseThrow();
    for (Diagram.Rank rank :
        task.temporal().get(0).diagram().orElseThrow().acceptances().get(0).ranks()) {
      int start = rank.span().offset();
      weakened.add(text.substring(0, start) + "0" + text.substring(start + rank.span().length()));
    }
    assertEquals(6, weakened.size());
    for (String source : weakened) {
      Answer answer = Myriad.runCached(folder.resolve("cache"), "verify", write(source), "--json");
      assertEquals(
          List.of("failed"),
          answer.statuses().values().stream().filter(it -> !it.equals("proved")).toList(),
          source);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "away --> asking;, away --> asking",
    "queueing -{leave(t)}-> queueing Bad;, queueing -{queued(t)}-> queueing"
  })
  void aMissingEdgeIsOffered(String edge, String offer) throws IOException {
    JsonObject flaw =
        verify(Files.readString(TICKET).replace(edge, "")).flaws("served").get("consecution");
    JsonObject remedy = flaw.getAsJsonArray("remedies").get(0).getAsJsonObject();
    assertEquals(edge.substring(0, edge.indexOf(' ')), flaw.get("node").getAsString());
    assertEquals(offer, remedy.get("text").getAsString());
  }

  @Test
  void anOfferedEdgeNeedsNoStatementNumber() throws IOException {
    runWithoutSearch("verify", edited(TICKET, "-{draw(k)}->", "-{leave(k)}->", folder))
        .prints("the edge `asking -{k}-> queueing` would");
  }

  @Test
  void aPropertyWithAHugeAutomatonIsUnknown() throws IOException {
    String formula =
        IntStream.range(0, 20)
            .mapToObj(n -> "(<> [] x = " + n + ")")
            .collect(Collectors.joining(" \\/ "));
    String program =
        "global int x := 0 procedure main() begin x := 1; end diagram d: Nodes: n Initial: n";
    Myriad.run("verify", write(program + " property claim: " + formula))
        .exits(3)
        .prints("too large");
  }

  @Test
  void meInADiagramIsAFixedThreadAndNotTheOneThatMoves() throws IOException {
    String source =
        GETS_PAST.formatted("skip;").replace("(k: tid)", "").replaceAll("\\bk\\b", "me");
    verify(source).exits(0);
    assertEquals(
        Set.of("satisfaction"), verify(source.replace("{me}", "")).flaws("claim").keySet());
  }

  @Test
  void aTaskAndItsFailuresCanBeSentToAnotherProcess() throws IOException {
    String source =
        Files.readString(TICKET).replace("Good;", "Bad;").replace("admitted --> away;", "");
    Task task = Tasks.run(write(source)).task().orElseThrow();
    Report report = Myriad.verify(task, Myriad.options(Duration.ZERO, ""));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(List.of(task, report));
    }
    String sent = bytes.toString(StandardCharsets.ISO_8859_1);
    assertTrue(sent.contains("Flaw$Consecution") && sent.contains("Flaw$RankChange"));
  }

  @Test
  void aRankThatDoesNotFallIsShownOnBothSides() throws IOException {
    Path file = edited(TICKET, "mine(k) - display;", "display - mine(k);", folder);
    runWithoutSearch("verify", file)
        .exits(1)
        .prints(
            "failed: `display := display + 1` by t does not lower the ranks along the Bad edge"
                + " `queueing -{leave(t)}-> queueing`")
        .prints("display - mine(k)  -1      0");
    assertFalse(runWithoutSearch("verify", file).out().contains("@ ="), "a location is no local");
    JsonObject flaw = runWithoutSearch("verify", file, "--json").flaws("served").get("acceptance");
    JsonObject rank = flaw.getAsJsonArray("ranks").get(0).getAsJsonObject();
    assertEquals(
        List.of(-1, 0), List.of(rank.get("before").getAsInt(), rank.get("after").getAsInt()));
  }

  @Test
  void aPathThatBreaksThePropertyIsShownAsALasso() throws IOException {
    Path file = edited(TICKET, "queueing] Bad;", "queueing];", folder);
    runWithoutSearch("verify", file)
        .exits(1)
        .prints("turns has a fair path that breaks the property: away, asking, (queueing) for ever")
        .prints("Again and again it takes:\n    [queueing -{queued(t)}-> queueing]\n");
  }

  @Test
  void aFailureIsMarkedAtItsStatementAndInTheDiagram() {
    Run run = Tasks.run(STARVES);
    Report report = Myriad.verify(run.task().orElseThrow(), Myriad.options(Duration.ZERO, ""));
    Proof proof =
        new Proof(
            new Request.Myr(STARVES, Request.Settings.DEFAULT),
            run,
            new ProofStage.Done(report, Duration.ZERO));
    assertEquals(
        List.of("lock(guard)", "trying"),
        proof.problems().stream().map(problem -> problem.span().text()).toList());
    assertTrue(proof.problems().stream().allMatch(problem -> problem.failure().isPresent()));
    List<Row> properties = Rows.of(proof).children();
    Row trying = properties.get(properties.size() - 1).children().get(1);
    assertEquals("trying", trying.label());
    assertTrue(trying.failure().flatMap(Failure::flaw).orElseThrow() instanceof Flaw.Fairness);
  }

  @Test
  void aStarvingThreadNeverMovesInTheLoopOfItsRun() {
    JsonObject failure = Myriad.runUntilFound("verify", STARVES, "--json").firstFailure("served");
    String starving =
        failure.getAsJsonObject("model").getAsJsonObject("witness").get("k").getAsString();
    JsonObject trace = failure.getAsJsonObject("trace");
    List<JsonElement> steps = trace.getAsJsonArray("steps").asList();
    List<String> movers =
        steps.subList(trace.get("loop").getAsInt(), steps.size()).stream()
            .map(step -> "thread " + step.getAsJsonObject().get("thread"))
            .toList();
    assertEquals(4, movers.size());
    assertFalse(movers.contains(starving));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          await x = 0;                         | <> x = 1         | 1 | no thread can move any more
          while true do x := 1 - x; endwhile   | <> [] x = 0      | 1 | repeats these steps for ever
          while true do x := x + 1; endwhile   | [] x < 3         | 1 | Whatever follows
          while true do x := x + 1; endwhile   | <> x > 4         | 3 | write a diagram
          x := x + 1;                          | x = 0 U x = 1    | 3 | write a diagram
          x := x + 2;                          | x = 0 U x = 1    | 1 | no thread can move any more
          """)
  void aPropertyWithoutADiagramIsSearched(String body, String formula, int exit, String words)
      throws IOException {
    String source = "global int x := 0 procedure main() begin %s end property claim: %s";
    Myriad.runUntilFound("verify", write(source.formatted(body, formula)))
        .exits(exit)
        .prints(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          e := havocListElem();                                  | proved
          p := malloc(e, null, #);                               | proved
          atomic { x := 5; n := x + 1; await n = 6; }            | proved
          atomic { x := 5; n := x + 1; await n = 7; }            | failed
          { x := 5; await x = 5; }                               | failed
          atomic { if x > 0 then await x > 0; endif }            | proved
          await exists j: j = other;                             | proved
          await forall k: k = me;                                | failed
          rendezvous j { n(j) := 1; }                            | proved
          rendezvous j != me { n(j) := 1; }                      | failed
          atomic { n := havocLevel(); await n < 0; }             | unknown
          atomic { n(other) := 0; await n = 1; }                 | unknown
          assert x = 2;                                          | blocked
          x := 1 / (x - 1);                                      | blocked
          spawn main();                                          | unknown
          """)
  void aThreadGetsPastAStatementOnlyIfThatCanRun(String statement, String status)
      throws IOException {
    assertEquals(status, verify(GETS_PAST.formatted(statement)).statuses().get("claim"));
  }

  @Test
  void aDiagramThatLeansOnAnUnprovedInvariantIsBlocked() throws IOException {
    String program = GETS_PAST.formatted("atomic { await x = 1; x := 1; }");
    assertEquals("failed", verify(program).statuses().get("claim"));
    assertEquals(
        "proved",
        verify(program + "invariant one: x = 1\ninvariant no: x = 2").statuses().get("claim"));
    JsonObject claim = verify(program + "invariant one: x = 1 /\\ p = null").property("claim");
    assertEquals("blocked", claim.get("status").getAsString());
    assertEquals("[\"one\"]", claim.get("uses").toString());
  }

  @Test
  void aResultForOneThreadIsNoFactForMany() throws IOException {
    String source =
        GETS_PAST.formatted("atomic { await x = 1; x := 0; }") + "invariant alone: @gate -> x = 1";
    assertEquals(List.of("proved", "failed"), statuses(verify(source), "alone", "claim"));
    assertEquals(
        List.of("proved", "proved"),
        statuses(
            runWithoutSearch("verify", write(source), "--json", "--threads", 1), "alone", "claim"));
  }

  @Test
  void withoutAnInitialStateAPropertyIsVacuous() throws IOException {
    assertEquals(
        "vacuous", verify(GETS_PAST.formatted("skip;") + "assume x = 2").statuses().get("claim"));
  }

  @Test
  void aNodeMayRestOnAnInvariantToImplyTheProperty() throws IOException {
    String source =
        """
        global int x := 0
        procedure main() begin x := x + 1; end
        property claim: [] (x = 0 \\/ <> x > 0)
        diagram d: Nodes: n Initial: n
        """;
    assertEquals(Set.of("satisfaction"), verify(source).flaws("claim").keySet());
    Answer answer = verify(source + "invariant natural: x >= 0").exits(0);
    assertEquals("[\"natural\"]", answer.property("claim").get("uses").toString());
  }

  @Test
  void namedThreadsCallsAndTwoAcceptanceConditionsGoTogether() throws IOException {
    String source =
        """
        global int rounds  int steps := 0
        thread worker runs work()
        thread idler runs idle()
        procedure work() begin
          :outer[ while rounds > 0 do
            :refill { rounds := rounds - 1; steps := havocLevel(); }
            :inner[ while steps > 0 do :count steps := steps - 1; endwhile :inner]
          endwhile :outer]
          :done
          call rest();
        end
        procedure idle() begin call rest(); end
        procedure rest() begin skip; end
        property claim: <> @done(worker)
        diagram d:
          Nodes: test { @1(worker) }, fill { @refill(worker) /\\ rounds > 0 },
                 check { @3(worker) }, drain { @count(worker) /\\ steps > 0 },
                 over { @done(worker) }, gone { ~@outer(worker) }
          Initial: test
          Edges: test -{worker}-> fill; test -{worker}-> over;
                 fill -{refill(worker)}-> check Bad(big) Good(small);
                 check -{inner(worker)}-> drain; check -{inner(worker)}-> test;
                 drain -{count(worker)}-> check Bad(small);
                 over --> gone;
          Acceptance: << big: [rounds] >> << small: [steps] >>
        """;
    verify(source).exits(0);
    assertEquals(
        Set.of("satisfaction"), verify(source.replace(" Bad(big)", "")).flaws("claim").keySet());
    assertEquals(
        Set.of("acceptance"), verify(source.replace(" Good(small)", "")).flaws("claim").keySet());
  }

  @Test
  void aVariableOfAFiniteTypeTakesOnlyItsValues() throws IOException {
    String source =
        """
        type Level = 1..2
        global int x := 0
        procedure main() begin skip; end
        property claim(level: Level): <> x < level
        diagram d: Nodes: n { x = 0 } Initial: n
        """;
    verify(source).exits(0);
  }

  @Test
  void aDiagramMayUseTheVariablesOfItsProperty() throws IOException {
    String source =
        """
        type Level = 1..2
        global int x := 0
        procedure main() begin x := x + 1; end
        property claim(n: int, level: Level): [] (x >= n -> [] x + level > n)
        diagram d:
          Nodes: below { x < n /\\ level > 0 }, above { x >= n }
          Initial: below, above
          Edges: below --> above;
        """;
    verify(source).exits(0);
    assertEquals("failed", verify(source.replace("1..2", "0..2")).statuses().get("claim"));
  }

  @ParameterizedTest
  @CsvSource({
    "-pvdconds, 'initiation,consecution', 3",
    "-pvdconds, acceptance, 1",
    "-pvdconds, liveness, 2",
    "-pvdnodes, 'away,asking', 3",
    "-pvdnodes, queueing, 1",
    "-focus, 0-3, 3"
  })
  void aPartialRunFindsOnlyWhatItLooksAt(String option, String value, int exit) throws IOException {
    Path file = edited(TICKET, "mine(k) - display;", "0;", folder);
    runWithoutSearch("verify", file, option, value).exits(exit);
  }

  @Test
  void aPartialRunProvesNoProperty() {
    runWithoutSearch("verify", TICKET, "-pvdnodes", "away,asking,queueing,admitted")
        .exits(3)
        .prints("the others were not checked");
  }

  @Test
  void afterAnEditOfOneEdgeOnlyItsConditionsAreSolved() throws IOException {
    Path cache = folder.resolve("cache");
    String source = Files.readString(TICKET);
    long cold = Myriad.runCached(cache, "verify", write(source), "--json").total("bySolver");
    assertEquals(0, Myriad.runCached(cache, "verify", write(source), "--json").total("bySolver"));
    Path edited = write(source.replace("-{draw(k)}->", "-{k}->"));
    long again = Myriad.runCached(cache, "verify", edited, "--json").exits(0).total("bySolver");
    assertTrue(0 < again && again < cold / 4, again + " of " + cold);
    Myriad.runCached(cache, "verify", write(source.replace("-{draw(k)}->", "-{leave(k)}->")))
        .exits(1);
  }

  @Test
  void anInvariantThatTheGraphDoesNotNameIsStillAFact() throws IOException {
    Path invariants = Files.createDirectory(folder.resolve("invs"));
    Files.writeString(invariants.resolve("goal.inv"), "vars: invariant [goal]: true");
    Files.writeString(invariants.resolve("open.inv"), "vars: invariant [open]: x = 1");
    Object[] command = {
      "verify",
      write("p.prg", "global int x := 1 procedure main() begin await x = 1; x := 1; return(); end"),
      "-d",
      invariants,
      "-g",
      write("p.graph", "=> goal"),
      "-pvd",
      write("p.pvd", "Diagram[d] Nodes: a {@1(k).}, b {~@1(k).} Initial: a Edges: a -{1(k)}-> b;"),
      "-ps",
      write("p.supp", "Tactics: Facts:"),
      "--property",
      "<> ~@1(k)",
      "--json"
    };
    assertEquals("proved", runWithoutSearch(command).statuses().get("property"));
    Files.writeString(invariants.resolve("open.inv"), "vars: invariant [open]: x = 1 /\\ x = 2");
    assertEquals("failed", runWithoutSearch(command).statuses().get("property"));
    write("p.supp", "Tactics: Facts: 1: F: open;");
    assertEquals("blocked", runWithoutSearch(command).statuses().get("property"));
    write("p.supp", "Tactics: Facts: 1: F: open;\n01: F: goal;");
    assertTrue(runWithoutSearch(command).exits(2).out().contains("for the same case"));
  }

  private static List<String> statuses(Answer answer, String... names) {
    return Stream.of(names).map(answer.statuses()::get).toList();
  }

  private Answer verify(String source) throws IOException {
    return runWithoutSearch("verify", write(source), "--json");
  }

  private Path write(String source) throws IOException {
    return write("main.myr", source);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
