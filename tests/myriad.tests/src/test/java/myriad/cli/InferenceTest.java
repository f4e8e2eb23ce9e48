package myriad.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static myriad.build.Checkout.CORPUS;
import static myriad.build.Checkout.assumeCorpus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InferenceTest {
  private static final Path TICKET = Checkout.EXAMPLES.resolve("inferred/ticket.myr");
  private static final String DRAWN = "@queued(i) -> mine(i) < dispenser";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static Answer verify(List<Object> sources, Object... options) {
    return Myriad.run(
        Stream.of(Stream.of("verify"), sources.stream(), Stream.of(options))
            .flatMap(words -> words)
            .toArray());
  }

  /** Induction fails, inference proves and writes, and then induction proves. */
  private static Answer roundTrip(Object... words) {
    List<Object> sources = List.of(words);
    verify(sources, "--method", "induction").exits(1);
    Answer inferred = verify(sources, "--method", "infer", "--add-invariants").exits(0);
    Answer again = verify(sources, "--method", "induction", "--json").exits(0);
    for (JsonObject remark : again.objects("diagnostics")) {
      assertEquals("no run reaches this statement", remark.get("message").getAsString());
    }
    return inferred.remarks("Added what was inferred");
  }

  @Test
  void showsWhatFillsTheGapInAProof() throws IOException {
    Path weakened = Myriad.edited(Myriad.TICKET, DRAWN, "true", folder);
    Path page = folder.resolve("report.html");
    Answer answer = Myriad.run("verify", weakened, "--json", "--report", page).exits(0);
    JsonObject unique = answer.property("unique");
    assertEquals("infer", unique.get("method").getAsString());
    assertEquals(
        "invariant inferred(i: tid):\n  " + DRAWN + "\n",
        unique.getAsJsonObject("inferred").get("source").getAsString());
    assertEquals("induction", answer.property("no-fault").get("method").getAsString());
    assertTrue(Files.readString(page).contains("invariant inferred(i: tid):"));
  }

  @Test
  void fillsOneGapInTheProofOfAList() throws IOException {

    Myriad.run(
            "verify",
            Myriad.edited(
                Myriad.LIST,
                "invariant stands(curr, key);",
                "invariant curr.guard = me /\\ curr in chain(head, next);",
                folder),
            "--timeout",
            600)
        .exits(0)
        .prints("`pred := curr`:\n  invariant curr.key < key;");
  }

  @Test
  void fillsTheGapOfOneGoalBesideAnotherThatStaysOpen() {
    Answer answer = Myriad.run("verify", Myriad.sample("inference/nonlinear"), "--json");
    assertEquals("failed", answer.exits(1).statuses().get("noSquare"));
    assertEquals("proved", answer.statuses().get("ahead"));
  }

  @Test
  void inventsNothingBesideAGraphFileUnlessItIsAskedTo() throws IOException {
    Myriad.run("verify", write("hint.myr", Files.readString(TICKET) + "graph => mutex\n")).exits(0);
    write("a.graph", "=> mutex");
    Path file = write("graph.myr", Files.readString(TICKET) + "include \"a.graph\"\n");
    Myriad.run("verify", file, "--timeout", 2).exits(1);
    Myriad.run("verify", file, "--method", "infer").exits(0).prints("invariant inferred(");
  }

  @Test
  void addsToAFileAsItWasSavedAndChangesNothingElse() throws IOException {
    String before = "\uFEFF// Gödel\r\n" + Files.readString(TICKET).strip().replace("\n", "\r\n");
    Path file = write("a b.myr", before);
    roundTrip(file);
    String after = Files.readString(file);
    assertTrue(after.startsWith(before + "\r\n\r\ninvariant inferred("), after);
    assertFalse(after.replace("\r\n", "").contains("\n"));
    Myriad.run("verify", file, "--add-invariants").exits(0);
    assertEquals(after, Files.readString(file));
  }

  @Test
  void leavesAFileAloneThatIsNotUtf8() throws IOException {
    byte[] bytes = ("// Gödel\n" + Files.readString(TICKET)).getBytes(ISO_8859_1);
    Path file = Files.write(folder.resolve("latin.myr"), bytes);
    Myriad.run("verify", file, "--add-invariants").exits(2).remarks("it is not UTF-8");
    assertTrue(Arrays.equals(bytes, Files.readAllBytes(file)));
  }

  @Test
  void addsToTheFilesOfLeap() throws IOException {
    Path program =
        write(
            "box.prg",
            """
            global addr box
            assume box != null
            procedure main()
              bool mine := false
            begin
              box->lock;
              mine := true;
              if mine then
                :inside critical;
                box->unlock;
              endif
              return();
            end
            """);
    write(
        "invs/alone.inv",
        "// vars: none\nvars: tid a tid b int i invariant [alone]: (@inside(a). /\\ @inside(b).) -> a = b");
    Path graph = write("box.graph", "=> alone\n");
    roundTrip(program, "-d", folder.resolve("invs"), "-g", graph)
        .prints("rd(heap, box).lockid = i'");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "reflected, got(i) <= 59",
    "carried, 2 * ",
    "callers, calling(",
    "counting, count ",
    "squares, own(i) > 0",
    "names, j': tid)"
  })
  void findsAnInvariantThatCanBeWrittenDown(String sample, String part) throws IOException {
    Path file = Files.copy(Myriad.sample("inference/" + sample), folder.resolve("main.myr"));
    roundTrip(file).prints(part);
  }

  @Test
  void provesTheBakeryFromItsGoalAndNotWithoutItsTieBreak() throws IOException {
    String text = Files.readString(Checkout.EXAMPLES.resolve("locks/bakery.myr"));
    String goal =
        text.substring(0, text.indexOf("invariant later")).replaceAll(" +invariant .*;\n", "");
    // Houdini and the learner race, and each has its own words for how far a scan has got.
    roundTrip(write("bakery.myr", goal)).prints("scanned(");
    Path tied = write("tied.myr", goal.replace("me < j)", "me != j)"));
    Myriad.run("verify", tied, "--method", "infer").exits(1);
  }

  @Test
  void aSecondRunAsksTheSolverNothing() {
    Object[] words = {"verify", TICKET, "--method", "infer", "--json"};
    Answer first = Myriad.runCached(folder, words).exits(0);
    Answer second = Myriad.runCached(folder, words).exits(0);
    assertNotEquals(0, first.total("bySolver"));
    assertEquals(0, second.total("bySolver"));
    assertEquals(first.property("mutex").get("inferred"), second.property("mutex").get("inferred"));
  }

  @Test
  void aStoredInvariantDoesNotOutliveTheNamesOfAnEnumeration() throws IOException {
    String text = Files.readString(Myriad.sample("inference/names"));
    Object[] words = {"verify", write("main.myr", text), "--method", "infer"};
    Myriad.runCached(folder, words).exits(0).prints("= red");
    write("main.myr", text.replaceAll("\\bred\\b", "amber"));
    Myriad.runCached(folder, words).exits(0).prints("= amber");
  }

  @Test
  void aStoredInvariantDoesNotStandInTheWayOfOtherGoals() throws IOException {
    String text = Files.readString(TICKET);
    Path program =
        write("p.myr", text.substring(0, text.indexOf("invariant mutex")) + "include \"invs\"\n");
    write("invs/drawn.inv", "vars: tid i invariant [drawn]: display <= dispenser");
    write("invs/turn.inv", "vars: tid i invariant [turn]: @inside(i). -> main::mine(i) = display");
    String head = Files.readString(program);
    for (String goal : List.of("drawn", "turn")) {
      write("p.myr", head + "graph => " + goal);
      Myriad.runCached(folder, "verify", program, "--method", "infer")
          .exits(0)
          .prints("by inference");
    }
  }

  @Test
  void provesWhatItCanBesideAGoalThatIsNotLinear() {
    Answer answer =
        Myriad.run("verify", Myriad.sample("inference/nonlinear"), "--method", "infer", "--json");
    assertEquals("failed", answer.exits(1).statuses().get("noSquare"));
    assertEquals("proved", answer.statuses().get("ahead"));
  }

  @Test
  void provesNamedThreads() {
    Myriad.run("verify", Checkout.EXAMPLES.resolve("threads/peterson.myr"), "--method", "infer")
        .exits(0)
        .prints("by inference");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "ticketint, ticketint.prg, gral/ticketint_mutex.inv",
    "ticketset, ticketset.prg, ticketset_mutex.inv",
    "lockfree-stack, stack.prg, gral/preserve.inv",
    "list, list.prg, gral/preserve.inv"
  })
  void provesAGoalOfTheCorpusAlone(String name, String program, String goal) throws IOException {
    Path example = CORPUS.resolve("leap/safety").resolve(name);
    assumeCorpus();
    Files.write(folder.resolve("goal.inv"), Files.readAllBytes(example.resolve("invs/" + goal)));
    roundTrip(example.resolve("prgs").resolve(program), "-d", folder);
  }

  static Stream<String> methods() {
    return MethodOption.NAMES.stream();
  }

  /** A method may also decline a trap, and proofs from traces need a number of threads. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("methods")
  void noMethodProvesATrap(String method) {
    assumeCorpus();
    for (String trap :
        List.of(
            "racy-lock",
            "false-lemma",
            "empty-initial",
            "sequential-support",
            "failing-assert",
            "null-write",
            "lost-update")) {
      Path files = CORPUS.resolve("traps").resolve(trap);
      List<Object> sources = new ArrayList<>(List.of(files.resolve("program.prg")));
      if (Files.isDirectory(files.resolve("invs"))) {
        sources.addAll(List.of("-d", files.resolve("invs")));
      }
      if (method.equals("traces")) {
        sources.addAll(List.of("--threads", 2));
      }
      assertNotEquals(0, verify(sources, "--method", method, "--timeout", 5).exit(), trap);
    }
  }

  @Test
  void provesARegisterWhoseWritesLeaveTheIntegersOfASmallStructure() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("register.myr"),
            """
        object R int v := 0 operation set3(n: int) { v := n + 3; } operation get(): int { result := v; } endobject
        linearizable R
        global int x := 0
        procedure set3(n: int) begin x := n + 3; end
        procedure get(): int int y begin y := x; return y; end
        """);
    Myriad.run("verify", file, "--method", "infer").exits(0);
  }

  @Test
  void aDeadEndIsShownBesideCachedLemmasAboutPrivateRecords() throws IOException {
    String stack = Files.readString(Checkout.EXAMPLES.resolve("inferred/treiber-stack.myr"));
    Path file = Files.writeString(folder.resolve("stack.myr"), stack);
    Myriad.runCached(folder.resolve("cache"), "verify", file, "--method", "infer").exits(0);
    Files.writeString(file, stack.replace("node.next := below", "node.next.next := below"));
    Myriad.runCached(folder.resolve("cache"), "verify", file, "--method", "infer").exits(1);
  }
}
