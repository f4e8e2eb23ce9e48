package myriad.engine.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import myriad.logic.State;
import myriad.logic.Terms;
import myriad.smt.sat.SatSolver;

/** Draws initial states at random, so that what a program leaves open varies among the samples. */
final class RandomStarts {
  private static final int COUNT = 24;
  private static final int MOST_CONFLICTS = 1000;

  private RandomStarts() {}

  static List<State> of(LearningProblem problem, StructureBounds bounds) {
    return of(problem, bounds, bounds.threads());
  }

  /** Those in which only the first so many threads are present. */
  static List<State> of(LearningProblem problem, StructureBounds bounds, int present) {
    BoundedStructure structure = new BoundedStructure(problem, bounds);
    SymbolicFrame frame = structure.frame(present);
    TermEncoder terms = new TermEncoder(structure, new Gates(structure), frame);
    SatSolver solver = new SatSolver(structure.signals().circuit());
    problem
        .initial()
        .forEach(
            fact ->
                IntStream.of(terms.instances(fact, Terms.parameters(fact))).forEach(solver::add));
    List<State> states = new ArrayList<>();
    Random random = new Random(0);
    for (int i = 0; i < COUNT; i++) {
      solver.shuffle(random);
      if (solver.solve(MOST_CONFLICTS) instanceof SatSolver.Model model) {
        states.add(structure.decode(frame, model.values()));
      }
    }
    return states;
  }
}
