package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;
import myriad.smt.solver.Prover;
import myriad.smt.solver.Z3;
import org.junit.jupiter.api.Test;

class SolverMemoryTest {
  private final Exprs exprs = new Exprs();

  @Test
  void aCheckBeyondTheLimitGivesUpAndTheNextOneWorks() {
    try (Z3 z3 = new Z3(exprs, Optional.empty());
        Prover prover = new Prover(z3, new Prover.Patient(Duration.ofHours(1), false))) {
      assertEquals(new Prover.Unproved(true), limited(z3, 0, prover, pigeonhole(16)));
      assertInstanceOf(Prover.Proved.class, limited(z3, 800L << 20, prover, pigeonhole(7)));
    }
  }

  private static Prover.Answer limited(Z3 z3, long bytes, Prover prover, Expr goal) {
    CompletableFuture<Prover.Answer> answer =
        CompletableFuture.supplyAsync(() -> prover.prove(goal));
    long start = System.nanoTime();
    while (!answer.isDone()) {
      z3.limitMemory(bytes);
      // A limit that does not work fails the test, and does not hang it.
      if (System.nanoTime() - start > Duration.ofMinutes(1).toNanos()) {
        z3.interrupt();
      }
      LockSupport.parkNanos(1_000_000);
    }
    return answer.join();
  }

  /** That one more pigeon does not fit into some holes, which takes a solver exponential time. */
  private Expr pigeonhole(int holes) {
    List<Expr> rules = new ArrayList<>();
    List<List<Expr>> pigeons = new ArrayList<>();
    for (int pigeon = 0; pigeon <= holes; pigeon++) {
      List<Expr> sits =
          IntStream.range(0, holes)
              .mapToObj(
                  hole -> exprs.apply(new Symbol("sits", List.of(), Type.BOOL, Symbol.Role.PLAIN)))
              .toList();
      rules.add(exprs.or(sits));
      pigeons.forEach(
          other ->
              IntStream.range(0, holes)
                  .forEach(
                      hole -> rules.add(exprs.not(exprs.and(sits.get(hole), other.get(hole))))));
      pigeons.add(sits);
    }
    return exprs.not(exprs.and(rules));
  }
}
