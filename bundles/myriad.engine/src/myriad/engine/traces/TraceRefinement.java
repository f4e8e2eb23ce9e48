package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.traces.check.Checker;
import myriad.engine.traces.check.ThreadSet;
import myriad.engine.traces.check.TraceCertificate;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;
import myriad.engine.work.SolverContext;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The refinement loop of trace abstraction. It takes an error trace that the automaton does not
 * accept. A feasible one is replayed as a violation, and an infeasible one is generalised to a new
 * partition.
 */
final class TraceRefinement {
  /** These keep a run within half a gigabyte. */
  private static final int MOST_POINTS = 1_200_000;

  private static final int MOST_STATES = 4000;

  private static final int ALIKE_WHEN_UNROLLING = 2;

  private final SolverContext smt;
  private final FiniteInstance subject;
  private final Set<Property> properties;
  private final Oracle oracle;
  private final Origin initial;
  private final InterleavingGraph graph;
  private final TraceLoops loops;
  private final AlternatingAutomaton automaton;
  private final List<Annotation> partitions = new ArrayList<>();

  private TraceRefinement(
      SolverContext smt, FiniteInstance subject, Set<Property> properties, Oracle oracle) {
    this.smt = smt;
    this.subject = subject;
    this.properties = properties;
    this.oracle = oracle;
    this.initial = Origin.initial(subject.system(), oracle);
    this.graph = new InterleavingGraph(subject, properties, oracle);
    this.loops = new TraceLoops(graph);
    this.automaton = new AlternatingAutomaton(oracle, cube -> initial.excludes(cube, oracle));
  }

  static Ending decide(SolverContext smt, FiniteInstance subject, Set<Property> properties) {
    smt.z3().describe(() -> "the search for a proof from traces");
    ThreadSet threadSet = ThreadSet.of(subject.system().threadSetup(), subject.threads());
    try (Oracle oracle = new Oracle(smt, threadSet)) {
      return new TraceRefinement(smt, subject, properties, oracle).run();
    } catch (UnsupportedFormulaException | Dnf.TooManyCasesException e) {
      return new Ending.Undecided("A precondition cannot be used: " + e.getMessage() + ".");
    }
  }

  private Ending run() {
    Optional<Ending> ending =
        graph.goalsAtTheStart().stream()
            .map(goal -> new Interleaving(List.of(), goal))
            .filter(
                trace ->
                    new SymbolicExecution(subject.system(), trace, initial, oracle)
                        .core(false)
                        .isEmpty())
            .findFirst()
            .map(this::replay);
    while (ending.isEmpty()) {
      ending = search(new EmptinessCheck(graph, automaton));
    }
    return ending.get();
  }

  /**
   * Runs one emptiness check. After a refinement its facts are stale, but it continues for as long
   * again, since further error traces are cheaper to find that way than by a restart.
   */
  private Optional<Ending> search(EmptinessCheck round) {
    int firstGap = 0;
    while (!round.isOver() && (firstGap == 0 || round.reached() < 2 * firstGap)) {
      oracle.checkInterrupt();
      if (round.reached() + graph.size() > MOST_POINTS || automaton.states().size() > MOST_STATES) {
        return Optional.of(
            new Ending.Undecided(
                "The proof from traces has grown too large. Give it invariants, or fewer threads."));
      }
      Optional<Interleaving> open = round.advance();
      if (open.isPresent()) {
        firstGap = firstGap == 0 ? round.reached() : firstGap;
        Optional<Ending> ending =
            open.filter(trace -> !automaton.accepts(trace)).flatMap(this::learn);
        if (ending.isPresent()) {
          return ending;
        }
      }
    }
    return firstGap == 0 ? Optional.of(certify(round)) : Optional.empty();
  }

  private Optional<Ending> learn(Interleaving trace) {
    Optional<Annotation> annotation = annotate(trace);
    if (annotation.isEmpty()) {
      return Optional.of(replay(trace));
    }
    annotation.get().states().forEach(automaton::add);
    partitions.add(annotation.get());
    return automaton.accepts(trace) ? Optional.empty() : Optional.of(stuck(trace));
  }

  /**
   * Chooses the unsat core. The initial values and the first guard that they falsify give the
   * simplest facts, but these unroll loops and accumulate products and remainders. In those cases a
   * core near the error is better, and best is one without the initial condition.
   */
  private Optional<Annotation> annotate(Interleaving trace) {
    Optional<Annotation> plain =
        loops.goesRound(trace) ? Optional.empty() : annotate(trace, initial, false);
    return plain
        .filter(annotation -> annotation.states().stream().allMatch(LinearCube::isLinear))
        .or(() -> annotate(trace, Origin.anywhere(oracle), true))
        .or(() -> annotate(trace, initial, true));
  }

  private Optional<Annotation> annotate(Interleaving trace, Origin origin, boolean nearGoal) {
    SymbolicExecution execution = new SymbolicExecution(subject.system(), trace, origin, oracle);
    return execution
        .core(nearGoal)
        .map(core -> generalised(Annotation.of(trace, execution, core, oracle), core));
  }

  private Annotation generalised(Annotation exact, BitSet core) {
    return exact.states().stream().anyMatch(this::isUnrolled)
        ? new LoopGeneralisation(exact.trace(), core, loops, oracle).find(initial).orElse(exact)
        : exact;
  }

  /** A new state that differs from earlier ones only in its bounds is a sign of divergence. */
  private boolean isUnrolled(LinearCube state) {
    List<LinearCube> alike = automaton.states().stream().filter(state::resembles).toList();
    return alike.size() >= ALIKE_WHEN_UNROLLING && !alike.contains(state);
  }

  private Ending replay(Interleaving trace) {
    return Witness.find(smt, subject, trace, oracle)
        .<Ending>map(Ending.Violated::new)
        .orElseGet(() -> stuck(trace));
  }

  private static Ending stuck(Interleaving trace) {
    return new Ending.Undecided(
        "The solver can neither run nor rule out an interleaving against `%s` (line %s)."
            .formatted(trace.goal().claim().text(), trace.goal().claim().line()));
  }

  private Ending certify(EmptinessCheck round) {
    Map<TraceCertificate.Move, List<TraceCertificate.Triple>> triples = new HashMap<>();
    automaton
        .usedTriples()
        .forEach(
            (letter, used) ->
                triples.put(new TraceCertificate.Move(letter.thread(), letter.step()), used));
    TraceCertificate certificate =
        new TraceCertificate(
            automaton.states().stream().map(oracle.literals()::denial).toList(),
            automaton.accepting(),
            triples,
            round.points());
    return Checker.flaw(smt, subject, properties, certificate)
        .<Ending>map(
            flaw ->
                new Ending.Undecided("The proof from traces did not pass its check: " + flaw + "."))
        .orElseGet(
            () ->
                new Ending.Proved(
                    new Presentation(subject, automaton, oracle).of(partitions, properties)));
  }
}
