package myriad.engine.learning;

import java.util.HashMap;
import java.util.Map;

import java.util.ArrayList;
import myriad.engine.work.Budget;
import java.util.stream.Collectors;
import java.util.Comparator;
import java.util.List;
import myriad.engine.executor.Machine;
import java.util.Optional;
import java.util.Set;
import myriad.logic.State;

/** Keeps the samples, and the lemmas that have been proposed because they fit those. */
final class Teacher {
  private static final int STEPS_PER_NODE = Integer.getInteger("spn", 300);
  private static final int FEWEST_STEPS = 4000;

  /** By the number of threads. */
  private final Map<Integer, Sampler> samplers = new HashMap<>();
  private final Samples samples;
  private final Separator separator;
  private final List<Lemma> lemmas = new ArrayList<>();

  Teacher(Vocabulary vocabulary, List<Bounds> sizes, Budget budget) {
    Problem problem = vocabulary.problem();
    this.samples = new Samples(vocabulary);
    this.separator = new Separator(vocabulary, samples);
    for (Bounds bounds : sizes) {
      Sampler sampler = new Sampler(vocabulary, bounds, samples, budget);
      int effort = (FEWEST_STEPS + STEPS_PER_NODE * problem.flow().size()) >> sizes.get(sizes.size() - 1).threads() - bounds.threads();
      sampler.explore(Starts.of(problem, bounds.ofSamples(bounds.threads())), effort);
      samplers.put(bounds.threads(), sampler);
    }
    Learner.log("atoms " + vocabulary.atoms().size() + " nodes " + problem.flow().size() + " rows " + samples.size());
  }

  /** A lemma that excludes a state: the cheapest that is known, or else a new one. */
  Optional<Lemma> excluding(State state) {
    List<Row> rows = samplers.get(state.universe().threads()).unseenRows(state);
    Optional<Lemma> known = lemmas.stream().filter(lemma -> rows.stream().anyMatch(lemma::excludes)).min(Comparator.comparingInt(Lemma::cost));
    if (known.isPresent()) {
      return known;
    }
    Optional<Lemma> found = separator.separate(rows);
    found.ifPresent(lemmas::add);
    return found;
  }

  /** Takes a state to be reachable, and gives the lemmas that this weakens. */
  Set<Lemma> admit(State state) {
    samplers.get(state.universe().threads()).admit(state);
    Set<Lemma> weakened = lemmas.stream().filter(lemma -> lemma.weaken(samples)).collect(Collectors.toSet());
    lemmas.removeIf(lemma -> lemma.places().isEmpty());
    return weakened;
  }
}
