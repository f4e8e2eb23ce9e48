package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A search that covers a finite instance proves its claims, and no other search does. */
class FiniteProofsTest {
  private static final String TWO_LOCKS =
      """
      global
        tlock a
        tlock b
      assume a = # /\\ b = #
      thread p runs both()
      thread q runs other()
      procedure both()
      begin
        while true do lock(a); lock(b); unlock(b); unlock(a); endwhile
      end
      procedure other()
      begin
        while true do %s unlock(a); unlock(b); endwhile
      end
      progress deadlock-free
      """;

  private static final String TURNS =
      """
      global int turn := 0
      thread p runs play(0)
      thread q runs play(1)
      procedure play(mine: int)
      begin
        while true do
          await turn = mine;
          :moving turn := %s;
        endwhile
      end
      property again: [] <> turn = 0
      """;

  @TempDir private Path folder;

  private Answer search(String globals, String body, String claim) throws IOException {
    String text =
        """
        type Digit = 0..9
        type Node = record { key: int }
        global %s
        procedure main()
          int mine
        begin
          %s
        end
        invariant claim%s
        """
            .formatted(globals, body, claim);
    if (text.contains("Pupil")) {
      text = "type Rank = 1..90\ntype Pupil = record { rank: Rank }\n" + text;
    }
    return Myriad.verify(
        text, folder, "--method", "search", "--threads", "2", "--timeout", "1", "--json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int x := 0 | mine := x; x := mine + 1; | : x <= 2",
        "Digit x | x := (x + 1) % 10; | : x * x <= 81",
        "Digit x := 0 | x := any; | : x * x <= 81",
        "Node n := null | n := new Node(key: 3); | (m: Node): m.key = 3"
      })
  void provesWhatHoldsInEveryState(String globals, String body, String claim) throws IOException {
    Answer answer = search(globals, body, claim);
    assertEquals("proved", answer.statuses().get("claim"), answer.out());
    assertTrue(answer.out().contains("\"states\""), answer.out());
  }

  /** Each claim is false, but only for a value that the search need not try. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int x | skip; | : x * x != 1369",
        "int x := 0 | x := mine; | : x * x != 1369",
        "int x := 0 bool go | if go then mine := 1; endif x := mine; | : x * x != 1000014000049",
        "int x := 0 | skip; | (i: tid): mine(i) * mine(i) != 1000014000049",
        "int x := 0 | x := any; | : x * x != 1369",
        "int x := 0 | atomic { mine := any; if mine * mine = 1369 then x := 1; endif } | : x = 0",
        "int x := 0 | skip; | (k: int): k * k != 1369",
        "array[int] x | skip; | : x[0] * x[0] != 1369",
        "array[int] x int y := 0 | x[0] := 1; y := x[1]; | : y * y != 1369",
        "set[int] x | skip; | : size(x) < 40",
        "seq[bool] x | skip; | : size(x) < 40",
        "Pupil n := new Pupil() | skip; | : n.rank * n.rank != 1369",
        "Pupil n := null | skip; | : n.rank * n.rank != 1369",
        "Pupil n := null | n := new Pupil(); | (m: Pupil): m.rank * m.rank != 1369",
        "int x := 0 | while true do x := x + 1; endwhile | : x < 4000000000"
      })
  void provesNothingIfItLeavesValuesOut(String globals, String body, String claim)
      throws IOException {
    Answer answer = search(globals, body, claim);
    assertTrue(answer.statuses().containsKey("claim"), answer.out());
    assertNotEquals("proved", answer.statuses().get("claim"), answer.out());
  }

  @ParameterizedTest
  @CsvSource({"lock(a); lock(b);, proved", "lock(b); lock(a);, violated"})
  void decidesFreedomFromDeadlock(String locking, String status) throws IOException {
    Answer answer = Myriad.verify(TWO_LOCKS.formatted(locking), folder, "--json");
    assertEquals(status, answer.statuses().get("deadlock-free"), answer.out());
  }

  @ParameterizedTest
  @CsvSource({"1 - mine, proved", "1, violated"})
  void decidesATemporalPropertyWithoutADiagram(String next, String status) throws IOException {
    Answer answer = Myriad.verify(TURNS.formatted(next), folder, "--json");
    assertEquals(status, answer.statuses().get("again"), answer.out());
  }

  @Test
  void threadsThatHaveAllStoppedAreNoDeadlock() throws IOException {
    String text = "procedure main() begin skip; end\nprogress deadlock-free\n";
    assertEquals(0, Myriad.verify(text, folder).exit());
  }

  @Test
  void aNumberWithoutAnInitialValueDoesNotMatterIfNoRunReadsThat() throws IOException {
    Answer answer =
        search(
            "int x := 0 bool go := false",
            "if ~go then mine := 3; endif if x < 9 then x := mine; endif",
            ": x <= 3");

    assertEquals("proved", answer.statuses().get("claim"), answer.out());
  }

  @Test
  void anyNumberOfWorkersStoresTheSameStates() throws IOException {
    String text =
        """
        global array[int] turns := 0  int seats := 0
        procedure main() int seat := 0
        begin
          seat := fetchAdd(seats, 1);
          while true do turns[seat] := (turns[seat] + turns[(seat + 1) % 4] + 1) % 13; endwhile
        end
        invariant small: turns[0] * turns[1] != 169
        """;
    Set<Integer> states = new HashSet<>();
    for (String jobs : List.of("1", "2", "5")) {
      Answer answer =
          Myriad.verify(
              text, folder, "--method", "search", "--threads", "4", "--jobs", jobs, "--json");
      states.add(answer.exits(0).property("small").get("states").getAsInt());
    }
    assertEquals(1, states.size(), states.toString());
    assertTrue(states.iterator().next() > 20_000, states.toString());
  }

  @Test
  void aloneItTriesLargerNumbersThanTheProgramMentions() throws IOException {
    String text = "procedure main() int x begin x := any; assert x * x != 121; end";

    Myriad.verify(text, folder, "--method", "search", "--threads", "1").exits(1).prints("violated");
  }

  @Test
  void aLongRunIsShownInEveryOutput() throws IOException {
    String text =
        """
        global int n := 0
        procedure main() begin while true do n := (n + 1) % 200000; endwhile end
        invariant low: n != 100000
        """;
    Answer answer =
        Myriad.verify(
            text,
            folder,
            "--method",
            "search",
            "--threads",
            "1",
            "--report",
            folder.resolve("run.html").toString(),
            "--sarif",
            folder.resolve("run.sarif").toString());

    answer.exits(1).prints("200000 steps");
    assertTrue(answer.out().length() < 5000, answer.out());
    assertTrue(Files.size(folder.resolve("run.html")) < 5_000_000);
    assertTrue(Files.size(folder.resolve("run.sarif")) < 5_000_000);
  }
}
