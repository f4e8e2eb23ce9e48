package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Claims of progress, and properties without a diagram. */
class ProgressTest {
  private static final Path EXAMPLES = Checkout.EXAMPLES.resolve("progress");

  private static final String COUNTER =
      """
      global int total := 0
      procedure main() begin while true do call add(); endwhile end
      procedure add() int old
      begin
        while true do
          old := total;
          if cas(total, old, old + 1) then return; endif
        endwhile
      end
      """;

  @TempDir Path folder;

  private Answer verify(String program, Object... options) throws IOException {
    return Myriad.verify(program, folder, options);
  }

  @Test
  void aRetryLoopIsLockFreeAndStarvesAThreadAlthoughItsCounterGrows() throws IOException {
    verify(COUNTER + "progress lock-free")
        .exits(0)
        .prints("a retry at line 7 follows some progress");
    verify(COUNTER + "progress wait-free")
        .exits(1)
        .prints("one call goes on for ever")
        .prints("with other records or numbers.\n");
    verify(COUNTER + "progress starvation-free").exits(1).prints("in a fair run by 2 threads");
  }

  @Test
  void aCounterThatIsComparedWithANumberIsNotShifted() throws IOException {
    String bounded =
        COUNTER.replace("old := total;", "old := total; if old >= 3 then return; endif");
    verify(bounded + "progress wait-free", "--threads", 2).exits(0);
  }

  @Test
  void aThreadStarvesWhileTheOthersAllocateForEver() throws IOException {
    String program =
        """
        type Box = record { full: bool }
        global Box current := null
        procedure main() begin while true do call replace(); endwhile end
        procedure replace() Box old Box box
        begin
          box := new Box();
          old := current;
          while ~cas(current, old, box) do old := current; endwhile
        end
        progress starvation-free
        """;
    verify(program).exits(1).prints("repeats these steps for ever, perhaps with other records");
  }

  @Test
  void aCallThatTakesALockIsNotLockFree() throws IOException {
    String program =
        """
        global tlock guard := #
        procedure main() begin call pass(); end
        procedure pass() begin lock(guard); unlock(guard); end
        progress lock-free
        """;
    verify(program).exits(1).prints("in which a call has to wait");
  }

  @Test
  void aLoopOverTheThreadsOwnNumbersIsWaitFree() throws IOException {
    String program =
        """
        global int total := 0
        procedure main() int n begin while true do n := any; call add(n); endwhile end
        procedure add(times: int) int done
        begin
          done := 0;
          while done < times do
            total := total + 1;
            done := done + 1;
          endwhile
        end
        progress wait-free
        """;
    verify(program).exits(0).prints("a rank falls at line 8");
    // Others raise this bound, and lock-freedom does not help a thread either.
    String chasing =
        program.replace("done < times", "done < total").replace("total := 0", "total := 1");
    assertNotEquals(
        "proved", verify(chasing, "--json", "--timeout", 3).statuses().get("wait-free"));
  }

  @Test
  void aScanIsWaitFreeUnlessItBeginsAgain() throws IOException {
    String program =
        """
        procedure main() bool up := false begin while true do up := ~up; call look(); endwhile end
        procedure look() begin %s forsome j != me: up(j) %s end
        progress wait-free
        """;
    verify(program.formatted("if", "then skip; endif")).exits(0).prints("a rank falls at line 2");
    verify(program.formatted("while", "do endwhile")).exits(1).prints("one call goes on for ever");
  }

