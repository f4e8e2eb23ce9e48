package myriad.engine.learning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Step;
import myriad.engine.work.Budget;
import myriad.logic.State;

/**
 * Proposes lemmas that exclude counterexamples to induction, and weakens them as new samples refute
 * them. It owns the samples.
 */
final class Teacher {
  private static final int STEPS_PER_NODE = 200;
  private static final int ROUNDS_OF_A_CHALLENGE = 2;
  private static final int WALKS_PER_LITERAL = 20;

  private static final int REPLAYS = 8;
  private static final int FEWEST_BANS = 30;
  private static final int BANS_PER_STEP = 3;
  private static final int FEWEST_STEPS = 4000;

  /** By the number of threads. */
  private final Map<Integer, Sampler> samplers = new HashMap<>();

  private final Samples samples;
  private final Separator separator;
  private final Random random = new Random(0);
  private final LemmaVocabulary vocabulary;
  private final List<Lemma> lemmas = new ArrayList<>();

  /** The restrictions of those lemmas that have been handed out. */
  private final List<Lemma> parts = new ArrayList<>();

  Teacher(LemmaVocabulary vocabulary, List<StructureBounds> sizes, Budget budget) {
    LearningProblem problem = vocabulary.problem();
    this.vocabulary = vocabulary;
    this.samples = new Samples(vocabulary);
    this.separator = new Separator(vocabulary, samples);
    for (StructureBounds bounds : sizes) {
      Sampler sampler = new Sampler(vocabulary, bounds, samples, budget);
      int effort =
          (FEWEST_STEPS
                  + STEPS_PER_NODE
                      * (problem.hasSubstructures()
                          ? problem.flow().edges().size()
                          : problem.flow().size()))
              >> Math.max(0, StructureBounds.FEW_THREADS - bounds.threads());
      StructureBounds ofSamples = bounds.ofSamples(bounds.threads());
      if (problem.hasSubstructures()) {
        // Walks crowd around the starts that were fruitful first, and a start may decide what its
        // threads can do.
        List<State> starts =
            IntStream.rangeClosed(Math.max(2, bounds.threads() - 1), bounds.threads())
                .mapToObj(it -> RandomStarts.of(problem, ofSamples, it))
                .flatMap(List::stream)
                .distinct()
                .toList();
        starts.forEach(it -> sampler.explore(List.of(it), effort / starts.size()));
      } else {
        sampler.explore(RandomStarts.of(problem, ofSamples), effort);
      }
      samplers.put(bounds.threads(), sampler);
    }
  }

  /** The rows of a state. */
  List<AtomRow> rows(State state) {
    return samplers.get(state.universe().threads()).rows(state);
  }

  /** Lemmas that fail for a reason beyond the vocabulary would be tried in all their variants. */
  boolean hasBannedTooMany() {
    return separator.bans()
        > FEWEST_BANS + BANS_PER_STEP * vocabulary.problem().system().steps().size();
  }

  long[] allAtoms() {
    return separator.allAtoms();
  }

  /**
   * A lemma over some atoms that excludes one of some rows: the cheapest that is known, or else a
   * new one.
   */
  Optional<Lemma> excluding(List<AtomRow> all, Function<AtomRow, long[]> usable) {
    List<AtomRow> rows = all.stream().filter(it -> !samples.has(it)).toList();
    BiPredicate<Lemma, AtomRow> excludes =
        (lemma, row) ->
            lemma.excludes(row)
                && (Existentials.areIn(lemma.cube(), vocabulary) > 0
                    || lemma.cube().isWithin(usable.apply(row)));
    Optional<Lemma> general =
        lemmas.stream()
            .filter(lemma -> rows.stream().anyMatch(it -> excludes.test(lemma, it)))
            .min(Comparator.comparingInt(Lemma::cost))
            .or(
                () -> {
                  Optional<Lemma> found = separator.separate(rows, usable);
                  found.ifPresent(lemmas::add);
                  return found;
                });
    return general.map(
        lemma -> part(lemma, rows.stream().filter(lemma::excludes).findFirst().orElseThrow()));
  }

  /**
   * Drops a lemma that a step violates from some rows, and returns the lemmas that are weakened. It
   * first tries to refute it by that step, from samples that agree with those rows on the relevant
   * atoms. If that fails the lemma may be true, but it and all stronger ones are banned.
   */
  Set<Lemma> giveUp(
      Lemma lemma, Step step, List<AtomRow> rows, Function<AtomRow, long[]> relevant) {
    for (AtomRow row : rows) {
      BitSet place = new BitSet();
      place.set(row.place());
      samples
          .draw(row.shape(), place, Cube.of(relevant.apply(row), row.bits()), REPLAYS, random)
          .forEach(it -> it.sampler().replay(it, step));
    }
    Set<Lemma> weakened = new HashSet<>(weakened());
    for (int round = 0; round < 4 * lemma.cube().size() && !weakened.contains(lemma); round++) {
      nearMisses(lemma, round).forEach(it -> it.sampler().refute(it, lemma));
      weakened.addAll(weakened());
    }
    if (!weakened.contains(lemma)) {
      separator.ban(lemma.cube());

      parts.stream().filter(it -> it.cube() == lemma.cube()).forEach(weakened::add);
      weakened.stream().filter(it -> it.cube() == lemma.cube()).forEach(Lemma::withdraw);
      Stream.of(lemmas, parts).forEach(all -> all.removeIf(it -> it.cube() == lemma.cube()));
    }
    return weakened;
  }

  private Lemma part(Lemma general, AtomRow row) {
    Lemma needed = general.neededFor(row.place(), vocabulary);
    return parts.stream()
        .filter(it -> it.cube() == needed.cube() && it.places().equals(needed.places()))
        .findAny()
        .orElseGet(
            () -> {
              parts.add(needed);
              return needed;
            });
  }

  /** Takes a state to be reachable, and gives the lemmas that this weakens. */
  Set<Lemma> admit(State state) {
    samplers.get(state.universe().threads()).admit(state);
    return weakened();
  }

  /**
   * Tries to refute lemmas by walks from the samples that come nearest, and gives those that it
   * weakens.
   */
  Set<Lemma> challenge(List<Lemma> some) {
    int before = samples.size();
    // Nearly each state of a protocol has new rows, so these walks would cost more than they save.
    for (Lemma lemma : vocabulary.problem().system().isProtocol() ? List.<Lemma>of() : some) {
      int size = Existentials.areIn(lemma.cube(), vocabulary) > 0 ? 0 : lemma.cube().size();
      for (int turn = 0; size > 1 && turn < ROUNDS_OF_A_CHALLENGE * size; turn++) {
        nearMisses(lemma, turn).forEach(it -> it.sampler().disturb(it.state(), it.thread()));
      }
    }
    return samples.size() == before ? Set.of() : weakened();
  }

  /** Samples that have all literals of a lemma's cube but the one whose turn it is. */
  private List<Samples.Origin> nearMisses(Lemma lemma, int turn) {
    Cube near = lemma.cube().without(turn % lemma.cube().size());
    return samples.draw(lemma.shape(), lemma.places(), near, WALKS_PER_LITERAL, random);
  }

  private Set<Lemma> weakened() {
    lemmas.forEach(lemma -> lemma.weaken(samples));
    Set<Lemma> weakened =
        parts.stream().filter(lemma -> lemma.weaken(samples)).collect(Collectors.toSet());
    Stream.of(lemmas, parts).forEach(all -> all.removeIf(lemma -> lemma.places().isEmpty()));
    samples.age();
    return weakened;
  }
}
