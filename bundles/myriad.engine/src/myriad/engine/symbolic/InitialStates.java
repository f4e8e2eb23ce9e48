package myriad.engine.symbolic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.engine.execution.Interpreter;
import myriad.engine.result.Satisfiability;
import myriad.engine.result.Satisfiability.Satisfiable;
import myriad.engine.result.Satisfiability.Unknown;
import myriad.engine.result.Satisfiability.Unsatisfiable;
import myriad.engine.system.Clause;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.SolverContext;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.SmallHeap;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.ModelBounds;
import myriad.smt.solver.Prover;
import myriad.smt.solver.SmallHeapProver;

/** Finds initial states, or shows that there are none. */
public final class InitialStates {
  private static final List<Integer> SMALL = List.of(0, 1, 2, 3, 4);
  private static final List<Integer> LARGE = List.of(6, 8, 12, 16, 24);

  private static final Prover.Effort PATIENT = new Prover.Patient(Duration.ofSeconds(2), true);

  private static final int FEW = 4;
  private static final int MANY = 8;

  private final SolverContext smt;
  private final TransitionSystem system;
  private final SymbolicStep initial;

  private InitialStates(SolverContext smt, TransitionSystem system) {
    this.smt = smt;
    this.system = system;
    this.initial = SymbolicStep.initial(system, smt.vocabulary());
  }

  public static Satisfiability decide(SolverContext smt, TransitionSystem system) {
    try {
      return new InitialStates(smt, system).decide();
    } catch (UnsupportedFormulaException e) {
      return new Unknown("The formula cannot be encoded: " + e.getMessage() + ".");
    }
  }

  /**
   * As {@link #decide(SolverContext, TransitionSystem)}, with a minimised model for a person to
   * read.
   */
  public static Satisfiability plainest(SolverContext smt, TransitionSystem system) {
    Satisfiability answer = decide(smt, system);
    if (!(answer instanceof Satisfiable satisfiable)) {
      return answer;
    }
    Interpretation interpretation =
        new Interpretation(satisfiable.model(), Map.of(), Map.of(), new Value.Tid(1));
    return new Satisfiable(
        Shrinker.shrink(system, interpretation, each -> Interpreter.isInitial(system, each.state()))
            .state());
  }

  /** A few small initial states with so many threads, and an address and elements to spare. */
  public static List<State> samples(SolverContext smt, TransitionSystem system, int threads) {
    return samples(smt, system, threads, 0);
  }

  /** The same, with some more elements. */
  public static List<State> samples(
      SolverContext smt, TransitionSystem system, int threads, int more) {
    List<State> samples = new ArrayList<>();
    try {
      InitialStates states = new InitialStates(smt, system);
      Arrangements arrangements = new Arrangements(smt.vocabulary(), system, states.initial);
      Expr start = arrangements.start(threads);
      for (int size = 1; size <= 8 && samples.size() < 2; size++) {
        // A finder of its own, which does not skip a size that the formula is indifferent to.
        states
            .finder(start)
            .ofSize(states.sample(threads, size, more))
            .ifPresent(interpretation -> samples.add(interpretation.state()));
      }
      if (!samples.isEmpty()) {
        ModelBounds bounds = states.sample(threads, samples.get(0).universe().addresses(), more);
        samples.addAll(arrangements.among(start, formula -> states.finder(formula).ofSize(bounds)));
      }
      return samples;
    } catch (UnsupportedFormulaException e) {
      return samples;
    }
  }

  /** One small initial state with so many threads, if there is one. */
  public static Optional<State> withThreads(
      SolverContext smt, TransitionSystem system, int threads) {
    try {
      return new InitialStates(smt, system).withThreads(threads);
    } catch (UnsupportedFormulaException e) {
      return Optional.empty();
    }
  }

  private Optional<State> withThreads(int threads) {
    InterpretationFinder finder =
        finder(new Arrangements(smt.vocabulary(), system, initial).start(threads));
    return IntStream.rangeClosed(1, 8)
        .mapToObj(size -> finder.ofSize(sample(threads, size, 0)))
        .flatMap(Optional::stream)
        .findFirst()
        .map(Interpretation::state);
  }

