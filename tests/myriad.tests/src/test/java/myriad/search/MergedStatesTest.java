package myriad.search;

import static myriad.search.Searches.only;
import static myriad.search.Searches.search;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import myriad.engine.result.Failure;
import myriad.engine.search.SearchResult;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search merges the states that nothing can tell apart, and no others. */
class MergedStatesTest {
  @TempDir Path folder;

  @Test
  void theLocalsOfOneCallerDoNotMatterInAnother() throws IOException {
    String text =
        """
        global int shared := 0
        procedure main() begin call first(0); call second(0); end
        procedure first(a: int) begin call touch(); end
        procedure second(b: int) begin call touch(); assert b = %s; end
        procedure touch() begin shared := 0; end
        """;
    String extent = search(task(text.formatted(0))).extent();
    assertTrue(extent.matches(".* 1 thread to the end \\(\\d states?\\).*"), extent);
    assertEquals(
        "in step 7 of a run by 1 thread, the assertion is false", message(text.formatted(1)));
  }

  @Test
  void ignoresAGlobalOnWhichNothingDepends() throws IOException {
    String text =
        """
        global int turns := 0  bool on := false
        procedure main() begin while true do { turns := turns + 1; on := ~on; } endwhile end
        invariant either: on \\/ ~on
        """;
    String extent = search(Tasks.of(text, folder, OptionalInt.of(1))).extent();
    assertTrue(extent.contains("to the end (4 states)"), extent);
  }

  @Test
  void keepsApartStatesThatDifferOnlyInALocalThatALaterClaimReads() throws IOException {
    String text =
        """
        procedure main()
          int level := 0
        begin
          level := havocLevel();
          skip;
        :done
          skip;
        end
        invariant low(i: tid): @done(i) -> level(i) < 40
        """;
    assertEquals("low is violated in a run of 2 steps by 1 thread", message(text));
  }

  @Test
  void keepsApartStatesThatDifferOnlyInWhatADeletedThreadLeaves() throws IOException {
    String text =
        """
        threads run main()
        procedure main() begin spawn worker(); spawn worker(); end
        procedure worker()
          int left
        begin
          assert left != 39 * 41 + 1;
          choice left := %s; _or_ left := %s; endchoice
          skip;
          exit;
        end
        """;
    for (String program : List.of(text.formatted(0, "40 * 40"), text.formatted("40 * 40", 0))) {
      SearchResult result = search(Tasks.of(program, folder, OptionalInt.of(2)));
      assertEquals(8, only(result).trace().moves().size());
    }
  }

  @Test
  void seesACellThatNoVariableReachesIfAClaimRangesOverAddresses() throws IOException {
    String text =
        """
        global
          addr p := null
        procedure main()
        begin
          choice skip; _or_ p := malloc(lowestElem, null, me); endchoice
          p := null;
        :done
          skip;
        end
        invariant released(i: tid, a: addr): @done(i) -> a->lockid != i
        """;
    Failure failure = only(search(task(text)));
    assertEquals(3, failure.trace().moves().size());
  }

  private String message(String text) throws IOException {
    return only(search(task(text))).message();
  }

  private Task task(String text) throws IOException {
    return Tasks.of(text, folder);
  }
}
