package myriad.engine.nets;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import myriad.engine.analysis.Linear;
import myriad.lang.Tasks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No search hands in a wrong certificate, so only this can show that one would be refused. */
class NetCertificateTest {
  private static final String LOCK =
      """
      vars inside free
      rules free >= 1 -> free' = free - 1, inside' = inside + 1;
            inside >= 1 -> inside' = inside - 1, free' = free + 1;
      init inside = 0, free = 1
      target inside >= 2
      """;
  private static final List<Box> TARGET = List.of(atLeast(2, 0));

  private Net net;

  @BeforeEach
  void readNet(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("lock.spec"), LOCK);
    net = NetReader.net(Tasks.of(file).system());
  }

  @Test
  void boxesMustBeClosedAndMissTheStartAndCoverTheTarget() {
    assertTrue(proves(List.of(), List.of(atLeast(2, 0), atLeast(1, 1), atLeast(0, 2))));
    assertFalse(proves(List.of(), List.of(atLeast(2, 0), atLeast(1, 1))));
    assertFalse(proves(List.of(), List.of(atLeast(1, 0), atLeast(0, 1))));
    assertFalse(proves(List.of(), List.of()));
  }

  @Test
  void aSumMustHoldAtTheStartAndNeverRise() {
    Linear<Integer> inside = Linear.variable(0);
    Linear<Integer> both = inside.plus(Linear.variable(1));
    assertTrue(proves(List.of(both.plus(-1)), List.of()));
    assertFalse(proves(List.of(both), List.of()));
    assertFalse(proves(List.of(inside), List.of()));
  }

  private boolean proves(List<Linear<Integer>> sums, List<Box> boxes) {
    return new NetCertificate(net, sums, boxes).proves(TARGET);
  }

  private static Box atLeast(int inside, int free) {
    return Box.everything().with(0, inside, Box.ANY).with(1, free, Box.ANY);
  }
}
