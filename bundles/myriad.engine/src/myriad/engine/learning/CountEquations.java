package myriad.engine.learning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.executor.Machine;
import myriad.engine.executor.Observer;
import myriad.engine.executor.RandomRun;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Guesses linear equations between an integer global and the numbers of threads at each location,
 * by Gaussian elimination on samples with different numbers of threads. If there is none, it splits
 * the counts by a condition, and ignores the samples with a thread at one chosen statement.
 */
final class CountEquations {
  private static final int WALKS = 40;
  private static final int LENGTH = 120;

  private static final double TOLERANCE = 1e-6;
  private static final Variable COUNTED = Variable.logical("t", Sort.TID);

  private final LearningProblem problem;
  private final int statements;
  private final List<Term> globals;
  private final List<Term> splits = new ArrayList<>(List.of(Terms.TRUE));

  /**
   * Each has the globals, and then for each thread its statement and a bit for each split that
   * holds.
   */
  private final Set<List<Integer>> samples = new LinkedHashSet<>();

  private CountEquations(LearningProblem problem, List<Term> globals) {
    this.problem = problem;
    this.statements = problem.system().stopLocation() + 1;
    this.globals = globals;
    splits.addAll(ProgramTerms.conditionsOn(COUNTED, problem));
  }

  /** The two sides of each equation. */
  static List<List<Term>> of(LearningProblem problem) {
    Set<Variable> assigned = problem.system().assigned();
    List<Variable> counters =
        problem.system().globals().stream()
            .filter(it -> it.sort() == Sort.INT && Atoms.isVisible(it, problem))
            .filter(it -> it.range().filter(Subrange::isEnumeration).isEmpty())
            .sorted(Comparator.comparing(assigned::contains))
            .toList();
    if (counters.stream().noneMatch(assigned::contains)) {
      return List.of();
    }
    CountEquations equations =
        new CountEquations(problem, counters.stream().map(Terms::own).toList());
    StructureBounds bounds = StructureBounds.of(problem, 1, 0);
    IntStream.rangeClosed(bounds.threads() - 1, bounds.threads() + 1)
        .filter(problem.threads()::allows)
        .forEach(it -> equations.sample(bounds.ofSamples(it)));
    return IntStream.range(0, counters.size())
        .filter(it -> assigned.contains(counters.get(it)))
        .mapToObj(equations::solve)
        .flatMap(Optional::stream)
        .toList();
  }

  private void sample(StructureBounds bounds) {
    Machine machine = problem.machine(bounds.threads());
    Observer observer = machine.observer();
    int counted = observer.register(COUNTED);
    List<IntSupplier> values = globals.stream().map(observer::compile).toList();
    List<IntSupplier> conditions = splits.stream().map(observer::compile).toList();
    List<Step> steps = problem.system().steps();
    RandomRun run =
        new RandomRun(
            machine,
            new Random(0),
            (thread, step) -> steps.get(step).target() == statements - 1 ? 0.01 : 1,
            check -> {});
    List<State> starts = RandomStarts.of(problem, bounds);
    for (int walk = 0; walk < WALKS && !starts.isEmpty(); walk++) {
      run.startAt(starts.get(walk % starts.size()));
      for (int step = 0;
          step < LENGTH && !run.path().isEmpty() && run.moveInBursts(1 + walk % 4, it -> false);
          step++) {
        observer.lookAt(run.here());
        List<Integer> sample = new ArrayList<>();
        values.forEach(it -> sample.add(it.getAsInt()));
        for (int thread = 1; thread <= bounds.threads(); thread++) {
          observer.bind(counted, thread);
          sample.add(machine.location(run.here(), thread));
          sample.add(
              IntStream.range(0, splits.size())
                  .map(it -> conditions.get(it).getAsInt() << it)
                  .sum());
        }
        samples.add(sample);
      }
    }
  }

  private Optional<List<Term>> solve(int global) {
    for (int leftOut = -1; leftOut < statements; leftOut++) {
      for (int split = 0; split < splits.size(); split++) {
        Optional<int[]> solution = coefficients(global, split, leftOut);
        if (solution.isPresent()) {
          return Optional.of(sides(global, split, solution.get()));
        }
      }
    }
    return Optional.empty();
  }

