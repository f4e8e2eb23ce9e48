package myriad.engine.invariance;

import java.time.Duration;
import java.util.List;
import myriad.engine.system.Lineup;
import myriad.engine.system.Processes;
import myriad.engine.system.TransitionSystem;
import myriad.smt.solver.Prover;

/**
 * How hard the prover tries.
 *
 * @param quick at first
 * @param again at a condition that has lost a support, and so most often has no proof
 * @param patient one after another, once no small counter-model has been found
 * @param exhausts whether all heaps of a sufficient size are ruled out in the end
 */
record Patience(
    Prover.Effort quick, Prover.Effort again, List<Prover.Effort> patient, boolean exhausts) {
  private static final Patience FULL =
      new Patience(
          new Prover.Quick(),
          new Prover.Quick(200_000),
          List.of(
              new Prover.Patient(Duration.ofSeconds(20), false),
              new Prover.Patient(Duration.ofSeconds(2), true)),
          true);

  static final Patience BRIEF =
      new Patience(
          new Prover.Quick(30_000),
          new Prover.Quick(30_000),
          List.of(
              new Prover.Patient(Duration.ofSeconds(1), false),
              new Prover.Patient(Duration.ofMillis(500), true)),
          false);

  /**
   * In a ring, a tree or a pattern each thread leads to another, so a prover that finds no proof
   * never runs out of instances. Other methods are waiting meanwhile.
   */
  static Patience with(TransitionSystem system) {
    Lineup lineup = system.lineup();
    return Processes.links(lineup.topology()).isEmpty() && lineup.letters().isEmpty()
        ? FULL
        : BRIEF;
  }
}
