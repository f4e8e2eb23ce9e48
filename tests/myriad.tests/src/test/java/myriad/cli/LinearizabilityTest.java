package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The claim that a program implements an object. */
class LinearizabilityTest {
  private static final String COUNTER =
      """
      object Tally
        int total := 0
        operation add(): int { result := total; total := total + 1; }
      endobject
      linearizable Tally
      global int value := 0
      procedure add(): int
        int seen
      begin
        seen := fetchAdd(value, 1);
        invariant mayReturn(seen);
        return seen;
      end
      """;

  static final String RACY_COUNTER =
      COUNTER
          .replace("seen := fetchAdd(value, 1);", "seen := value; value := seen + 1;")
          .replace("invariant mayReturn(seen);", "");

  @TempDir Path folder;

  /** A state has only some elements, and one of the possible hash functions. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "hashCode(lowestElem) = hashCode(highestElem)",
        "exists (a: elem, b: elem): lowestElem < a /\\ a < b /\\ b < highestElem",
        "exists (a: V, b: V): a != b"
      })
  void aSearchOfAllStatesProvesNothingOfAnObjectThatTheyDoNotSettle(String answer)
      throws IOException {
    String program =
        """
      type V
      object Oracle operation ask(): bool { result := %s; } endobject
      linearizable Oracle
      procedure ask(): bool begin return true; end
      """;
    Myriad.verify(program.formatted("true"), folder, "--threads", 2, "--method", "search").exits(0);
    assertNotEquals(
        "proved",
        Myriad.verify(
                program.formatted(answer),
                folder,
                "--threads",
                2,
                "--method",
                "search",
                "--timeout",
                2,
                "--json")
            .statuses()
            .get("linearizable"));
  }

  @Test
  void aCallWithoutAResultMayLeaveTheObjectAsItIs() throws IOException {
    String register =
        """
      linearizable Register
      global int value := 0
      procedure read(): int begin return value; end
      procedure write(next: int) begin value := next; skip; end
      """;
    Myriad.verify(register, folder).exits(0);
    Myriad.verify(
            register.replace("value := next;", "if next > 0 then value := next; endif"), folder)
        .exits(1)
        .prints("linearizable is violated");
  }

  @Test
  void aProofNamesTheAbstractionAndThePoints() throws IOException {
    Myriad.verify(COUNTER, folder)
        .exits(0)
        .prints("abstraction total: value")
        .prints("add at line 10");
    JsonObject found =
        Myriad.verify(COUNTER, folder, "--json")
            .property("linearizable")
            .getAsJsonObject("linearization");
    assertEquals("{\"add\":[10]}", found.get("points").toString());
  }

  @Test
  void aViolationIsShownAsAHistory() throws IOException {
    Myriad.verify(RACY_COUNTER, folder)
        .exits(1)
        .prints("No order of these calls fits the object")
        .prints("The last add() returns 0, but could only have returned 1.");
    assertTrue(
        Myriad.verify(RACY_COUNTER, folder, "--json").firstFailure("linearizable").has("history"));
  }

  @Test
  void oneThreadHasNoRace() throws IOException {
    String program = RACY_COUNTER.replace("int seen", "int seen := 0");
    assertNotEquals(
        "violated",
        Myriad.verify(program, folder, "--threads", 1, "--timeout", 3, "--json")
            .statuses()
            .get("linearizable"));
  }

  @Test
  void aWrongAbstractionFailsOnlyIfTheUserWroteIt() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.myr"), COUNTER + "abstraction total: value + 1");
    assertEquals(
        "failed", Myriad.runWithoutSearch("verify", file, "--json").statuses().get("linearizable"));
    Files.writeString(file, RACY_COUNTER);
    assertEquals(
        "unknown",
        Myriad.runWithoutSearch("verify", file, "--json").statuses().get("linearizable"));
  }

  @Test
  void aWrittenPointCannotHideABug() throws IOException {
    String program =
        RACY_COUNTER.replace("value := seen + 1;", "value := seen + 1 $ linearize(me); $");
    Path file = Files.writeString(folder.resolve("a.myr"), program);
    assertNotEquals(
        "proved", Myriad.runWithoutSearch("verify", file, "--json").statuses().get("linearizable"));
  }

  /** The bugs that ghost code for the contents alone would miss. */
  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lists/treiber-stack     | return first.value;  | return top.value;
      lists/treiber-stack     | node.next := below;  | node.next := below; if below != top then return; endif
      lists/ms-queue          | item := second.value; | item := first.value;
      lists/elimination-stack | return offer.value;  | return lowestElem;
      lists/michael-list      | return curr.key = key; | return curr.key <= key \\/ curr != tail;
      """)
  void aWrongResultIsViolatedAndNeverProved(String example, String text, String replacement)
      throws IOException {
    Path file =
        Myriad.edited(Checkout.EXAMPLES.resolve(example + ".myr"), text, replacement, folder);
    assertNotEquals(
        "proved", Myriad.runWithoutSearch("verify", file, "--json").statuses().get("linearizable"));
    assertTrue(
        Myriad.runUntilFound("verify", file, "--json")
            .exits(1)
            .statuses()
            .containsValue("violated"));
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      procedure add(): int | procedure add(by: int): int | 7
      procedure add(): int | procedure add(): bool       | 7
      result := total;     | skip;                       | 3
      linearizable Tally   | linearizable Taly           | 5
      linearizable Tally   | linearizable Tally(sub = add) | 5
      total := total + 1;  | call add();                 | 3
      total := total + 1;  | total := value;             | 3
      int total := 0       | int total                   | 2
      return seen;         | return result;              | 12
      """)
  void badInputIsAnErrorAtItsPlace(String text, String replacement, int line) throws IOException {
    Answer answer = Myriad.verify(COUNTER.replace(text, replacement), folder, "--json").exits(2);
    assertTrue(
        answer.objects("diagnostics").stream().anyMatch(it -> it.get("line").getAsInt() == line),
        answer.out());
  }
}
