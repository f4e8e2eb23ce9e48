package myriad.cli;

import static myriad.cli.Myriad.TICKET;
import static myriad.cli.Myriad.run;
import static myriad.cli.Myriad.sample;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import myriad.engine.task.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @TempDir Path folder;

  @Test
  void theHelpListsCommandsAndOptions() {
    run("--help").exits(0).prints("verify").prints("ide");
    run("verify", "--help").exits(0).prints("--timeout").prints("Exit status");
    run("--version").exits(0).prints("Myriad ");
  }

  @ParameterizedTest(name = "myriad {0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          verfy a.myr                   | myriad verify
          check a.myr                   | there is no command 'check'; there are verify, simulate, sat
          .                             | 'myriad verify .'
          verify                        | PATH
          verify a.myr --jsno           | --jsno
          verify a.myr --jobs 0         | '0' is not a whole number
          verify a.myr --jobs two       | 'two' is not a whole number
          verify a.myr --jobs           | --jobs
          verify a.myr --threads -1     | '-1' is not a whole number
          verify a.myr --threads 99999999999 | not a whole number
          verify a.myr --timeout 0      | not a positive number
          verify a.myr --timeout NaN    | not a positive number
          verify a.myr -g a.graph       | exactly one .prg
          verify a.prg b.prg -d invs    | exactly one .prg
          verify a.prg -ps a.supp       | needs -pvd
          verify a.myr -focus 9-7       | '9-7' is neither
          verify a.myr -ignore 1,,2     | '' is neither
          verify a.myr -af a.axioms     | exactly one .prg
          verify a.myr -dp              | -dp
          sat                           | FILE
          sat missing.form              | missing.form
          verify missing.myr            | missing.myr
          verify @missing.prg           | @missing.prg
          """)
  void badUsageIsExplained(String commandLine, String explanation) {
    Answer answer = run((Object[]) commandLine.split(" ")).exits(2).remarks(explanation);
    assertEquals("", answer.out());
  }

  @Test
  void aCommandIsNeeded() {
    run().exits(2).remarks("myriad verify");
  }

  @Test
  void aFolderWithoutProgramsIsBadInput() {
    run("verify", folder).exits(2).remarks(folder.toString());
  }

  @ParameterizedTest(name = "{0} gives {1}")
  @CsvSource({
    "counter, 0",
    "counter temporal, 3",
    "counter temporal test-then-set, 1",
    "counter temporal test-then-set misspelt, 2"
  })
  void theGravestRunOfAFolderDecides(String samples, int exit) throws IOException {
    for (String name : samples.split(" ")) {
      Files.copy(sample(name), folder.resolve(name + ".myr"));
    }
    run("verify", folder).exits(exit).prints("counter.myr: proved");
  }

  @Test
  void anInternalErrorIsShort() {
    Myriad.Engine broken =
        (task, options, listener, cancellation) -> {
          throw new AssertionError();
        };
    Answer answer = Myriad.runWith(broken, "verify", TICKET, "--json").exits(4);
    assertEquals("myriad: internal error: java.lang.AssertionError\n", answer.err());
    assertEquals("unknown", answer.json().get("verdict").getAsString());
  }

  @Test
  void budgetsReachTheVerifier() {
    List<Options> seen = new ArrayList<>();
    Myriad.Engine spy =
        (task, options, listener, cancellation) -> {
          seen.add(options);
          return Myriad.verify(task, Myriad.OPTIONS);
        };
    Myriad.runWith(spy, "verify", TICKET, "--no-cache").exits(0);
    Myriad.runWith(spy, "verify", TICKET, "--jobs", 3, "--timeout", 1.5).exits(0);
    Duration budget = Duration.ofMillis(1500);
    assertEquals(List.of(Myriad.OPTIONS, new Options(3, budget, budget)), seen);
  }

  @Test
  void runningOutOfTimeIsUnknown() {
    Answer answer = run("verify", Myriad.LIST, "--timeout", "0.000001", "--json").exits(3);
    assertEquals("unknown", answer.json().get("verdict").getAsString());
    assertEquals("unknown", answer.statuses().get("sorted"));
    assertTrue(answer.property("sorted").has("reason"));
  }

  @Test
  void statusesDoNotDependOnTheNumberOfWorkers() {
    for (Path file : List.of(Myriad.LIST, Myriad.RACE)) {
      assertEquals(
          Myriad.runWithoutSearch("verify", file, "--json", "--jobs", 1).statuses(),
          Myriad.runWithoutSearch("verify", file, "--json", "--jobs", 4).statuses());
    }
    Path racy = sample("test-then-set");
    assertEquals(
        run("verify", racy, "--json", "--jobs", 1).exits(1).statuses(),
        run("verify", racy, "--json", "--jobs", 4).exits(1).statuses());
  }

  @Test
  void aFixedNumberOfThreadsIsNamed() {
    run("verify", TICKET).exits(0).prints("proved for any number of threads");
    run("verify", TICKET, "--threads", 3).exits(0).prints("proved (3 threads)  mutex");
    Path racy = sample("test-then-set");
    run("verify", racy, "--threads", 1).exits(0).prints("proved (1 thread)  alone");
    run("verify", racy, "--threads", 2).exits(1);
  }

  @Test
  void aProofThatStopsAtAFaultSaysSo() {
    String caveat = "hold only until a run faults";
    run("verify", sample("double-unlock")).exits(1).prints(caveat);
    assertFalse(run("verify", TICKET).out().contains(caveat));
  }

  @Test
  void aFalseCandidateDoesNotCountAndIsNamedAsUnproved() {
    Path proof = Myriad.SAMPLES.resolve("candidates");
    Path program = proof.resolve("counters.prg");
    Path graph = proof.resolve("goal.graph");
    Answer text = run("verify", program, "-d", proof, "-g", graph).exits(0).prints("uses helpful");
    text.prints("note: The graph makes no goal of wishful, and this run does not prove it.");
    Answer json = run("verify", program, "-d", proof, "-g", graph, "--json").exits(0);
    assertFalse(json.statuses().containsKey("wishful"));
    assertTrue(json.objects("candidates").toString().contains("helpful"));
  }

  @Test
  void ofManyFailuresOnlyTheFirstAreShownInFull() {
    Answer answer = Myriad.runWithoutSearch("verify", sample("many-flaws")).exits(1);
    answer.prints("7 more failures").prints("and 2 more\n");
    assertEquals(3, answer.out().lines().filter(line -> line.contains("* total = 0 =>")).count());
    Answer json = Myriad.runWithoutSearch("verify", sample("many-flaws"), "--json");
    assertEquals(10, json.property("nothing").getAsJsonArray("failures").size());
    assertFalse(
        Myriad.runWithoutSearch("verify", sample("many-flaws"), "-sm")
            .out()
            .contains("more failures ("));
    Myriad.runWithoutSearch("verify", sample("many-flaws"), "-sm", "-si")
        .prints("9 more failures (");
  }

  @ParameterizedTest
  @ValueSource(strings = {"test-then-set", "misspelt"})
  void theWayAFileIsSavedChangesNothing(String name) throws IOException {
    Path file = Files.copy(sample(name), folder.resolve("a b.myr"));
    Answer clean = run("verify", file);
    String saved = Files.readString(file).strip().replace("\n", "\r\n").replace("    ", "\t");
    Files.writeString(file, "\uFEFF" + saved);
    Answer messy = run("verify", file).exits(clean.exit());
    assertEquals(withoutPlaces(clean), withoutPlaces(messy));
  }

  @Test
  void aFolderIsNotProvedByPassingOverAnExtensionInCapitals() throws IOException {
    Files.copy(TICKET, folder.resolve("ticket.myr"));
    Files.copy(sample("test-then-set"), folder.resolve("RACY.MYR"));
    run("verify", folder).exits(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x0B, 0x85, 0x2028, 0x2029})
  void anOddLineBreakDoesNotHideAClaimInAComment(int lineBreak) throws IOException {
    String text = "procedure main() begin skip; end // note%cinvariant never: false";
    run("verify", Files.writeString(folder.resolve("odd.myr"), text.formatted(lineBreak))).exits(2);
  }

  /** A tab is one column, where the spaces that it replaces were four. */
  private static String withoutPlaces(Answer answer) {
    return (answer.out() + answer.err()).replaceAll(":\\d+: |\\([0-9.]+ s\\)", "");
  }
}
