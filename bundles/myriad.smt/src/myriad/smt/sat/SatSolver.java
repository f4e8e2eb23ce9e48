package myriad.smt.sat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.logicng.collections.LNGIntVector;
import org.logicng.datastructures.Tristate;
import org.logicng.handlers.SATHandler;
import org.logicng.solvers.sat.MiniSat2Solver;
import org.logicng.solvers.sat.MiniSatConfig;

/**
 * An incremental solver, LogicNG's MiniSat, over the literals of a circuit. It gets the Tseitin
 * clauses of a gate when a clause or an assumption first depends on that.
 */
public final class SatSolver {
  /** What came of a query. */
  public sealed interface Answer {}

  /** Gives the value of any literal. Inputs that nothing constrains tend to be false. */
  public record Model(IntPredicate values) implements Answer {}

  /** The unsat core: the assumptions that contradict the clauses. */
  public record Core(Set<Integer> literals) implements Answer {}

  /** The query has had too many conflicts. */
  public record Unknown() implements Answer {}

  private final Circuit circuit;
  private final MiniSat2Solver solver =
      new MiniSat2Solver(MiniSatConfig.builder().incremental(false).build());
  private final List<Integer> inputs = new ArrayList<>();

  /**
   * One more than the solver's variable for each node that it has. Its literals are made as the
   * circuit's.
   */
  private int[] variables = new int[0];

  public SatSolver(Circuit circuit) {
    this.circuit = circuit;
    add(Circuit.TRUE);
  }

  /** Adds a clause. */
  public void add(int... literals) {
    addOwn(translated(literals));
  }

  private void addOwn(int... literals) {
    solver.addClause(new LNGIntVector(literals), null);
  }

  public Answer solve(int mostConflicts, int... assumptions) {

    int[] own = translated(assumptions);

    Tristate answer = solver.solve(new ConflictLimit(mostConflicts), new LNGIntVector(own));
    // Saved phases would carry the oddities of one model over to the next.
    inputs.forEach(node -> solver.variables().get(variables[node] - 1).setPolarity(true));

    if (answer == Tristate.UNDEF) {
      return new Unknown();
    } else if (answer == Tristate.TRUE) {
      BitSet trueInputs = new BitSet();
      inputs.forEach(node -> trueInputs.set(node, solver.model().get(variables[node] - 1)));
      return new Model(circuit.valuation(trueInputs));
    }
    BitSet conflict = new BitSet();
    IntStream.of(solver.conflict().toArray()).forEach(conflict::set);
    return new Core(
        IntStream.range(0, own.length)
            .filter(i -> conflict.get(Circuit.not(own[i])))
            .mapToObj(i -> assumptions[i])
            .collect(Collectors.toSet()));
  }

  /** Makes the solver try a random value first for each input, in the next query. */
  public void shuffle(Random random) {
    translated(
        IntStream.range(1, circuit.size())
            .filter(circuit::isInput)
            .map(node -> 2 * node)
            .toArray());
    IntStream.range(0, solver.nVars())
        .forEach(it -> solver.variables().get(it).setPolarity(random.nextBoolean()));
  }

  private int[] translated(int[] literals) {
    if (variables.length < circuit.size()) {
      variables = Arrays.copyOf(variables, 2 * circuit.size());
    }
    int[] own = new int[literals.length];
    for (int i = 0; i < own.length; i++) {
      int node = literals[i] >> 1;
      own[i] = 2 * (variables[node] > 0 ? variables[node] - 1 : define(node)) + (literals[i] & 1);
    }
    return own;
  }

  private int define(int node) {
    int[] operands = translated(circuit.operands(node));
    // Only inputs are decision variables, since they determine all others.
    int variable = solver.newVar(true, circuit.isInput(node));
    variables[node] = variable + 1;
    int output = 2 * variable;
    if (circuit.isSelector(node)) {
      for (int i = 0; i < operands.length; i += 2) {
        addOwn(Circuit.not(operands[i]), Circuit.not(operands[i + 1]), output);
        addOwn(Circuit.not(operands[i]), operands[i + 1], Circuit.not(output));
      }
      return variable;
    }
    int[] converse = new int[operands.length + 1];
    converse[operands.length] = output;
    for (int i = 0; i < operands.length; i++) {
      addOwn(Circuit.not(output), operands[i]);
      converse[i] = Circuit.not(operands[i]);
    }
    if (circuit.isInput(node)) {
      inputs.add(node);
    } else if (node > 0) {
      addOwn(converse);
    }
    return variable;
  }

  private static final class ConflictLimit implements SATHandler {
    private int left;

    ConflictLimit(int most) {
      left = most;
    }

    @Override
    public boolean detectedConflict() {
      return left-- > 0;
    }

    @Override
    public boolean aborted() {
      return left < 0;
    }
  }
}
