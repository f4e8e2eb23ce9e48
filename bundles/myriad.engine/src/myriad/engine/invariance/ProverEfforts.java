package myriad.engine.invariance;

import java.time.Duration;
import java.util.List;
import myriad.engine.system.Processes;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.smt.solver.Prover;

/**
 * The prover's resource limits at each stage.
 *
 * @param quick for the first attempt
 * @param again for a verification condition that has lost a support, and so most often has no proof
 * @param patient tried one after another, once no small counterexample has been found
 * @param exhausts whether a {@link SmallModelProof} is tried last
 */
record ProverEfforts(
    Prover.Effort quick, Prover.Effort again, List<Prover.Effort> patient, boolean exhausts) {
  private static final ProverEfforts FULL =
      new ProverEfforts(
          new Prover.Quick(),
          new Prover.Quick(200_000),
          List.of(
              new Prover.Patient(Duration.ofSeconds(20), false),
              new Prover.Patient(Duration.ofSeconds(2), true)),
          true);

  static final ProverEfforts BRIEF =
      new ProverEfforts(
          new Prover.Quick(30_000),
          new Prover.Quick(30_000),
          List.of(
              new Prover.Patient(Duration.ofSeconds(1), false),
              new Prover.Patient(Duration.ofMillis(500), true)),
          false);

  /**
   * In a ring, a tree or a pattern each thread leads to another, so without a proof quantifier
   * instantiation never ends. Other methods are waiting meanwhile.
   */
  static ProverEfforts with(TransitionSystem system) {
    ThreadSetup threadSetup = system.threadSetup();
    return Processes.links(threadSetup.topology()).isEmpty() && threadSetup.letters().isEmpty()
        ? FULL
        : BRIEF;
  }
}
