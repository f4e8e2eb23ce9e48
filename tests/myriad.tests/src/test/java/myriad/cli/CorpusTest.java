package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIf(value = "hasCorpus", disabledReason = "there is no ../shared/corpus beside the checkout")
class CorpusTest {
  private static final Path CORPUS = Myriad.ROOT.resolve("../shared/corpus");

  /** Exit status 1 could have any cause, so each such case names the statuses that it is about. */
  private static final Map<String, Map<String, String>> CAUSES =
      Map.of(
          "ticketint-bounded", Map.of("bounded", "violated"),
          "racy-lock", Map.of("mutex", "violated", "no-fault", "proved"),
          "false-lemma", Map.of("lemma", "violated", "mutex", "blocked"),
          "empty-initial", Map.of("initial-state", "vacuous", "positive", "vacuous"),
          "sequential-support", Map.of("alone", "proved", "small", "violated"),
          "failing-assert", Map.of("assert-8:3", "violated", "counts", "proved"),
          "null-write", Map.of("no-fault", "violated"));

  static boolean hasCorpus() {
    return Files.isDirectory(CORPUS);
  }

  static Stream<Arguments> coreCases() throws IOException {
    return Files.readAllLines(CORPUS.resolve("cases.tsv")).stream()
        .map(row -> row.split("\t"))
        .filter(columns -> columns[1].equals("core"))
        .map(columns -> Arguments.of(columns[0], Integer.valueOf(columns[2]), columns[4]));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("coreCases")
  void givesItsStatus(String name, int exit, String commandLine) {
    Object[] arguments =
        Stream.of((commandLine + " --json").split(" "))
            .map(word -> word.contains("/") ? CORPUS.resolve(word) : word)
            .toArray();
    Map<String, String> statuses = Myriad.run(arguments).exits(exit).statuses();
    if (exit == 0) {
      assertEquals(Set.of("proved"), Set.copyOf(statuses.values()));
      assertTrue(statuses.size() > 2, "only the built-in properties: " + statuses);
    }
    CAUSES
        .getOrDefault(name, Map.of())
        .forEach((property, status) -> assertEquals(status, statuses.get(property), property));
  }
}
