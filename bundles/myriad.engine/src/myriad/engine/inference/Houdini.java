package myriad.engine.inference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.task.Task;

/**
 * Houdini, directed by the goals. It assumes all candidates, but checks only those that a proof
 * uses. One that fails is dropped, and the proofs that used it are tried again.
 */
final class Houdini {
  /** The most steps over which weakest preconditions are iterated. */
  private static final int DEEPEST = 12;

  /** Goals, and the further facts with which they are inductive. */
  record Proof(List<InferenceGoal> goals, Set<Fact> facts) {}

  private final Task task;
  private final Candidates candidates;
  private final SupportSearch supports;
  private final StallDetector progress;
  private final Set<Fact> lemmas;
  private final Pool pool;
  private final Closure closure;

  /** The number of weakest-precondition steps from a goal: 0 for the goal's own facts. */
  private final Map<Fact, Integer> depths = new HashMap<>();

  private boolean checkHasFailed;

  /**
   * Prepares one attempt.
   *
   * @param lemmas facts that are proved already
   */
  Houdini(
      Task task,
      Candidates candidates,
      SupportSearch supports,
      StallDetector progress,
      Set<Fact> lemmas) {
    this.task = task;
    this.candidates = candidates;
    this.supports = supports;
    this.progress = progress;
    this.lemmas = lemmas;
    this.pool = new Pool(lemmas, Optional.of(candidates));
    this.closure = new Closure(task, supports, progress);
  }

  /** Proves as many goals as it can before it stops making progress. */
  Proof prove(List<InferenceGoal> goals) {
    List<InferenceGoal> plausible =
        goals.stream().filter(goal -> goal.facts().stream().allMatch(candidates::mayHold)).toList();
    plausible.forEach(goal -> goal.facts().forEach(fact -> aimAt(fact, 0)));
    Set<Fact> proved = new LinkedHashSet<>(lemmas);
    List<InferenceGoal> reached = new ArrayList<>();
    for (InferenceGoal goal : plausible) {
      // A hopeless goal must not cost the later ones their turn.
      progress.extend();
      Optional<Set<Fact>> facts = reach(goal, proved);
      if (facts.isPresent()) {
        progress.recount();
        reached.add(goal);
        proved.addAll(facts.get());
        facts.get().forEach(pool::state);
      } else {
        goal.facts().stream().filter(fact -> !proved.contains(fact)).forEach(pool::withdraw);
      }
    }
    progress.restart();
    if (reached.size() < plausible.size()) {
      // A proof may have leant on a part of a goal that was given up later.
      return new Houdini(task, candidates, supports, progress, lemmas).prove(reached);
    }
    return new Proof(reached, pruned(reached, proved));
  }

  private void aimAt(Fact fact, int depth) {
    pool.state(fact);
    depths.put(fact, depth);
  }

  private Optional<Set<Fact>> reach(InferenceGoal goal, Set<Fact> proved) {
    Optional<Set<Fact>> facts = Optional.empty();
    checkHasFailed = false;
    while (facts.isEmpty()
        && !checkHasFailed
        && goal.facts().stream().allMatch(pool::isStated)
        && progress.goesOn()) {
      facts = closure.of(List.of(goal), pool, proved, this::fallback);
    }
    return facts;
  }

  /**
   * Retries a failed verification condition of a goal with more solver effort, then with its
   * weakest precondition as a new fact. If that fails too, drops the fact.
   */
  private Optional<List<Fact>> fallback(Optional<Fact> fact, Obligation obligation) {
    int depth = fact.map(it -> depths.getOrDefault(it, DEEPEST)).orElse(0);
    if (depth == 0 && supports.insist(obligation, pool)) {
      return supports.of(obligation, pool);
    }
    for (Fact earlier : depth < DEEPEST ? Preconditions.of(obligation, task) : List.<Fact>of()) {
      if (!depths.containsKey(earlier) && !pool.isStated(earlier) && candidates.mayHold(earlier)) {
        aimAt(earlier, depth + 1);
        Optional<List<Fact>> used = supports.of(obligation, pool);
        if (used.isPresent()) {
          return used;
        }
      }
    }
    checkHasFailed = fact.isEmpty();
    fact.ifPresent(it -> drop(it, obligation));
    return Optional.empty();
  }

  private void drop(Fact fact, Obligation failed) {
    if (!pool.isStated(fact)) {
      supports
          .refute(failed, pool)
          .ifPresent(it -> candidates.dropFalseIn(it.state(), it.threads()));
    }
    pool.withdraw(fact);
    candidates.drop(fact);
  }

  /** Leaves out each body, the longest first, if the proof goes through without it. */
  private Set<Fact> pruned(List<InferenceGoal> goals, Set<Fact> proved) {
    Set<Fact> stated = new LinkedHashSet<>(lemmas);
    goals.forEach(goal -> stated.addAll(goal.facts()));
    Set<Fact> kept = new LinkedHashSet<>(proved);
    kept.removeAll(stated);
    List<Body> bodies =
        kept.stream()
            .map(Fact::body)
            .distinct()
            .sorted(Comparator.comparingInt(it -> -it.size()))
            .toList();
    for (Body body : bodies) {
      Set<Fact> rest = new LinkedHashSet<>(stated);
      kept.stream().filter(fact -> !fact.body().equals(body)).forEach(rest::add);
      closure
          .of(goals, new Pool(rest, Optional.empty()), lemmas, (fact, open) -> Optional.empty())
          .ifPresent(kept::retainAll);
    }
    return kept;
  }
}
