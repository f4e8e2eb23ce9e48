package myriad.engine.inference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the support of a verification condition: a small unsat core among the facts of a pool. */
final class SupportSearch {

  private final Consecution solver;
  private final Map<Question, List<List<FactInstance>>> proofs = new HashMap<>();

  SupportSearch(Consecution solver) {
    this.solver = solver;
  }

  /** The facts that a proof uses. A proof of the same question elsewhere is tried first. */
  Optional<List<Fact>> of(Obligation obligation, Pool pool) {
    List<Integer> locations = obligation.locations();
    List<FactInstance> givens = obligation.givens();
    Predicate<FactInstance> available =
        it -> givens.contains(it) || it.isAmong(locations.size()) && pool.has(it.at(locations));
    List<List<FactInstance>> known =
        proofs.computeIfAbsent(obligation.question(), key -> new ArrayList<>());
    Optional<List<FactInstance>> proof =
        known.stream().filter(core -> core.stream().allMatch(available)).findFirst();
    if (proof.isEmpty()) {
      proof = search(obligation, pool, available);
      proof.ifPresent(known::add);
    }
    return proof.map(
        core ->
            core.stream().filter(it -> !givens.contains(it)).map(it -> it.at(locations)).toList());
  }

  /** Retries with more solver effort, and says whether {@link #of} now has a proof. */
  boolean insist(Obligation obligation, Pool pool) {
    Set<FactInstance> assumed = new LinkedHashSet<>(familiar(obligation, pool));
    assumed.addAll(pool.of(Candidates.Kind.PLAIN, obligation.locations()));
    Optional<List<FactInstance>> proof = solver.provePatiently(obligation, List.copyOf(assumed));
    proof.ifPresent(proofs.get(obligation.question())::add);
    return proof.isPresent();
  }

  /** A counterexample to induction, with the whole pool assumed. */
  Optional<Consecution.Successor> refute(Obligation obligation, Pool pool) {
    List<FactInstance> all = new ArrayList<>(familiar(obligation, pool));
    for (Candidates.Kind kind : Candidates.Kind.values()) {
      all.addAll(pool.of(kind, obligation.locations()));
    }
    return solver.refute(obligation, all);
  }

  private Optional<List<FactInstance>> search(
      Obligation obligation, Pool pool, Predicate<FactInstance> available) {
    if (obligation.question() instanceof Question.Starts) {
      return solver.prove(obligation, List.of());
    }
    // Most steps preserve or establish a body without other hypotheses.
    List<FactInstance> itself =
        obligation.question() instanceof Question.Keeps keeps && available.test(keeps.goal())
            ? List.of(keeps.goal())
            : List.of();
    return solver.prove(obligation, itself).or(() -> withCandidates(obligation, pool, itself));
  }

  private Optional<List<FactInstance>> withCandidates(
      Obligation obligation, Pool pool, List<FactInstance> itself) {
    Set<FactInstance> familiar = new LinkedHashSet<>(itself);
    familiar.addAll(familiar(obligation, pool));
    Optional<List<FactInstance>> proof = solver.prove(obligation, List.copyOf(familiar));
    Set<FactInstance> assumed = new LinkedHashSet<>(familiar);
    for (Candidates.Kind kind : Candidates.Kind.values()) {
      if (proof.isEmpty() && assumed.addAll(pool.of(kind, obligation.locations()))) {
        proof =
            solver
                .prove(obligation, List.copyOf(assumed))
                .map(core -> withFewestNew(obligation, core, familiar));
      }
    }
    return proof;
  }

  /**
   * Minimises the new bodies in an unsat core, since each brings its own verification conditions.
   */
  private List<FactInstance> withFewestNew(
      Obligation obligation, List<FactInstance> first, Set<FactInstance> familiar) {
    List<FactInstance> core = first;
    List<FactInstance> doubtful =
        first.stream()
            .filter(each -> !familiar.contains(each))
            .sorted(Comparator.comparingInt(each -> -each.body().size()))
            .toList();
    for (FactInstance each : doubtful) {
      Set<FactInstance> others = new LinkedHashSet<>(familiar);
      others.addAll(core);
      if (others.remove(each) && others.size() > familiar.size()) {
        core = solver.prove(obligation, List.copyOf(others)).orElse(core);
      }
    }
    return core;
  }

  private List<FactInstance> familiar(Obligation obligation, Pool pool) {
    List<FactInstance> familiar = new ArrayList<>(obligation.givens());
    familiar.addAll(pool.familiar(obligation.locations()));
    return familiar;
  }
}
