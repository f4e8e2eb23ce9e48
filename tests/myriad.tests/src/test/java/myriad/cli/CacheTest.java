package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  @TempDir Path folder;
  @TempDir Path cache;
  private Path file;
  private long solvedAtFirst;

  @BeforeEach
  void fillTheCache() throws IOException {
    file = Files.copy(Myriad.LIST, folder.resolve("list.myr"));
    solvedAtFirst = verify().exits(0).total("bySolver");
    assertTrue(solvedAtFirst > 0);
  }

  @Test
  void aSecondRunSolvesNothing() {
    Answer again = verify().exits(0);
    assertEquals(0, again.total("bySolver"));
    assertTrue(again.total("cached") >= solvedAtFirst);
  }

  @Test
  void anInsertedStatementCostsOnlyItsOwnConditions() throws IOException {
    // Conditions name the statements that call a shared procedure by number, so those stay put.
    String afterTheCalls = "// so one node tells the truth about the whole set";
    Myriad.edited(file, afterTheCalls, "\n  skip;\n  invariant window(pred, curr, key);", folder);
    long solved = verify().exits(0).total("bySolver");
    assertTrue(solved < solvedAtFirst / 5, solved + " of " + solvedAtFirst);
  }

  @Test
  void aClaimEditedToBeFalseIsNotProved() throws IOException {
    Myriad.edited(file, "tail in chain(head, next)", "head.next = tail", folder);
    assertEquals("failed", verify().exits(1).statuses().get("sorted"));
  }

  @Test
  void aProgramEditedToBeWrongIsNotProved() throws IOException {
    Myriad.edited(file, "pred.next := node", "curr.next := node", folder);
    assertNotEquals("proved", verify().exits(1).statuses().get("sorted"));
  }

  @Test
  void theProofOfAnInvariantIsNoProofOfAnAxiom() throws IOException {
    String text =
        "assume hashCode(lowestElem) = 7 procedure main() begin skip; end\n%s seven: hashCode(lowestElem) = 7";
    Files.writeString(file, text.formatted("invariant"));
    verify().exits(0);
    Files.writeString(file, text.formatted("axiom"));
    assertEquals("failed", verify().exits(1).statuses().get("seven"));
  }

  @Test
  void aDamagedCacheIsAsGoodAsNone() throws IOException {
    Path stored = cache.toFile().listFiles()[0].toPath();
    byte[] bytes = Files.readAllBytes(stored);
    byte[] flipped = bytes.clone();
    flipped[bytes.length / 2] ^= 1;
    for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(bytes, bytes.length / 2), {}}) {
      Files.write(stored, damaged);
      assertEquals(0, verify().exits(0).total("cached"));
    }
    assertEquals(0, verify().exits(0).total("bySolver"));
  }

  @Test
  void noCacheNeitherReadsNorWrites() {
    Answer fresh = Myriad.runCached(cache, "verify", file, "--json", "--no-cache").exits(0);
    assertEquals(0, fresh.total("cached"));
    Path unused = cache.resolve("unused");
    Myriad.runCached(unused, "verify", file, "--no-cache").exits(0);
    assertFalse(Files.exists(unused));
  }

  @Test
  void aCacheThatCannotBeWrittenDoesNoHarm() {
    Myriad.runCached(file, "verify", file).exits(0);
  }

  private Answer verify() {
    return Myriad.runCached(cache, "verify", file, "--json");
  }
}
