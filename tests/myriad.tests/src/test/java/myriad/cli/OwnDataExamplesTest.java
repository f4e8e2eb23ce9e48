package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import myriad.build.Checkout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row changes one place of an example with records or counts into a real bug. */
class OwnDataExamplesTest {
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          locks/mcs               | await mine.next != null;       | skip;
          locks/mcs               | await ~mine.locked;            | skip;
          locks/filter            | level(j) < level)              | level(j) <= level)
          counting/semaphore      | fetchAdd(permits, 1);          | fetchAdd(permits, 2);
          counting/sense-barrier  | if before = 1 then             | if before <= 2 then
          structures/ring-buffer  | while written = taken do       | while written < taken do
          structures/ring-buffer  | item := ring[taken % capacity] | item := ring[taken]
          structures/doubly-linked | node.prev.next := node.next;  | head.next := node.next;
          structures/search-tree  | cas(at.left, null, fresh);     | cas(at.right, null, fresh);
          structures/hazard-stack | if node = top then             | if true then
          structures/hazard-stack | hazard(j) != node              | true
          """)
  void aBugIsShownByARealRun(String example, String text, String replacement, @TempDir Path folder)
      throws IOException {
    Path file =
        Myriad.edited(Checkout.EXAMPLES.resolve(example + ".myr"), text, replacement, folder);
    Answer answer = Myriad.runUntilFound("verify", file, "--json").exits(1);
    assertTrue(answer.statuses().containsValue("violated"), answer.out());
  }
}
