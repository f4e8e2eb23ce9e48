package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.build.Checkout;
import myriad.lang.ForeignFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {

  /** These take over 10 s each, and are left to the benchmark. */
  private static final Set<Path> SLOW =
      Set.of(Path.of("inferred", "michael-list.myr"), Path.of("inferred", "ms-queue.myr"));

  /** JUnit fails a parameterised test that gets no arguments. */
  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.walk(Checkout.EXAMPLES)) {
      return files
          .filter(
              file ->
                  file.toString().endsWith(".myr")
                      || ForeignFormat.isJava(file) && file.getParent().endsWith("broken"))
          .map(Checkout.EXAMPLES::relativize)
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void isProvedUnlessItIsBroken(Path example) {
    assumeFalse(SLOW.contains(example), "left to the benchmark");
    boolean broken = example.startsWith("broken");

    Answer answer = Myriad.runUntilFound("verify", Checkout.EXAMPLES.resolve(example), "--json");
    answer.exits(broken ? 1 : 0);
    assertEquals(List.of(), answer.objects("diagnostics"));
    assertTrue(answer.statuses().containsValue(broken ? "violated" : "proved"), answer.out());
  }

  /** The example invites its reader to try this. */
  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "@inside(i) -> mine(i) = display",
        "(@queued(i) /\\ @queued(j) /\\ mine(i) = mine(j)) -> i = j",
        "@queued(i) -> mine(i) < dispenser"
      })
  void theTicketProofNeedsEachOfItsInvariants(String clause, @TempDir Path folder)
      throws IOException {
    Path weakened = Myriad.edited(Myriad.TICKET, clause, "true", folder);
    Myriad.runWithoutSearch("verify", weakened).exits(1).prints(": failed: ");
  }

  @Test
  void aSearchOfEndlessRunsThatBreakNothingEndsWithItsBudget(@TempDir Path folder)
      throws IOException {
    Path weakened =
        Myriad.edited(Myriad.TICKET, "@queued(i) -> mine(i) < dispenser", "true", folder);
    Files.writeString(weakened, Files.readString(weakened) + "include \"a.graph\"\n");
    Files.writeString(folder.resolve("a.graph"), "=> mutex");
    Myriad.run("verify", weakened).exits(1).prints(": failed: ").prints("the search tried");
  }
}
