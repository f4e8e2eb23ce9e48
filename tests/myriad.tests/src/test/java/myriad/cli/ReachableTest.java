package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A claim that some run reaches a state. */
class ReachableTest {
  private static final String LOCK =
      """
      type Level = 0..3
      global tlock guard := #  int inside := 0  Level level := 0
      procedure main()
      begin
        lock(guard);
        :cs[ inside := inside + 1;
        inside := inside - 1;
        unlock(guard); :cs]
        %s
      end
      %s
      """;

  @TempDir private Path folder;

  private Answer verify(String last, String claims, String... options) throws IOException {
    return Myriad.verify(LOCK.formatted(last, claims), folder, options);
  }

  @Test
  void isProvedByTheRunThatItShows() throws IOException {
    verify("", "reachable busy(i: tid):\n  @cs(i)\n  inside = 1")
        .exits(0)
        .prints("busy is reached in a run of 2 steps, for i = thread 1")
        .prints("inside := inside + 1");
  }

  @Test
  void isViolatedIfNoRunGetsThereWhateverBecomesOfTheOthers() throws IOException {
    String claims =
        """
        invariant owner(i: tid): @cs(i) -> guard = i
        reachable both(i: tid, j: tid): i != j /\\ @cs(i) /\\ @cs(j)
        reachable one: inside = 1
        """;
    Answer answer = verify("", claims, "--json").exits(1);

    assertEquals("violated", answer.statuses().get("both"));
    assertEquals("proved", answer.statuses().get("one"));
    assertTrue(answer.property("one").has("witness"));
    verify("", claims, "--report", folder.resolve("r.html").toString())
        .prints("No run gets there.");
    assertTrue(Files.readString(folder.resolve("r.html")).contains("so reaches the state"));
  }

  @Test
  void aValueOutsideItsTypeIsNoWitness() throws IOException {
    Answer answer = verify("", "reachable odd(l: Level): l > level + 3", "--json");

    assertEquals("violated", answer.statuses().get("odd"));
  }

  @Test
  void aVariableNeedsAValueEvenIfTheFormulaIgnoresIt() throws IOException {
    String text =
        "type N = record { v: int }\nprocedure main() begin skip; end\nreachable some(a: N): true";

    assertEquals("violated", Myriad.verify(text, folder, "--json").statuses().get("some"));
  }

  @Test
  void saysForHowManyThreadsNoRunGetsThere() throws IOException {
    verify("", "reachable two: inside = 2", "--threads", "2")
        .prints("No run of 2 threads gets there.");
  }

  @Test
  void isFoundBeyondAFalseAssertion() throws IOException {
    String last =
        "choice assert false; _or_ "
            + "level := 1; level := 0; ".repeat(30)
            + "level := 3; endchoice";

    assertEquals(
        "proved", verify(last, "reachable top: level = 3", "--json").statuses().get("top"));
  }

  @Test
  void isUnknownIfNothingLooksForARun() throws IOException {
    verify(
            "",
            "invariant owner(i: tid): @cs(i) -> guard = i\nreachable one: inside = 1",
            "--method",
            "induction")
        .exits(3)
        .prints("No run that gets there was found");
  }

  @Test
  void needsANameOfItsOwnAndReservesNoWord() throws IOException {
    verify("", "invariant one: true\nreachable one: true").exits(2);
    verify("", "reachable one: @cs").exits(2);
    Myriad.verify(
            "global bool reachable := true procedure main() begin skip; end\ninvariant it:\n  reachable",
            folder)
        .exits(0);
  }
}
