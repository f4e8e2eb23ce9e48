package myriad.lang.ide.proof;

import java.util.Locale;
import java.util.Optional;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Reached;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Threads;

/** Wording that markers, the ruler and the Proofs view share. */
final class ProofWording {
  static final String OUT_OF_DATE =
      "A file of this proof has changed since it was verified. Save it to verify again.";

  private ProofWording() {}

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  static String of(ProofStage.Abandoned abandoned) {
    return "Not verified: " + abandoned.reason() + ". Save a change to try again.";
  }

  static String ofPending(Failure failure) {
    return "Pending: "
        + failure.message()
        + ", unless an invariant is found that excludes the state";
  }

  static String of(Result result, Report report) {
    if (result.status() != Status.PROVED) {
      return ofOpen(result);
    }
    Optional<Failure> run = Reached.runOf(result);
    if (run.isPresent()) {
      return run.get().message() + ".";
    }
    String scope = report.scope().isEmpty() ? of(result.property().threads()) : report.scope();
    boolean alone = result.property().threads().equals(Threads.ONE);
    return result.property().name() + " is proved for " + (alone ? of(Threads.ONE) : scope) + ".";
  }

  static String ofOpen(Result result) {
    return (result.property().name() + " is " + of(result.status()) + ". " + result.reason())
        .strip();
  }

  static String of(Threads threads) {
    if (threads.ofNet()) {
      return "every reachable marking";
    }
    return threads.isFixed() ? Counts.of(threads.least(), "thread") : "any number of threads";
  }
}
