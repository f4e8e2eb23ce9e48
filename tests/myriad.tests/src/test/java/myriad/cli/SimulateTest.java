package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code myriad simulate}, driven through its standard input. */
class SimulateTest {
  private static final String LOST_UPDATE =
      """
      global
        int count := 0
        ghost int added := 0
      procedure main()
        int seen
      begin
        seen := count;
        count := seen + 1 $ added := added + 1; $
      end
      invariant exact: count = added
      """;

  @TempDir Path folder;

  private Answer simulate(String program, String commands, Object... options) throws IOException {
    return Myriad.runReading(
        commands,
        Stream.concat(
                Stream.of("simulate", Files.writeString(folder.resolve("a.myr"), program)),
                Stream.of(options))
            .toArray());
  }

  /** What it has printed after the last command. */
  private static String last(Answer answer) {
    String[] parts = answer.exits(0).out().split("\n> ");
    return parts[parts.length - 2];
  }

  @Test
  void aRaceIsTakenStepByStepAndUndone() throws IOException {
    String race = "watch count - added\nthread 1\nthread 2\n1\n1\n";
    assertTrue(
        last(simulate(LOST_UPDATE, race))
            .contains("count - added:  before: 0   after: -1\nexact is false here."));
    assertFalse(last(simulate(LOST_UPDATE, race + "back\n")).contains("is false"));
    assertTrue(last(simulate(LOST_UPDATE, race + "back 3\nforward 9\n")).contains("Step 4 of 4"));
  }

  @Test
  void theSearchGoesOnFromThePresentState() throws IOException {
    assertTrue(last(simulate(LOST_UPDATE, "thread 1\nsearch\n")).contains("exact is false here"));
    String alone = "thread 1\nthread 1\n";
    assertTrue(last(simulate(LOST_UPDATE, alone + "search\n")).contains("No violation was found"));
    assertTrue(
        last(simulate(LOST_UPDATE, alone + "add\nsearch\n")).contains("exact is false here"));
  }

  @Test
  void aRandomRunStopsAtABreakpointAndAtAFault() throws IOException {
    assertTrue(last(simulate(LOST_UPDATE, "break 8\nrun\n", "--seed=1")).contains("Step 1 of 1"));
    String faulty = LOST_UPDATE.replace("seen := count;", "seen := 1 / count;");
    assertTrue(last(simulate(faulty, "run\n")).contains("The run ends here"));
  }

  @Test
  void itStartsFromAViolationWithItsHistory() throws IOException {
    String register =
        "linearizable Register\nprocedure write(next: int) begin skip; end\nprocedure read(): int begin return 0; end\n";
    simulate(register, "", "--from", "linearizable")
        .exits(0)
        .prints("could only have returned")
        .prints("linearizable is false here");
    simulate(register, "", "--from", "safe").exits(2).remarks("try linearizable");
  }

  @Test
  void freeInitialValuesGiveOtherStarts() throws IOException {
    assertTrue(
        last(simulate(
                "global\n bool open\nprocedure main() begin await open; end\ninvariant any: true",
                "start 2\n"))
            .contains("open = true"));
  }

  @Test
  void aWrongCommandChangesNothing() throws IOException {
    simulate(LOST_UPDATE, "9\nthread 7\nbreak 1\nwatch cuont\njump\nback x\ntrace\n")
        .exits(0)
        .prints("Expected a number from 1 to 2.")
        .prints("Name a line")
        .prints("'count'")
        .prints("There is no command 'jump'")
        .prints("No step has been taken.");
    simulate("global", "").exits(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lists/treiber-stack",
        "protocols/token-ring",
        "protocols/producer-consumer",
        "protocols/tree-arbiter",
        "threads/qrcu",
        "skiplists/concurrent",
        "locks/bakery"
      })
  void noRandomRunOfAProvedExampleBreaksAClaim(String name) {
    Answer answer =
        Myriad.runReading(
                "run 60\nadd\nrun 60\n",
                "simulate",
                Checkout.EXAMPLES.resolve(name + ".myr"),
                "--seed=3")
            .exits(0)
            .prints("Step ");
    assertFalse(
        answer.out().contains("false here") || answer.out().contains("ends here"), answer.out());
  }
}
