package myriad.engine.learning;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.logic.Term;
import myriad.smt.sat.Circuit;
import myriad.smt.sat.SatSolver;

/**
 * An incremental SAT solver for the pre-states of the steps at one control node. Each lemma has an
 * activation literal.
 */
final class Premises {
  private static final int IRRELEVANT = Circuit.TRUE;

  private final BoundedStructure structure;
  private final LemmaEncoder state;
  private final List<Term> facts;
  private final boolean assumesLemmas;

  /** By the places of a lemma, which are another object for each version. */
  private final Map<BitSet, Integer> activations = new IdentityHashMap<>();

  private SatSolver solver;

  Premises(
      BoundedStructure structure, LemmaEncoder state, List<Term> facts, boolean assumesLemmas) {
    this.structure = structure;
    this.state = state;
    this.facts = facts;
    this.assumesLemmas = assumesLemmas;
  }

  LemmaEncoder state() {
    return state;
  }

  /** Looks for a state that satisfies some lemmas, and in which a literal holds. */
  SatSolver.Answer solve(Collection<Lemma> lemmas, int wanted, int mostConflicts) {
    if (solver == null) {
      solver = new SatSolver(structure.signals().circuit());
      solver.add(structure.isCanonical());
      facts.forEach(
          fact ->
              IntStream.of(state.instances(fact))
                  .filter(it -> it != Circuit.TRUE)
                  .forEach(solver::add));
    }
    return solver.solve(
        mostConflicts,
        IntStream.concat(IntStream.of(wanted), lemmas.stream().mapToInt(this::activation))
            .filter(it -> it != IRRELEVANT)
            .toArray());
  }

  /** Those of the lemmas of the last query that are in its unsat core. */
  List<Lemma> inCore(Collection<Lemma> lemmas, SatSolver.Core core) {
    return lemmas.stream().filter(lemma -> core.literals().contains(activation(lemma))).toList();
  }

  private int activation(Lemma lemma) {
    return activations.computeIfAbsent(
        lemma.places(),
        version -> {
          List<int[]> violations = assumesLemmas ? state.violations(lemma) : List.of();
          if (violations.isEmpty()) {
            return IRRELEVANT;
          }
          int activation = structure.signals().circuit().input();
          for (int[] violation : violations) {
            int[] clause = new int[violation.length + 1];
            Arrays.setAll(clause, it -> Circuit.not(it == 0 ? activation : violation[it - 1]));
            solver.add(clause);
          }
          return activation;
        });
  }
}
