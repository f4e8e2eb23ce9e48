package myriad.mutation;

import static myriad.build.Checkout.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.lang.Frontend;
import myriad.mutation.Example.Mutant;
import myriad.mutation.Mutation.Kind;
import myriad.mutation.Trial.Fate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No mutant of an example gets a false proof. docs/building.md has the options of a longer run. */
class MutationTest {
  private static final int SAMPLE = 30;

  @Test
  void noClaimIsBothProvedAndBroken(@TempDir Path cache) throws IOException {
    String wanted = System.getProperty("myriad.mutants", String.valueOf(SAMPLE));
    int most = wanted.equals("all") ? Integer.MAX_VALUE : Integer.parseInt(wanted);
    Duration each = Duration.ofMillis(Long.getLong("myriad.millis", 400));
    Duration total = Duration.ofMinutes(Long.getLong("myriad.minutes", Integer.MAX_VALUE));
    List<Example> examples = examples(System.getProperty("myriad.examples", ""));
    int parts = Integer.getInteger("myriad.parts", 1);
    int part = Integer.getInteger("myriad.part", 1);
    List<Mutant> all = Example.mutants(examples, Integer.getInteger("myriad.seed", 1));
    List<Mutant> mutants =
        IntStream.range(0, all.size())
            .filter(it -> it % parts == part - 1)
            .skip(Integer.getInteger("myriad.skip", 0))
            .mapToObj(all::get)
            .toList();
    try (Verifier verifier = new LocalVerifier()) {
      Campaign campaign =
          new Campaign(new Trial(verifier, cache, each), ROOT.resolve("target/mutants/" + part));
      if (most > SAMPLE) {
        examples.forEach(campaign::prepare);
      }
      campaign.run(mutants, most, total);
      System.out.printf("%s examples have %s mutations.%n", examples.size(), all.size());
      System.out.print(campaign.summary());
      assertEquals(List.of(), campaign.faults());
      assertTrue(campaign.count(Fate.VIOLATED) > 0, "the mutations break nothing");
    }
  }

  /** A change of the language could turn a whole kind into bad input, which tests nothing. */
  @Test
  void everyKindOfMutationGivesWellFormedMutants() throws IOException {
    Set<Kind> kinds = wellFormedKinds("liveness/");
    kinds.addAll(wellFormedKinds("lists/treiber"));
    assertEquals(EnumSet.allOf(Kind.class), kinds);
    assertTrue(wellFormedKinds("protocols/producer-consumer").contains(Kind.DROP_STATEMENT));
  }

  private static Set<Kind> wellFormedKinds(String prefix) throws IOException {
    Frontend frontend = new Frontend();
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    for (Mutant mutant : Example.mutants(examples(prefix), 1)) {
      Kind kind = mutant.mutation().kind();
      if (!kinds.contains(kind) && frontend.loadText(prefix, mutant.text()).task().isPresent()) {
        kinds.add(kind);
      }
    }
    return kinds;
  }

  private static List<Example> examples(String prefix) throws IOException {
    return Example.in(ROOT.resolve("examples"), prefix);
  }
}
