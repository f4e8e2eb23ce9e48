package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for a plain reason is proved, and no more than that. */
class FalseAlarmsTest {
  private static final String LOCK =
      """
      global bool taken := false
      procedure %s begin
        while true do atomic { await ~taken; taken := true; } :in critical; taken := false; endwhile
      end
      invariant mutex(i: tid, j: tid): (@in(i) /\\ @in(j)) -> i = j
      """;

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "int cap > 0, skip, proved",
    "int cap := 3, skip, proved",
    "int cap int low := 1 assume low <= cap, skip, proved",
    "int cap > 0, cap := cap - 1, failed",
    "int cap int low := 1 assume low <= cap, low := 0, failed"
  })
  void aConstraintOnWhatNothingAssignsHoldsForEver(String globals, String step, String status)
      throws IOException {
    String program =
        "global %s procedure main() begin %s;\nassert cap > 0; end".formatted(globals, step);
    Answer answer = Myriad.verify(program, folder, "--method", "induction", "--json");
    assertEquals(status, answer.statuses().get("assert-2:1"));
  }

  @ParameterizedTest
  @CsvSource({
    "threads run boss() worker()+, false, 0",
    "thread a runs boss() thread b runs worker(), false, 0",
    "threads run boss(), false, 0",
    "threads run boss() worker()+, no, 1"
  })
  void aConstantInitialValueIsThatOfEveryThread(String threads, String value, int exit)
      throws IOException {
    Myriad.verify(
            """
            global bool no := false
            %s
            procedure boss() begin skip; end
            procedure worker() bool bad := %s begin bad := false; end
            invariant good(i: tid): ~bad(i)
            """
                .formatted(threads, value),
            folder)
        .exits(exit);
  }

  @Test
  void aNewThreadHasItToo() throws IOException {
    Myriad.verify(
            """
            threads run boss()
            procedure boss() begin rules a { spawn boss(); } b { spawn worker(); } endrules end
            procedure worker() bool bad := false begin atomic { bad := true; exit; } end
            invariant good(i: tid): ~bad(i)
            """,
            folder)
        .exits(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "locks/ticket",
        "inferred/ticket",
        "protocols/token-ring",
        "protocols/tree-arbiter"
      })
  void whatHoldsForAnyNumberHoldsForThousands(String example) {
    Myriad.run("verify", Checkout.EXAMPLES.resolve(example + ".myr"), "--threads", 5000)
        .exits(0)
        .prints("proved for 5000 threads");
  }

  @Test
  void butNotIfSoManyCannotStart() throws IOException {
    String alone =
        LOCK.formatted("main()")
            .replace(":= false\n", ":= false tid boss assume forall j: j = boss\n");
    Myriad.verify(alone, folder, "--threads", 20).exits(1).prints("vacuous");
  }

  private static String named(String arguments) {
    return IntStream.range(0, 30)
        .mapToObj(i -> "thread t%d runs user(%s)\n".formatted(i, arguments.formatted(i)))
        .collect(Collectors.joining());
  }

  @Test
  void soItDoesForManyNamedThreads() throws IOException {
    String claim = "invariant pair: ~(@in(t0) /\\ @in(t29))";
    Myriad.verify(named("%d") + LOCK.formatted("user(id: int)") + claim, folder)
        .exits(0)
        .prints("proved for 30 threads");
  }

  @Test
  void whatOnlyOneNamedThreadHasIsNotSaidOfAll() throws IOException {
    String threads = named("true").replace("t17 runs user(true)", "t17 runs user(false)");
    Myriad.verify(
            threads + "procedure user(ok: bool) begin skip; end invariant all(i: tid): ok(i)",
            folder)
        .exits(1)
        .prints("violated");
  }
}
