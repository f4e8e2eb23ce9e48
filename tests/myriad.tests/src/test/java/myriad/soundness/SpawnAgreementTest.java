package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Status;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Under a bound on the threads, the verdicts are those of a search without a pool of identities.
 */
class SpawnAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("myriad.protocols", 8);

  @TempDir private Path folder;

  private Status verify(String text, int threads, Duration budget) throws IOException {
    Task task = Tasks.of(text, folder, OptionalInt.of(threads));
    try (Verifier verifier = new LocalVerifier()) {
      Options options = new Options(2, budget, budget);
      return verifier
          .verify(task, options, Verifier.Listener.NONE, new Cancellation())
          .results()
          .get(0)
          .status();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void onRandomProtocols(int threads) throws IOException {
    int proved = 0;
    int violated = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      SpawningProtocol protocol = new SpawningProtocol(new Dice(threads, seed), threads);
      for (SpawningProtocol.Claim claim : protocol.claims()) {
        String text = protocol.text() + "invariant c(i: tid, j: tid, k: tid): " + claim.text();
        if (protocol.isTrue(claim)) {
          Status status = verify(text, threads, Duration.ofSeconds(1));
          assertNotEquals(Status.VIOLATED, status, text);
          proved += status == Status.PROVED ? 1 : 0;
        } else {
          assertEquals(Status.VIOLATED, verify(text, threads, Duration.ofMinutes(1)), text);
          violated++;
        }
      }
    }
    assertTrue(proved > 0 && violated > 0, proved + " proved, " + violated + " violated");
  }

  @ParameterizedTest
  @CsvSource({
    "'tid first := #', '', 'if first = # then first := me; else if first != me then odd := true; endif endif'",
    "'bool once := false', 'bool used', 'if once /\\ ~used then odd := true; endif once := true; used := true;'"
  })
  void aChildNeedNotBeAnEarlierOneAgain(String global, String local, String work)
      throws IOException {
    String text =
        """
        global bool odd := false %s
        threads run boss()
        procedure boss() begin rules hire { spawn kid(); } endrules end
        procedure kid() %s begin atomic { %s exit; } end
        invariant same: ~odd
        """;
    assertEquals(
        Status.VIOLATED, verify(text.formatted(global, local, work), 2, Duration.ofMinutes(1)));
  }

  @Test
  void theBoundItselfStillProves() throws IOException {
    String text =
        """
        global int kids := 0
        threads run boss()
        procedure boss() begin rules hire { spawn kid(); kids := kids + 1; } endrules end
        procedure kid() begin atomic { kids := kids - 1; exit; } end
        invariant few: kids <= 2
        """;
    assertEquals(Status.PROVED, verify(text, 3, Duration.ofMinutes(1)));
    assertEquals(Status.VIOLATED, verify(text, 4, Duration.ofMinutes(1)));
  }
}
