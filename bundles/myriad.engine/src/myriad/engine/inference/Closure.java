package myriad.engine.inference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import myriad.engine.task.Task;

/** Proves goals, then the facts in their unsat cores, and so on transitively. */
final class Closure {
  /** A fallback for a verification condition that does not follow from the pool. */
  @FunctionalInterface
  interface Fallback {
    /**
     * The facts that prove the obligation after all.
     *
     * @param fact the one that has the obligation; none for a check
     */
    Optional<List<Fact>> attempt(Optional<Fact> fact, Obligation obligation);
  }

  private final Task task;
  private final SupportSearch supports;
  private final StallDetector progress;
  private final Map<Fact, Set<Fact>> uses = new HashMap<>();

  Closure(Task task, SupportSearch supports, StallDetector progress) {
    this.task = task;
    this.supports = supports;
    this.progress = progress;
  }

  /**
   * An inductive set of facts that includes those of the goals. Empty if a verification condition
   * stays open or the search stalls.
   *
   * @param proved facts that need no proof, and are left out
   */
  Optional<Set<Fact>> of(
      List<InferenceGoal> goals, Pool pool, Set<Fact> proved, Fallback fallback) {
    Set<Fact> needed = new LinkedHashSet<>();
    Deque<Fact> unchecked = new ArrayDeque<>();
    // Depth first, since a wrong guess shows at the end of its chain.
    Consumer<Fact> need =
        fact -> {
          if (!proved.contains(fact) && needed.add(fact)) {
            unchecked.push(fact);
          }
        };
    goals.forEach(goal -> goal.facts().forEach(need));
    List<Obligation> checks = goals.stream().flatMap(goal -> goal.checks().stream()).toList();
    Optional<Set<Fact>> used = supportsOf(Optional.empty(), checks, pool, fallback);
    while (used.isPresent() && progress.goesOn()) {
      used.get().forEach(need);
      progress.checked(needed.size() - unchecked.size());
      if (unchecked.isEmpty()) {
        return Optional.of(needed);
      }
      used = usedBy(unchecked.pop(), pool, fallback);
    }
    return Optional.empty();
  }

  private Optional<Set<Fact>> usedBy(Fact fact, Pool pool, Fallback fallback) {
    if (uses.containsKey(fact) && uses.get(fact).stream().allMatch(pool::has)) {
      return Optional.of(uses.get(fact));
    }
    Optional<Set<Fact>> used =
        supportsOf(Optional.of(fact), Obligation.of(fact, task), pool, fallback);
    used.ifPresent(facts -> uses.put(fact, facts));
    return used;
  }

  private Optional<Set<Fact>> supportsOf(
      Optional<Fact> fact, List<Obligation> obligations, Pool pool, Fallback fallback) {
    Set<Fact> used = new LinkedHashSet<>();
    for (Obligation obligation : obligations) {
      if (!progress.goesOn()) {
        return Optional.empty();
      }
      Optional<List<Fact>> facts =
          supports.of(obligation, pool).or(() -> fallback.attempt(fact, obligation));
      if (facts.isEmpty()) {
        return Optional.empty();
      }
      facts.get().forEach(pool::use);
      used.addAll(facts.get());
    }
    return Optional.of(used);
  }
}
