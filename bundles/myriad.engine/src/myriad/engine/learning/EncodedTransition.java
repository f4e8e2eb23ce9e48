package myriad.engine.learning;

import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.analysis.ControlGraph;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.sat.Circuit;
import myriad.smt.sat.SatSolver;

/**
 * The circuit for one step of one thread from one control node. Without a move, it stands for
 * initiation.
 *
 * @param faults the literal for a check that fails
 * @param isLocal whether it is invisible to other threads
 */
record EncodedTransition(
    BoundedStructure structure,
    Premises premises,
    LemmaEncoder after,
    int isTaken,
    int faults,
    Optional<Move> move,
    boolean isLocal) {
  /** An edge, the thread that takes it, and what that chooses. */
  record Move(ControlGraph.Edge edge, int thread, Map<Variable, Signal> choices) {}

  Optional<ControlGraph.Edge> edge() {
    return move.map(Move::edge);
  }

  int statement() {
    return edge().map(it -> it.step().statement()).orElse(0);
  }

  /** Whether weakening a lemma has left its instances in this step's pre-state unchanged. */
  boolean stillAssumes(Lemma lemma) {
    return lemma.shape().threads() == 1
        && premises.state().frame().threads().length == 1
        && edge().filter(it -> lemma.places().get(it.source())).isPresent();
  }

  /** The literal for a fault, or for a goal that is false afterwards. */
  int breaksGoals() {
    IntStream.Builder broken = IntStream.builder();
    for (Term goal : isTaken == Circuit.FALSE ? List.<Term>of() : structure.problem().goals()) {
      Set<Integer> known =
          IntStream.of(edge().isPresent() ? premises.state().instances(goal) : new int[0])
              .boxed()
              .collect(Collectors.toSet());
      IntStream.of(after.instances(goal))
          .filter(it -> !known.contains(it))
          .map(Circuit::not)
          .forEach(broken);
    }
    Circuit circuit = structure.signals().circuit();
    return circuit.or(faults, circuit.and(isTaken, circuit.or(broken.build().toArray())));
  }

  /**
   * The literal for a lemma that is false in the post-state. Instances that the step leaves
   * unchanged are skipped.
   */
  int breaks(Lemma lemma) {
    List<int[]> violations = isTaken == Circuit.FALSE ? List.of() : after.violations(lemma);
    Set<IntBuffer> known = new HashSet<>();
    if (edge().isPresent() && !violations.isEmpty()) {
      premises.state().violations(lemma).forEach(it -> known.add(IntBuffer.wrap(it)));
    }
    Circuit circuit = structure.signals().circuit();
    return circuit.and(
        isTaken,
        circuit.or(
            violations.stream()
                .filter(it -> !known.contains(IntBuffer.wrap(it)))
                .mapToInt(circuit::and)
                .toArray()));
  }

  /**
   * Whether its counterexamples to induction are lifted, as in IC3, to the atoms that cause the
   * failure.
   */
  boolean isLifted() {
    return move.isPresent() && structure.problem().hasSubstructures();
  }

  /** Lifting: for each row of the pre-state, the atoms that justify a literal in a model. */
  Function<AtomRow, long[]> relevantAtoms(int literal, SatSolver.Model model) {
    IntPredicate isNeeded = structure.signals().circuit().justification(literal, model.values());
    Map<AtomRow, long[]> known = new IdentityHashMap<>();
    return row -> known.computeIfAbsent(row, it -> premises.state().relevantAtoms(it, isNeeded));
  }

  State stateBefore(SatSolver.Model model) {
    return structure.decode(premises.state().frame(), model.values());
  }

  State stateAfter(SatSolver.Model model) {
    return structure.decode(after.frame(), model.values());
  }
}
