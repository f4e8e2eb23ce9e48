package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.build.Checkout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The rows of the shared table of cases give their results. */
@EnabledIf(value = Checkout.HAS_CASES, disabledReason = Checkout.NO_CASES)
class CasesTest {
  private static final Set<String> GROUPS =
      Set.of(
          "faults",
          "doubts",
          "language",
          "search",
          "deadlock",
          "histories",
          "cubicle",
          "nets",
          "java");

  /**
   * The table has Cubicle's verdict, whose run breaks a {@code forall_other}. CubTest has the right
   * one.
   */
  private static final String SPURIOUS = "cub-german_pfs_data_enum";

  /** What a row allows if nobody knows its answer. */
  private static final String OPEN = "0|1|3";

  /** It takes about 10 s, and is left to the benchmark. */
  private static final String SLOW = "LockFreeSet";

  static Stream<Arguments> rows() throws IOException {
    return Files.readAllLines(Checkout.CASES.resolve("cases.tsv")).stream()
        .map(row -> row.split("\t"))
        .filter(columns -> GROUPS.contains(columns[1]))
        .filter(columns -> !Set.of(SPURIOUS, SLOW).contains(columns[0]) && !columns[2].equals(OPEN))
        .map(columns -> Arguments.of(columns[0], columns[2], columns[3], columns[5]));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("rows")
  void givesItsResult(String name, String exits, String shows, String commandLine) {
    String budget = commandLine.contains("--timeout") ? "" : " --timeout 10";
    Answer answer =
        Myriad.run(
            Stream.of((commandLine + budget + " --json").split(" "))
                .map(word -> word.contains("/") ? Checkout.CASES.resolve(word) : word)
                .toArray());
    assertTrue(List.of(exits.split("\\|")).contains(String.valueOf(answer.exit())), answer.out());
    if (shows.equals("warning")) {
      assertFalse(answer.warnings().isEmpty(), answer.out());
    } else if (!shows.isEmpty()) {
      String[] expected = shows.split("=");
      assertEquals(expected[1], answer.statuses().get(expected[0]), answer.out());
    }
  }
}
