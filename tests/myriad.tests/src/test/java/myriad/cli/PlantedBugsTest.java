package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row changes one place of a proved example into a real bug. */
class PlantedBugsTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          torn fetch-and-add | mine := fetchAdd(dispenser, 1); | mine := dispenser; dispenser := dispenser + 1;
          stuck dispenser    | fetchAdd(dispenser, 1);      | dispenser;
          no waiting         | await display = mine;        | skip;
          flipped test       | await display = mine;        | await display != mine;
          loose test         | await display = mine;        | await display <= mine;
          early release      | critical;\\n    display := display + 1; | display := display + 1; critical;
          """)
  void aBugInTheTicketLockIsShownByARealRun(String bug, String text, String replacement)
      throws IOException {
    Path file = Myriad.edited(Myriad.TICKET, text.translateEscapes(), replacement, folder);
    Answer answer = Myriad.run("verify", file, "--json").exits(1);
    assertNotEquals("proved", answer.property("mutex").get("status").getAsString(), bug);
    assertTrue(answer.statuses().containsValue("violated"), bug);
  }

  /** The second column is a claim that the bug makes false. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          head not locked       | no-fault | lock(pred.guard);              | skip;
          next node not locked  | no-fault | lock(curr.guard);\\n  endwhile | skip;\\n  endwhile
          wrong node unlocked   | no-fault | unlock(pred.guard);            | unlock(curr.guard);
          unlocked twice        | no-fault | unlock(curr.guard);          | unlock(pred.guard);
          walk stops at once    | sorted   | while curr.key < key do        | while curr.key > key do
          duplicate added       | sorted   | if curr.key != key then        | if curr.key = key then
          new node skips curr   | linearizable | key, next: curr)               | key, next: curr.next)
          new node ends list    | sorted   | key, next: curr)               | key)
          linked after curr     | sorted   | pred.next := node              | curr.next := node
          absent key removed    | linearizable | if curr.key = key then         | if curr.key != key then
          node left in list     | linearizable | pred.next := curr.next         | pred.next := curr
          remove makes a cycle  | sorted   | pred.next := curr.next         | curr.next := pred
          added key forgotten   | linearizable | pred.next := node;        | skip;
          wrong answer          | linearizable | return curr.key != key;   | return true;
          """)
  void aBugInTheListIsRefused(String bug, String claim, String text, String replacement)
      throws IOException {
    Path file =
        Myriad.edited(Myriad.LIST, text.translateEscapes(), replacement.translateEscapes(), folder);
    Answer answer = Myriad.runWithoutSearch("verify", file, "--json").exits(1);
    assertNotEquals("proved", answer.property(claim).get("status").getAsString(), bug);
  }
}
