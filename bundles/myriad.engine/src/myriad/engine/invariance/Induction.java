package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.invariance.Fixpoint.Depth;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.symbolic.InitialStates.Existence;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Workers;

/**
 * Proves the invariants, assertions and absence of faults of a task. What is proved for any number
 * of threads supports claims about one thread, and never the other way round.
 */
public final class Induction {
  private final Task task;
  private final Workers workers;
  private final Progress progress;
  private final Claims claims;
  private final Map<Threads, BitSet> proved = new LinkedHashMap<>();
  private final Map<Integer, Finding> findings = new HashMap<>();
  private final Map<Threads, Existence> initialStates = new HashMap<>();

  private Induction(Task task, Workers workers, Progress.Listener listener) {
    this.task = task;
    this.workers = workers;
    this.progress = new Progress(listener);
    this.claims = new Claims(task);
  }

  public static List<Result> prove(Task task, Workers workers, Progress.Listener listener) {
    Induction induction = new Induction(task, workers, listener);
    for (Threads threads : induction.scopes()) {
      induction.prove(threads);
    }
    return induction.results();
  }

  /** The ranges of threads that the goals are about, the widest first. */
  private List<Threads> scopes() {
    Stream<Threads> ofGoals =
        task.invariants().stream().filter(Induction::isGoal).map(Invariant::threads);
    return Stream.concat(Stream.of(task.threads()), ofGoals)
        .distinct()
        .sorted(Comparator.comparingInt(threads -> threads.least() - threads.most()))
        .toList();
  }

  private void prove(Threads threads) {
    BitSet lemmas = new BitSet();
    proved.forEach(
        (wider, conjuncts) -> {
          if (wider.covers(threads)) {
            lemmas.or(conjuncts);
          }
        });
    proved.put(threads, lemmas);
    Existence existence =
        workers
            .map(threads, List.of(task.system()), InitialStates::existence)
            .get(0)
            .orElseGet(() -> new InitialStates.Undecided(workers.budget().excuse()));
    initialStates.put(threads, existence);
    if (existence instanceof InitialStates.Clash) {
      lemmas.clear();
      return;
    }
    BitSet goals = claims.where(claim -> isGoal(claim, threads));
    BitSet candidates =
        claims.where(
            claim ->
                claim instanceof Conjunct conjunct
                    && conjunct.invariant().threads().covers(threads));
    candidates.andNot(goals);
    candidates.andNot(lemmas);
    if (!candidates.isEmpty() && !solve(threads, goals, goals, Depth.QUICK)) {
      candidates.or(goals);
      solve(threads, candidates, goals, Depth.SETTLE);
    }
    solve(threads, goals, goals, Depth.EXPLAIN);
  }

  /** Tries those of some claims that are not proved yet, and says whether all now are. */
  private boolean solve(Threads threads, BitSet tried, BitSet goals, Depth depth) {
    BitSet lemmas = proved.get(threads);
    BitSet open = (BitSet) tried.clone();
    open.andNot(lemmas);
    if (open.isEmpty()) {
      return true;
    }
    Fixpoint fixpoint =
        new Fixpoint(
            claims,
            assumed -> new Round(claims, threads, workers, progress, assumed),
            depth,
            lemmas,
            open);
    fixpoint
        .solve()
        .forEach(
            (claim, finding) -> {
              boolean holds = finding instanceof Finding.Holds;
              lemmas.set(claim, holds);
              open.set(claim, !holds);
              // A goal for more threads keeps its own finding, whatever it does for fewer.
              if (goals.get(claim) || holds && !isGoal(claims.get(claim))) {
                findings.put(claim, finding);
              }
            });
    return open.isEmpty();
  }

  private boolean isGoal(Claim claim, Threads threads) {
    return isGoal(claim)
        && threads.equals(
            claim instanceof Conjunct conjunct ? conjunct.invariant().threads() : task.threads());
  }

  private static boolean isGoal(Claim claim) {
    return !(claim instanceof Conjunct conjunct) || isGoal(conjunct.invariant());
  }

  private static boolean isGoal(Invariant invariant) {
    return invariant.role() == Invariant.Role.GOAL;
  }

  private List<Result> results() {
    Summary summary = new Summary(claims, findings, initialStates);
    List<Result> results = new ArrayList<>();
    for (Invariant invariant : task.invariants()) {
      BitSet conjuncts =
          claims.where(
              claim -> claim instanceof Conjunct conjunct && conjunct.invariant() == invariant);
      if (isGoal(invariant)) {
        results.add(summary.of(Property.of(invariant), conjuncts));
      } else {
        proved.entrySet().stream()
            .filter(scope -> conjuncts.stream().allMatch(scope.getValue()::get))
            .findFirst()
            .map(scope -> candidate(invariant, scope.getKey()))
            .ifPresent(property -> results.add(summary.of(property, conjuncts)));
      }
    }
    results.addAll(summary.ofChecks(task.threads()));
    results.add(summary.ofInitialState(task.threads()));
    return results;
  }

  private static Property candidate(Invariant invariant, Threads threads) {
    return new Property(invariant.name(), Property.Kind.CANDIDATE, invariant.span(), threads);
  }
}