  /** The columns are 1, the earlier globals, two counts for each statement, and last the global. */
  private double[] row(List<Integer> sample, int global, int split) {
    double[] row = new double[global + 2 * statements + 2];
    row[0] = 1;
    IntStream.range(0, global).forEach(it -> row[1 + it] = sample.get(it));
    for (int at = globals.size(); at < sample.size(); at += 2) {
      row[1 + global + 2 * sample.get(at) + (sample.get(at + 1) >> split & 1)] +=
          sample.get(at) == Processes.ABSENT ? 0 : 1;
    }
    row[row.length - 1] = sample.get(global);
    return row;
  }

  private Optional<int[]> coefficients(int global, int split, int leftOut) {
    int last = global + 2 * statements + 1;
    double[][] byPivot = new double[last][];
    int kept = 0;
    for (List<Integer> sample : samples) {
      double[] row = row(sample, global, split);
      if (leftOut < 0 || row[1 + global + 2 * leftOut] + row[2 + global + 2 * leftOut] == 0) {
        kept++;
        if (!isConsistent(row, byPivot)) {
          return Optional.empty();
        }
      }
    }
    double[] solution = new double[last];
    for (int column = last - 1; column >= 0; column--) {
      double[] row = byPivot[column];
      solution[column] =
          row == null
              ? 0
              : row[last]
                  - IntStream.range(column + 1, last)
                      .mapToDouble(it -> row[it] * solution[it])
                      .sum();
    }
    boolean isWhole =
        DoubleStream.of(solution).allMatch(it -> Math.abs(it - Math.round(it)) < TOLERANCE);
    return isWhole && 2 * kept > samples.size()
        ? Optional.of(DoubleStream.of(solution).mapToInt(it -> (int) Math.round(it)).toArray())
        : Optional.empty();
  }

  /** Reduces a row, and keeps it if it is independent. */
  private static boolean isConsistent(double[] row, double[][] byPivot) {
    for (int column = 0; column < byPivot.length; column++) {
      double factor = row[column];
      double[] pivot = byPivot[column];
      if (Math.abs(factor) > TOLERANCE && pivot == null) {
        byPivot[column] = DoubleStream.of(row).map(it -> it / factor).toArray();
        return true;
      }
      for (int i = column; i < row.length && Math.abs(factor) > TOLERANCE; i++) {
        row[i] -= factor * pivot[i];
      }
    }
    return Math.abs(row[byPivot.length]) < TOLERANCE;
  }

  private List<Term> sides(int global, int split, int[] coefficients) {
    Map<Term, Integer> summands = new LinkedHashMap<>(Map.of(globals.get(global), -1));
    IntStream.range(0, global).forEach(it -> summands.put(globals.get(it), coefficients[1 + it]));
    IntStream.of(coefficients)
        .skip(1 + global)
        .distinct()
        .forEach(
            factor ->
                summands.put(
                    count(
                        split,
                        (statement, holds) ->
                            coefficients[1 + global + 2 * statement + holds] == factor ? 1 : 0),
                    factor));
    summands.put(Terms.number(1), coefficients[0]);
    return Stream.of(-1, 1)
        .map(
            sign ->
                summands.entrySet().stream()
                    .filter(it -> it.getValue() * sign > 0)
                    .map(it -> times(it.getValue() * sign, it.getKey()))
                    .reduce((one, other) -> Terms.apply(Op.ADD, one, other))
                    .orElse(Terms.ZERO))
        .toList();
  }

  private static Term times(int factor, Term term) {
    return term instanceof Term.Numeral
        ? Terms.number(factor)
        : factor == 1 ? term : Terms.apply(Op.MULTIPLY, Terms.number(factor), term);
  }

  /** Counts the threads for whose statement and value of the split a function gives 1. */
  private Term count(int split, IntBinaryOperator isCounted) {
    List<BitSet> byValues = Stream.generate(BitSet::new).limit(4).toList();
    IntStream.range(1, statements)
        .forEach(
            it ->
                byValues
                    .get(isCounted.applyAsInt(it, 0) + 2 * isCounted.applyAsInt(it, 1))
                    .set(it));
    Term condition = splits.get(split);
    List<Term> conditions = List.of(Terms.FALSE, Terms.opposite(condition), condition, Terms.TRUE);
    return new Term.Count(
        COUNTED,
        Terms.or(
            IntStream.range(1, 4)
                .filter(
                    it -> !byValues.get(it).isEmpty() && !conditions.get(it).equals(Terms.FALSE))
                .mapToObj(
                    it ->
                        Terms.and(
                            ControlGraph.isAtStatements(Terms.own(COUNTED), byValues.get(it)),
                            conditions.get(it)))
                .toList()));
  }
}
