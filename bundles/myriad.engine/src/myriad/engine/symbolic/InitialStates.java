package myriad.engine.symbolic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.system.Clause;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.Bench;
import myriad.logic.State;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Bounds;
import myriad.smt.solver.Prover;

/** Finds initial states, or shows that there are none. */
public final class InitialStates {
  private static final List<Integer> SMALL = List.of(0, 1, 2, 3);
  private static final List<Integer> LARGE = List.of(4, 6, 8, 12, 16);
  private static final Prover.Effort PATIENT = new Prover.Patient(Duration.ofSeconds(2), true);

  /** Whether an initial state exists. */
  public sealed interface Existence {}

  /** One does. */
  public record Exists() implements Existence {}

  /** None does, because these parts of the initial condition clash. */
  public record Clash(List<Clause> clauses) implements Existence {}

  /** Neither could be shown. */
  public record Undecided(String reason) implements Existence {}

  private final Bench bench;
  private final TransitionSystem system;
  private final SymbolicStep initial;

  private InitialStates(Bench bench, TransitionSystem system) {
    this.bench = bench;
    this.system = system;
    this.initial = SymbolicStep.initial(system, bench.vocabulary());
  }

  public static Existence existence(Bench bench, TransitionSystem system) {
    try {
      return new InitialStates(bench, system).decide();
    } catch (UnsupportedFormulaException e) {
      return new Undecided("The initial condition cannot be encoded: " + e.getMessage() + ".");
    }
  }

  /** A few small initial states with so many threads, and elements to spare. */
  public static List<State> samples(Bench bench, TransitionSystem system, int threads) {
    List<State> samples = new ArrayList<>();
    try {
      SceneFinder finder = new InitialStates(bench, system).finder();
      for (int size = 0; size <= 8 && samples.size() < 2; size++) {
        finder
            .find(new Bounds(threads, size, Math.max(5, size + 2), size + 1))
            .ifPresent(scene -> samples.add(scene.state()));
      }
      return samples;
    } catch (UnsupportedFormulaException e) {
      return samples;
    }
  }

  private Existence decide() {
    SceneFinder finder = finder();
    if (finder.smallest(SMALL, 1).isPresent()) {
      return new Exists();
    }
    Optional<Existence> clash = clash(new Prover.Quick()).or(() -> clash(PATIENT));
    if (clash.isPresent()) {
      return clash.get();
    }
    return finder.smallest(LARGE, 1).isPresent()
        ? new Exists()
        : new Undecided(
            "No small initial state was found, so the claims may hold only because there is none."
                + " Check the assumptions.");
  }

  private Optional<Existence> clash(Prover.Effort effort) {
    try (Prover prover = new Prover(bench.z3(), effort)) {
      prover.assume(initial.isWellFormed(system));
      SymbolicState first = initial.before().bind(Variable.ME, bench.vocabulary().thread(1));
      system.wellFormed().forEach(fact -> prover.assume(first.holds(fact)));
      for (int i = 0; i < initial.conditions().size(); i++) {
        prover.assume(initial.conditions().get(i), i);
      }
      if (prover.prove(bench.exprs().truth(false)) instanceof Prover.Proved proved) {
        BitSet clashing = proved.labels();
        return Optional.of(new Clash(clashing.stream().mapToObj(system.initial()::get).toList()));
      }
      return Optional.empty();
    }
  }

  private SceneFinder finder() {
    return new SceneFinder(
        bench,
        system,
        initial,
        bench.exprs().and(initial.conditions()),
        new SceneFinder.Witness(initial.before(), List.of()),
        scene -> Interpreter.isInitial(system, scene.state()));
  }
}