  @Test
  void aThreadThatSpinsIsServedUnlessLaterOnesGoFirst() throws IOException {
    String program =
        """
        global int next := 1
        procedure main() int number := 0
        begin
          while true do
            :asking number := fetchAdd(next, 1);
            while exists j: number(j) != 0 /\\ number(j) %s number do skip; endwhile
            :inside number := 0;
          endwhile
        end
        property served(k: tid): [] (@asking(k) -> <> @inside(k))
        """;
    verify(program.formatted("<")).exits(0).prints("no thread overtakes twice at line 6");
    assertNotEquals(
        "proved",
        verify(program.formatted(">"), "--json", "--timeout", 2).statuses().get("served"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"tid, #", "Node, null"})
  void aLockAtAKeyThatNoVariableRangesOverIsNotOverlooked(String sort, String key)
      throws IOException {
    String program =
        """
        type Node = record { full: bool }
        global map[%1$s, tlock] locks := # int rounds := 0
        procedure main() %1$s key := %2$s
        begin
          while rounds < 100000 do rounds := rounds + 1; endwhile
          lock(locks[key]);
        end
        progress deadlock-free
        """;
    Answer answer =
        verify(program.formatted(sort, key), "--method", "infer", "--timeout", 3, "--json");
    assertNotEquals("proved", answer.statuses().get("deadlock-free"));
    assertEquals("proved", answer.statuses().get("initial-state"));
  }

  @Test
  void aDiagramThatCannotBeWrittenIsNotPassedOverInSilence() throws IOException {
    verify(
            "procedure main() begin call pass(); end procedure pass() begin skip; end\nprogress starvation-free",
            "--add-invariants")
        .exits(0)
        .remarks("The diagram for starvation-free was not added");
  }

  @Test
  void whatRulesOutADeadlockCanBeWrittenDown() throws IOException {
    String program = Files.readString(EXAMPLES.resolve("philosophers.myr"));
    verify(program, "--method", "induction").exits(1);
    verify(program, "--add-invariants").exits(0);
    Myriad.run("verify", folder.resolve("main.myr"), "--method", "induction").exits(0);
  }

  @Test
  void aThreadBetweenCallsDoesNotEndADeadlock() throws IOException {
    String program =
        """
        object Gate operation pass() { skip; } endobject
        linearizable Gate
        global tlock guard := #
        procedure pass() begin lock(guard); end
        progress deadlock-free
        """;
    Answer answer = verify(program, "--json").exits(1);
    assertEquals("violated", answer.statuses().get("deadlock-free"));
  }

  @Test
  void aPropertyOfThreadsThatAreCreatedIsRefutedButNotByOneThatNeverIs() throws IOException {
    String program =
        """
        global bool go := false
        threads run main()
        procedure main() begin spawn child(); go := %s; end
        procedure child() begin :waiting await go; :through skip; end
        property served(k: tid): [] (@waiting(k) -> <> @through(k))
        property moves(k: tid): <> (@1(k) \\/ @waiting(k))
        """;
    Map<String, String> statuses = verify(program.formatted(false), "--json").exits(1).statuses();
    assertEquals(
        List.of("violated", "unknown"), List.of(statuses.get("served"), statuses.get("moves")));
    verify(program.formatted(true)).exits(3);
  }

  @Test
  void strongFairnessCountsOnlyAtItsStatements() throws IOException {
    Path lock = EXAMPLES.resolve("fair-lock.myr");
    Myriad.run("verify", lock, "--threads", 2).exits(0);
    for (String other : List.of("", "fairness strong inside")) {
      Myriad.run("verify", Myriad.edited(lock, "fairness strong asking", other, folder))
          .exits(1)
          .prints("served is violated");
    }
  }

  @Test
  void aWrittenDiagramThatNeedsStrongFairnessFailsWithoutIt() throws IOException {
    Path file = roundTrip(Files.readString(EXAMPLES.resolve("fair-lock.myr")));
    Myriad.runWithoutSearch("verify", Myriad.edited(file, "fairness strong asking", "", folder))
        .exits(1)
        .prints("has a fair path that breaks the property");
  }

  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "was := swap(held, true); if ~was then :inside critical; held := false; endif",
        "if cas(held, false, true) then :inside critical; held := false $ uses := uses + 1; $ endif",
        "atomic { await ~held; held := true; } :inside critical; { held := false; }"
      })
  void aSynthesisedDiagramCanBeWrittenIntoTheSource(String body) throws IOException {
    roundTrip(
        "global bool held := false ghost int uses := 0\r\nprocedure main() bool was\r\nbegin while true do %s endwhile end\r\nproperty busy: [] <> (exists j: @inside(j))"
            .formatted(body));
  }

  private Path roundTrip(String program) throws IOException {
    verify(program, "--method", "induction").exits(program.contains("unlock") ? 1 : 3);
    verify(program, "--add-invariants").exits(0).prints("by a synthesised diagram");
    Path file = folder.resolve("main.myr");
    Myriad.run("verify", file, "--method", "induction").exits(0);
    return file;
  }

  @Test
  void straightCodeNeedsNoGhosts() throws IOException {
    Path file =
        roundTrip(
            "procedure main() begin skip; skip; :past skip; end\nproperty passes(k: tid): <> @past(k)");
    assertFalse(Files.readString(file).contains("ghost"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ticket       | serving := serving + 1;    | serving := serving + 2;
          ticket       | fetchAdd(next, 1);         | next; next := ticket + 1;
          clh          | node.released := true;     | before.released := true;
          mcs          | await node.next != null;   | if node.next = null then continue; endif
          mcs          | node.waits := true;\\n      before.next := node; | before.next := node; node.waits := true;
          bakery       | number < number(j) \\/ (number = number(j) /\\ me < j) | number < number(j)
          bakery       | number < number(j) \\/ (number = number(j) /\\ me < j) | me < j
          philosophers | (0, first)                 | (first, 0)
          """)
  void aMutantThatHangsIsViolated(String example, String text, String replacement)
      throws IOException {
    Path mutant =
        Myriad.edited(
            EXAMPLES.resolve(example + ".myr"), text.replace("\\n", "\n"), replacement, folder);
    Myriad.runUntilFound("verify", mutant).exits(1).prints(": violated: ");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          progress obstruction-free | the claims of progress are 'deadlock-free',
          progress lock-free        | the program makes none
          fairness strong nowhere   | nowhere
          fairness weak here        | only 'strong' is written
          """)
  void aBadLineIsAnErrorAtItsPlace(String line, String message) throws IOException {
    verify("procedure main() begin :here skip; end\n" + line)
        .exits(2)
        .remarks("main.myr:2:")
        .remarks(message);
  }

  @Test
  void fairnessIsStillAName() throws IOException {
    verify(
            "global int fairness := 0 int strong := 0\nprocedure main() begin\nfairness := strong; end\ninvariant same:\nfairness = strong")
        .exits(0);
  }
}
