package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.work.Budget;
import myriad.logic.State;

/** Keeps the samples, and the lemmas that have been proposed because they fit those. */
final class Teacher {
  private static final int STEPS_PER_NODE = 200;
  private static final int ROUNDS_OF_A_CHALLENGE = 2;
  private static final int WALKS_PER_LITERAL = 20;

  private static final int FEWEST_STEPS = 4000;

  /** By the number of threads. */
  private final Map<Integer, Sampler> samplers = new HashMap<>();

  private final Samples samples;
  private final Separator separator;
  private final Random random = new Random(0);
  private final Vocabulary vocabulary;
  private final List<Lemma> lemmas = new ArrayList<>();

  /** The parts of those that have been handed out. */
  private final List<Lemma> parts = new ArrayList<>();

  Teacher(Vocabulary vocabulary, List<Bounds> sizes, Budget budget) {
    Problem problem = vocabulary.problem();
    this.vocabulary = vocabulary;
    this.samples = new Samples(vocabulary);
    this.separator = new Separator(vocabulary, samples);
    for (Bounds bounds : sizes) {
      Sampler sampler = new Sampler(vocabulary, bounds, samples, budget);
      int effort =
          (FEWEST_STEPS + STEPS_PER_NODE * problem.flow().size())
              >> Math.max(0, Bounds.FEW_THREADS - bounds.threads());
      sampler.explore(Starts.of(problem, bounds.ofSamples(bounds.threads())), effort);
      samplers.put(bounds.threads(), sampler);
    }
  }

  /** A lemma that excludes a state: the cheapest that is known, or else a new one. */
  Optional<Lemma> excluding(State state) {
    List<Row> rows = samplers.get(state.universe().threads()).unseenRows(state);
    Optional<Lemma> general =
        lemmas.stream()
            .filter(lemma -> rows.stream().anyMatch(lemma::excludes))
            .min(Comparator.comparingInt(Lemma::cost))
            .or(
                () -> {
                  Optional<Lemma> found = separator.separate(rows);
                  found.ifPresent(lemmas::add);
                  return found;
                });
    return general.map(
        lemma -> part(lemma, rows.stream().filter(lemma::excludes).findFirst().orElseThrow()));
  }

  private Lemma part(Lemma general, Row row) {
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
    for (Lemma lemma : some) {
      int size = Existentials.areIn(lemma.cube(), vocabulary) > 0 ? 0 : lemma.cube().size();
      for (int turn = 0; size > 1 && turn < ROUNDS_OF_A_CHALLENGE * size; turn++) {
        samples
            .nearMisses(lemma, turn % size, WALKS_PER_LITERAL, random)
            .forEach(it -> it.sampler().disturb(it.state(), it.thread()));
      }
    }
    return samples.size() == before ? Set.of() : weakened();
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
