package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What would crash on a real machine is a fault. */
class CrashesTest {
  private static final String PROGRAM =
      """
      global addr none := null addr some int zero := 0 intSet empty1 := iempty tid nobody := #
        lockarr locks := # ghost int seen
      assume some != null
      procedure main() int n := 0 bool b := false addr p := null begin
      %s
      end
      procedure take(x: int): int begin return (x); end
      procedure peek(): int begin return (%s); end
      """;

  @TempDir private Path folder;

  private Answer verify(String statements, String peeked) throws IOException {
    return Myriad.verify(PROGRAM.formatted(statements, peeked), folder, "--json");
  }

  private static void faults(Answer answer, String words) {
    assertEquals("violated", answer.exits(1).statuses().get("no-fault"), answer.out());
    String message = answer.firstFailure("no-fault").get("message").getAsString();
    assertTrue(message.contains(words), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p := none->next;",
        "n := rd(heap, none).max;",
        "if none->max = 0 then skip; endif",
        "while none->max > 0 do skip; endwhile",
        "await none->max > 0;",
        "assume none->max > 0;",
        "some->max := none->max;",
        "some->next[none->max] := null;",
        "n := call take(none->max);",
        "n := call peek();",
        "call peek();",
        "p := mallocSLK(lowestElem, none->max);",
        "p := malloc(none->data, null, #);",
        "atomic { p := some; p := none; if p->max > 0 then skip; endif }",
        "{ if none->max > 0 then n := 1; endif }",
        "locks[0] := lock(locks[0], me); locks[none->max] := lock(locks[none->max], me);",
        "if none = null /\\ none->max = 0 then skip; endif",
        "if none != null \\/ none->max = 0 then skip; endif",
        "if none = null -> (none->max = 0) then skip; endif",
        "if exists j: p(j)->max > 0 then skip; endif",
        "await foreach j: p(j)->max > 0;",
        "rendezvous j { await p(j)->max > 0; }",
        "broadcast j { if p(j)->max > 0 then skip; endif }",
        "broadcast j { n(j) := p(j)->max; }",
        "rules look { await none->max > 0; } endrules",
        "spawn other(none->max); end procedure other(x: int) begin skip;"
      })
  void aReadThroughNullIsAFault(String statements) throws IOException {
    faults(verify(statements, "none->max"), "reads through null");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if 1 / zero = 0 then skip; endif",
        "while 1 % zero > 0 do skip; endwhile",
        "await setIntMin(empty1) > 0;",
        "b := 1 / zero = 0;",
        "if n(nobody) = 0 then skip; endif",
        "if ~b(nobody) then skip; endif",
        "rendezvous j != me { await 1 / n(j) = 0; }",
        "if zero = 0 /\\ n = 0 /\\ ~b /\\ 1 / zero = 0 then skip; endif"
      })
  void anUndefinedTermInAConditionIsAFault(String statements) throws IOException {
    faults(verify(statements, "0"), "has an undefined term in a condition");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if none != null /\\ none->max = 0 then skip; endif",
        "if none = null \\/ none->max = 0 then skip; endif",
        "if none != null -> (none->max = 0) then skip; endif",
        "if n = 0 /\\ ~b /\\ zero != 0 /\\ n < 1 /\\ 1 / zero = 0 then skip; endif",
        "if nobody != # /\\ b(nobody) then skip; endif",
        "if forall j != me: j = me /\\ none->max = 0 then skip; endif",
        "{ if none->max = 0 then n := 1; endif assume false; }",
        "atomic { assume none != null; n := none->max; }",
        "skip $ seen := none->max; if 1 / zero = 0 then skip; endif $",
        "assert none->next = null;",
        "if n % 2 = 0 then n := some->max; endif"
      })
  void whatIsNotEvaluatedOrIsNoOrdinaryCodeIsNone(String statements) throws IOException {
    verify(statements, "0").exits(0);
  }

  @ParameterizedTest
  @CsvSource({
    "addr q := p->next, '', 1",
    "ghost addr q := p->next, '', 0",
    "'', addr q := p->next, 1",
    "'', ghost addr q := p->next, 0",
    "'', bool b := 1 / z = 0, 1"
  })
  void soItIsInAnInitialValue(String global, String local, int exit) throws IOException {
    String globals = "global addr p := null int z := 0 " + global;
    Myriad.verify(globals + " procedure main() %s begin skip; end".formatted(local), folder)
        .exits(exit);
    String called = " procedure main() begin call f(); end procedure f() %s begin skip; end";
    Myriad.verify(globals + called.formatted(local), folder).exits(exit);
  }

  @Test
  void aResultThatNobodyKeepsIsStillEvaluated() throws IOException {
    faults(verify("call peek();", "1 / zero"), "undefined");
    verify("call peek();", "some->max").exits(0);
    String started =
        "global addr p := null threads run f() procedure f(): int begin return (p->max); end";
    faults(Myriad.verify(started, folder, "--json"), "reads through null");
  }

  @Test
  void leapsProgramsReadThroughNull() throws IOException {
    Path program =
        Files.writeString(
            folder.resolve("p.prg"),
            "global addr head := null procedure main() addr p begin p := head->next; return(); end");
    Myriad.run("verify", program).exits(0);
  }
}
