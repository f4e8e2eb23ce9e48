package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.invariance.Fixpoint.Depth;
import myriad.engine.result.Counts;
import myriad.engine.result.Derivation;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Satisfiability;
import myriad.engine.result.Status;
import myriad.engine.result.Warning;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.smt.solver.Prover;

/**
 * Proves the invariants, assertions and absence of faults of a task by induction: initiation, and
 * consecution at every step. What is proved for any number of threads supports claims about one
 * thread, and never the other way round.
 */
public final class Induction {
  private final Task task;
  private final Workers workers;
  private final Claims claims;
  private final InductionContext context;
  private final Map<Threads, BitSet> proved = new LinkedHashMap<>();
  private final Map<Threads, LatestProofs> latestProofs = new HashMap<>();
  private final Map<Integer, Finding> findings = new HashMap<>();
  private final List<Round.Condition> proofs = new ArrayList<>();
  private final Map<Threads, Satisfiability> doubtfulStarts = new HashMap<>();

  private Induction(
      Task task,
      Workers workers,
      Optional<Store> store,
      ProgressCounter.Listener listener,
      Consumer<Failure> onFailure) {
    this.task = task;
    this.workers = workers;
    this.claims = new Claims(task);
    this.context =
        new InductionContext(
            claims,
            task.plan(),
            workers,
            new ProofCache(claims, store),
            new ConditionStatistics(claims.size()),
            new ConditionLog(),
            new ProgressCounter(listener),
            onFailure);
  }

  /** Gives a result for each property. With skipped statements, they hold only of the others. */
  public static Report prove(
      Task task,
      Workers workers,
      Optional<Store> store,
      ProgressCounter.Listener listener,
      Consumer<Failure> onFailure) {
    Induction induction = new Induction(task, workers, store, listener, onFailure);
    for (Threads threads : induction.scopes()) {
      induction.prove(threads);
    }
    List<Result> results = induction.results();
    return new Report(results, induction.warnings(), induction.notes(results));
  }

  /** Decides only whether an initial state exists, and lists the goals for another method. */
  public static Report survey(Task task, Workers workers, Optional<Store> store) {
    Induction induction = new Induction(task, workers, store, (done, total) -> {}, failure -> {});
    induction.scopes().forEach(induction::checkStart);
    Finding untried = new Finding.Undecided("The chosen method has not decided it.", true);
    induction.claims.where(Induction::isGoal).stream()
        .forEach(claim -> induction.findings.put(claim, untried));
    return new Report(induction.results(), List.of(), List.of());
  }

  /**
   * Whether quick proof attempts show the goals inductive as they stand. It seeks no
   * counterexamples.
   */
  public static boolean goesThroughAtOnce(Task task, Workers workers, Optional<Store> store) {
    Induction induction = new Induction(task, workers, store, (done, total) -> {}, failure -> {});
    BitSet goals = induction.claims.where(claim -> induction.isGoal(claim, task.threads()));
    induction.proved.put(task.threads(), new BitSet());
    return induction.solve(task.threads(), goals, goals, Depth.QUICK);
  }

  /**
   * A verification condition that has no quick proof.
   *
   * @param statement 0 for the start
   * @param formula a conjunct of an invariant, or a check
   */
  public record Gap(int statement, Term formula) {}

  /**
   * The verification conditions that have no quick proof, with all goals assumed. The proofs of the
   * others are cached.
   */
  public static List<Gap> gaps(Task task, Workers workers, Store store) {
    return gaps(task, workers, store, ProverEfforts.with(task.system()).quick());
  }

  /**
   * The same with less effort, where many conditions are expected to fail. A failure costs all the
   * effort, and a proof seldom a tenth.
   */
  public static List<Gap> likelyGaps(Task task, Workers workers, Store store) {
    return gaps(task, workers, store, ProverEfforts.with(task.system()).again());
  }