  /**
   * A state with a few threads, and perhaps other initial values, that shows that there is one with
   * very many.
   */
  private Optional<State> forMany() {
    int fewest = fewestThreads();
    if (!system.threadSetup().named().isEmpty() || smt.threads().least() <= fewest + MANY) {
      return Optional.empty();
    }
    TransitionSystem assuming = system.onlyAssuming();
    return IntStream.range(fewest, fewest + FEW)
        .mapToObj(new InitialStates(smt, assuming)::withThreads)
        .flatMap(Optional::stream)
        .filter(new Cloning(assuming)::extendsForEver)
        .findFirst();
  }

  private ModelBounds sample(int threads, int size, int moreElements) {
    int forThreads = system.hasIdentifiers() ? threads + 2 : 0;
    return new ModelBounds(
        threads, size, Math.max(Math.max(5, forThreads), size + 2) + moreElements, size + 1);
  }

  private Satisfiability decide() {
    smt.z3().describe(() -> "whether the initial condition has a model");
    Optional<State> cloned = forMany();
    if (cloned.isPresent()) {
      return new Satisfiable(cloned.get());
    }
    InterpretationFinder finder = finder();
    Optional<Interpretation> small =
        finder.smallest(SMALL, fewestThreads()).or(() -> finder.roomy(SMALL, fewestThreads()));
    if (small.isPresent()) {
      return new Satisfiable(small.get().state());
    }
    Optional<Satisfiability> clash = clash(new Prover.Quick()).or(() -> clash(PATIENT));
    if (clash.isPresent()) {
      return clash.get();
    }
    InitialStates core = withoutSmallModel();
    if (core.noSmallHeapFits()) {
      return new Unsatisfiable(core.system.initial());
    }
    return finder
        .roomy(LARGE, fewestThreads())
        .<Satisfiability>map(interpretation -> new Satisfiable(interpretation.state()))
        .orElseGet(
            () ->
                core.system != system && noSmallHeapFits()
                    ? new Unsatisfiable(system.initial())
                    : new Unknown(
                        "Neither a small model nor a proof that there is none was found."));
  }

  /**
   * A minimal subset of the clauses that still has no small model. Fewer terms give a lower
   * small-model bound.
   */
  private InitialStates withoutSmallModel() {
    InitialStates core = this;
    for (Clause clause : system.initial()) {
      List<Clause> fewer = new ArrayList<>(core.system.initial());
      fewer.remove(clause);
      InitialStates smaller = new InitialStates(smt, system.startingIn(fewer));
      if (smaller.finder().roomy(SMALL, fewestThreads()).isEmpty()) {
        core = smaller;
      }
    }
    return core;
  }

  private boolean noSmallHeapFits() {
    SmallHeap heap = new SmallHeap();
    initial.describeTo(heap, initial.actions().size());
    Expr formula =
        smt.exprs()
            .and(
                initial.holdsOfAllThreads(SmallHeap.withoutAddresses(system.wellFormed())),
                smt.exprs().and(initial.conditions()));
    return SmallHeapProver.refutes(smt.z3(), smt.vocabulary(), formula, heap);
  }

  private Optional<Satisfiability> clash(Prover.Effort effort) {
    try (Prover prover = new Prover(smt.z3(), effort)) {
      prover.assume(initial.holdsOfAllThreads(system.wellFormed()));
      SymbolicState first = initial.before().bind(Variable.ME, smt.vocabulary().thread(1));
      system.wellFormed().forEach(fact -> prover.assume(first.holds(fact)));
      for (int i = 0; i < initial.conditions().size(); i++) {
        prover.assume(initial.conditions().get(i), i);
      }
      if (prover.prove(smt.exprs().truth(false)) instanceof Prover.Proved proved) {
        BitSet clashing = proved.labels();
        return Optional.of(
            new Unsatisfiable(clashing.stream().mapToObj(system.initial()::get).toList()));
      }
      return Optional.empty();
    }
  }

  private int fewestThreads() {
    return system.threadSetup().shortestRow();
  }

  private InterpretationFinder finder() {
    return finder(
        new Arrangements(smt.vocabulary(), system, initial)
            .start(system.threadSetup().named().size()));
  }

  private InterpretationFinder finder(Expr formula) {
    return new InterpretationFinder(
        smt,
        system,
        initial,
        formula,
        new InterpretationFinder.Witness(initial.before(), List.of()),
        interpretation -> Interpreter.isInitial(system, interpretation.state()));
  }
}
