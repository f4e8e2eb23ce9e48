package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.result.Property;
import myriad.engine.system.Topology;
import myriad.engine.task.Task;
import myriad.engine.views.ViewStages;
import myriad.lang.Tasks;
import myriad.logic.Instances;
import myriad.logic.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * On random protocols, views cover the states of up to six threads, and prove nothing that those
 * violate. The packed search that finds these states is itself held against the interpreter.
 */
class ViewAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("myriad.protocols", 4);
  private static final int FIRST_SEED = Integer.getInteger("myriad.seed", 0);
  private static final int CLAIMS = 8;
  private static final int MOST_THREADS = 6;
  private static final int INTERPRETED_THREADS = 2;

  @TempDir private Path folder;
  private int proved;
  private int violated;
  private int skipped;

  @ParameterizedTest
  @EnumSource
  void onProtocols(Topology topology) throws IOException {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      RandomProtocols random = new RandomProtocols(topology, new Dice("views", topology, seed));
      check(random.program(), random::claim, topology != Topology.TREE, INTERPRETED_THREADS + 1);
    }
    assertEnoughWasTried();
  }

  @Test
  void onMixturesOfConstructs() throws IOException {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + 2 * PROGRAMS; seed++) {
      Topology topology = Topology.values()[seed % Topology.values().length];
      RandomMixtures random = new RandomMixtures(topology, new Dice("mixtures", seed));
      check(random.program(), random::claim, topology != Topology.TREE, INTERPRETED_THREADS);
    }
    assertEnoughWasTried();
  }

  @Test
  void onProgramsThatKeepThreadsInVariables() throws IOException {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      RandomPointers random = new RandomPointers(new Dice("pointers", seed));
      check(random.program(), random::claim, false, INTERPRETED_THREADS);
    }
    assertEnoughWasTried();
  }

  private void assertEnoughWasTried() {
    String tally =
        "%d proved, %d violated, %d programs too large".formatted(proved, violated, skipped);
    System.out.println(tally);
    assertTrue(proved >= PROGRAMS && violated >= PROGRAMS / 2, tally);
  }

  private void check(String program, Supplier<String> claims, boolean contexts, int interpreted)
      throws IOException {
    String text =
        program
            + IntStream.range(0, CLAIMS)
                .mapToObj(
                    number -> "invariant c%d(i: tid, j: tid): %s%n".formatted(number, claims.get()))
                .collect(Collectors.joining());
    Task task = Tasks.of(text, folder);
    skipped += ViewStages.completes(() -> compare(task, text, contexts, interpreted)) ? 0 : 1;
  }

  private void compare(Task task, String text, boolean contexts, int interpreted) {
    ViewStages stages = new ViewStages(task);
    Set<Property> byViews = new HashSet<>(stages.abstractTo(1, true));
    if (stages.isSmall()) {
      byViews.addAll(stages.abstractTo(2, false));
      if (stages.isSmall() && contexts) {
        byViews.addAll(stages.abstractTo(2, true));
      }
    }
    Set<Property> broken = new HashSet<>();
    for (int threads = 1; threads <= MOST_THREADS; threads++) {
      Set<Property> found = stages.explore(threads, text);
      if (threads <= interpreted) {
        assertEquals(violatedIn(task, threads), found, text);
      }
      broken.addAll(found);
      if (!stages.startsInFewWays(threads)) {
        break;
      }
    }
    broken.forEach(
        property -> assertFalse(byViews.contains(property), property.name() + " in\n" + text));
    proved += byViews.size();
    violated += broken.size();
  }

  private static Set<Property> violatedIn(Task task, int threads) {
    List<State> states = new FiniteStates(task.system(), threads).reachable();
    return task.invariants().stream()
        .filter(
            invariant ->
                invariant.clauses().stream()
                    .map(clause -> new Instances(clause.formula()))
                    .anyMatch(
                        claim -> states.stream().anyMatch(it -> claim.falsifying(it).isPresent())))
        .map(Property::of)
        .collect(Collectors.toSet());
  }
}