  private static List<Gap> gaps(Task task, Workers workers, Store store, Prover.Effort effort) {
    Induction induction =
        new Induction(task, workers, Optional.of(store), (done, total) -> {}, failure -> {});
    BitSet goals = induction.claims.where(claim -> induction.isGoal(claim, task.threads()));
    return new Fixpoint(
            induction.context, task.threads(), new LatestProofs(), Depth.QUICK, new BitSet(), goals)
        .tryAll(effort).stream()
            .filter(it -> !(it.finding() instanceof Finding.Holds))
            .map(
                it ->
                    new Gap(
                        it.transition().statement(), induction.claims.get(it.claim()).formula()))
            .toList();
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
    checkStart(threads);
    if (doubtfulStarts.get(threads) instanceof Satisfiability.Unsatisfiable) {
      lemmas.clear();
      return;
    }
    BitSet goals = claims.where(claim -> isGoal(claim, threads));
    BitSet axioms = claims.axioms();
    axioms.and(goals);
    solve(threads, axioms, goals, Depth.EXPLAIN);
    goals.andNot(axioms);
    BitSet candidates = claims.where(claim -> isCandidate(claim, threads));
    candidates.andNot(goals);
    candidates.andNot(lemmas);
    // A diagram may need any invariant as a fact.
    if (!candidates.isEmpty()
        && (!task.temporal().isEmpty() || !solve(threads, goals, goals, Depth.QUICK))) {
      candidates.or(goals);
      solve(threads, candidates, goals, Depth.SETTLE);
    }
    solve(threads, goals, goals, Depth.EXPLAIN);
  }

  /** Checks for vacuity, and notes it if no initial state is found. */
  private void checkStart(Threads threads) {
    Query query = Query.of(threads, new Transition.Start(task.system().span()));
    if (context.cache().knows("satisfiable", query, new BitSet())) {
      return;
    }
    Satisfiability start =
        workers
            .ask(threads, smt -> InitialStates.decide(smt, task.system()))
            .orElseGet(() -> new Satisfiability.Unknown(workers.budget().excuse()));
    if (start instanceof Satisfiability.Satisfiable) {
      context.cache().keep("satisfiable", query, new BitSet());
    } else {
      doubtfulStarts.put(threads, start);
    }
  }

  private boolean isCandidate(Claim claim, Threads threads) {
    return !task.plan().strict()
        && claim instanceof Conjunct conjunct
        && !conjunct.isAxiom()
        && conjunct.invariant().threads().covers(threads);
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
            context,
            threads,
            latestProofs.computeIfAbsent(threads, key -> new LatestProofs()),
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
    proofs.addAll(fixpoint.proofs());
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
    return invariant.role() != Invariant.Role.CANDIDATE;
  }

  private List<Result> results() {
    Summary summary =
        new Summary(claims, findings, doubtfulStarts, context.statistics(), context.log());
    List<Result> results = new ArrayList<>();
    for (Invariant invariant : task.invariants()) {
      BitSet conjuncts = claims.of(invariant.name());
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
    List<Derivation> derivation = List.of(InductiveProof.of(task, claims, proved));
    results.replaceAll(it -> it.status() == Status.PROVED ? it.derivedBy(derivation) : it);
    results.add(summary.ofInitialState(task.threads()));
    return results;
  }

  /** Nobody should take an invariant for proved because the run was. */
  private List<String> notes(List<Result> results) {
    List<String> passedOver = new ArrayList<>();
    task.invariants().forEach(invariant -> passedOver.add(invariant.name()));
    results.forEach(result -> passedOver.remove(result.property().name()));
    return passedOver.isEmpty()
        ? List.of()
        : List.of(
            (task.plan().hasGraph() || !task.plan().supports().isEmpty()
                    ? "The graph makes"
                    : "The file makes")
                + " no goal of "
                + Counts.listed(passedOver, "and")
                + ", and this run does not prove "
                + (passedOver.size() == 1 ? "it." : "them."));
  }

  private List<Warning> warnings() {
    if (!task.plan().skipped().isEmpty() || !doubtfulStarts.isEmpty()) {
      return List.of();
    }
    BitSet holding = claims.where(claim -> findings.get(claim.number()) instanceof Finding.Holds);
    return UnusedSupports.in(context, holding, proofs);
  }

  private static Property candidate(Invariant invariant, Threads threads) {
    return new Property(invariant.name(), Property.Kind.CANDIDATE, invariant.span(), threads);
  }
}
