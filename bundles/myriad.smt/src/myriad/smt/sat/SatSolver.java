package myriad.smt.sat;

import java.util.stream.IntStream;
import java.util.Random;

import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.ICDCL;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.TimeoutException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.List;

/**
 * An incremental Sat4j solver over the literals of a circuit. It gets the Tseitin clauses of a gate
 * when a clause or an assumption first depends on that.
 */
public final class SatSolver {
  private static final int MOST_CONFLICTS = 100_000;

  /** What came of a query. */
  public sealed interface Answer {}

  /** Gives the value of any literal. Inputs that nothing constrains tend to be false. */
  public record Model(IntPredicate values) implements Answer {}

  /** The assumptions that contradict the clauses. */
  public record Core(BitSet literals) implements Answer {}

  /** The query was too hard. */
  public record Unknown() implements Answer {}

  private final Circuit circuit;
  private final ISolver solver = SolverFactory.newDefault();
  private final List<Integer> inputs = new ArrayList<>();

  /** Sat4j's variable for each node, or 0. */
  private int[] variables = new int[0];
  private boolean isContradictory;

  public SatSolver(Circuit circuit) {
    this.circuit = circuit;
    solver.setTimeoutOnConflicts(MOST_CONFLICTS);
    add(Circuit.TRUE);
  }

  /** A solver whose models are drawn at random. */
  public SatSolver(Circuit circuit, Random random) {
    this(circuit);
    ((ICDCL<?>) solver).getOrder().setPhaseSelectionStrategy(new RandomPhases(random));
    IntStream.range(1, circuit.size()).filter(circuit::isInput).forEach(node -> translated(new int[] {2 * node}));
  }

  /** Adds a clause. */
  public void add(int... literals) {
    addClause(translated(literals));
  }

  public Answer solve(int... assumptions) {
    long t = System.nanoTime(); long c = solver.getStat().get("conflicts").longValue(), p = solver.getStat().get("propagations").longValue();
    Answer a = solve0(assumptions);
    if (Boolean.getBoolean("sat")) System.err.println("S " + (System.nanoTime()-t)/1000 + " " + a.getClass().getSimpleName() + " " + (solver.getStat().get("conflicts").longValue()-c) + " " + (solver.getStat().get("propagations").longValue()-p) + " " + solver.realNumberOfVariables() + " " + solver.nConstraints());
    return a;
  }
  Answer solve0(int... assumptions) {
    int[] own = translated(assumptions);
    try {
      if (!isContradictory && solver.isSatisfiable(new VecInt(own.clone()))) {
        BitSet trueInputs = new BitSet();
        for (int node : inputs) {
          trueInputs.set(node, solver.model(variables[node]));
        }
        return new Model(circuit.valuation(trueInputs));
      }
    } catch (TimeoutException e) {
      return new Unknown();
    }
    IVecInt needed = isContradictory ? null : solver.unsatExplanation();
    BitSet core = new BitSet();
    for (int i = 0; needed != null && i < own.length; i++) {
      if (needed.contains(own[i]) || needed.contains(-own[i])) {
        core.set(assumptions[i]);
      }
    }
    return new Core(core);
  }

  private int[] translated(int[] literals) {
    if (variables.length < circuit.size()) {
      variables = Arrays.copyOf(variables, 2 * circuit.size());
    }
    int[] own = new int[literals.length];
    for (int i = 0; i < own.length; i++) {
      int node = literals[i] >> 1;
      int variable = variables[node] != 0 ? variables[node] : define(node);
      own[i] = (literals[i] & 1) == 0 ? variable : -variable;
    }
    return own;
  }

  private int define(int node) {
    int[] operands = translated(circuit.operands(node));
    int variable = solver.nextFreeVarId(true);
    variables[node] = variable;
    solver.registerLiteral(variable);
    int[] converse = new int[operands.length + 1];
    for (int i = 0; i < operands.length; i++) {
      addClause(new int[] {-variable, operands[i]});
      converse[i] = -operands[i];
    }
    converse[operands.length] = variable;
    if (circuit.isInput(node)) {
      inputs.add(node);
    } else if (node > 0) {
      addClause(converse);
    }
    return variable;
  }

  private void addClause(int[] literals) {
    try {
      solver.addClause(new VecInt(literals));
    } catch (ContradictionException e) {
      isContradictory = true;
    }
  }
}
