package myriad.engine.work;

import java.util.Optional;
import java.util.OptionalInt;
import myriad.engine.task.Threads;
import myriad.smt.encoding.Levels;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Exprs;
import myriad.smt.solver.QueryLog;
import myriad.smt.solver.Z3;

/** One worker's formula factory and Z3 context, for claims about one range of thread counts. */
public record SolverContext(Threads threads, Vocabulary vocabulary, Z3 z3)
    implements AutoCloseable {

  /** Enumerating the threads is quadratic for the solver, and leaving it out only loses proofs. */
  private static final int MOST_LISTED_THREADS = 64;

  public static SolverContext open(Levels levels, Threads threads) {
    return open(levels, threads, Optional.empty());
  }

  static SolverContext open(Levels levels, Threads threads, Optional<QueryLog> log) {
    OptionalInt count =
        threads.isFixed() && threads.most() <= MOST_LISTED_THREADS
            ? OptionalInt.of(threads.most())
            : OptionalInt.empty();
    Vocabulary vocabulary = new Vocabulary(levels, count);
    return new SolverContext(threads, vocabulary, new Z3(vocabulary.exprs(), log));
  }

  public Exprs exprs() {
    return vocabulary.exprs();
  }

  @Override
  public void close() {
    z3.close();
  }
}
