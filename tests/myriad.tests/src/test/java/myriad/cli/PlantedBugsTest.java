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
          torn fetch-and-add | atomic { mine := dispenser; dispenser := dispenser + 1; } | mine := dispenser; dispenser := dispenser + 1;
          stuck dispenser    | dispenser := dispenser + 1;  | skip;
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
          head not locked       | no-fault | pred->lock;                      | skip;
          next node not locked  | no-fault | curr->lock;\\n:reaching]         | skip;\\n:reaching]
          wrong node unlocked   | no-fault | pred->unlock;\\n:handover        | curr->unlock;\\n:handover
          unlocked twice        | no-fault | pred->unlock;\\n:hasPred]        | curr->unlock;\\n:hasPred]
          walk stops at once    | sorted   | while curr->data < key do        | while curr->data > key do
          duplicate added       | sorted   | if curr->data != key then        | if curr->data = key then
          new node skips curr   | contents | malloc(key, curr, #)             | malloc(key, curr->next, #)
          new node ends list    | sorted   | malloc(key, curr, #)             | malloc(key, null, #)
          linked after curr     | sorted   | pred->next := node               | curr->next := node
          absent key removed    | contents | if curr->data = key then         | if curr->data != key then
          node left in list     | contents | pred->next := curr->next         | pred->next := curr
          remove makes a cycle  | sorted   | pred->next := curr->next         | curr->next := pred
          added key forgotten   | contents | keys := eunion(keys, esingle(key)); | skip;
          removed node kept     | contents | nodes := diff(nodes, {curr});    | skip;
          sentinel key removed  | sorted   | wanted := havocListElem();       | wanted := highestElem;
          """)
  void aBugInTheListIsRefused(String bug, String claim, String text, String replacement)
      throws IOException {
    Path file =
        Myriad.edited(Myriad.LIST, text.translateEscapes(), replacement.translateEscapes(), folder);
    Answer answer = Myriad.runWithoutSearch("verify", file, "--json").exits(1);
    assertNotEquals("proved", answer.property(claim).get("status").getAsString(), bug);
  }
}
