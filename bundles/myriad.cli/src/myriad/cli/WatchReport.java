package myriad.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.result.Counts;
import myriad.lang.Run;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;

/**
 * The output of {@code --watch}. Text is printed for each run that has a new result. Once no run is
 * pending, JSON and the result files get all runs, as they would from a new command.
 */
final class WatchReport {
  private final Reporting reporting;
  private final MethodOption method;
  private final Terminal terminal;

  /** The finished proofs that have been printed. */
  private final List<Proof> told = new ArrayList<>();

  /** The proofs of the last complete report. */
  private List<Proof> reported = List.of();

  private Optional<Round> round = Optional.empty();
  private ExitStatus status = ExitStatus.UNKNOWN;

  /** The time from a change until no run is pending. */
  private record Round(Output output, long start) {}

  WatchReport(Reporting reporting, MethodOption method, Terminal terminal) {
    this.reporting = reporting;
    this.method = method;
    this.terminal = terminal;
  }

  boolean isRead() {
    return terminal.isRead();
  }

  ExitStatus status() {
    return status;
  }

  void show(List<Proof> proofs) {
    if (proofs.size() == reported.size() && proofs.stream().allMatch(p -> isAmong(p, reported))) {
      return;
    }
    Round now = round.orElseGet(this::begin);
    round = Optional.of(now);
    told.removeIf(proof -> !isAmong(proof, proofs));
    for (Proof proof : proofs) {
      if (proof.stage() instanceof ProofStage.Searching searching && isLong(now)) {
        now.output().preview(proof.run(), searching.soFar());
      } else if (!proof.isPending() && !isAmong(proof, told)) {
        told.add(proof);
        tell(outcome(proof), now.output());
      }
    }
    if (proofs.stream().noneMatch(Proof::isPending)) {
      end(proofs.stream().map(this::outcome).toList(), now.output());
      reported = proofs;
      round = Optional.empty();
    }
  }

  private Round begin() {
    status = ExitStatus.UNKNOWN;
    terminal.remark(reported.isEmpty() ? "" : "\nSomething changed. Verifying again.\n");
    return new Round(reporting.output(), System.nanoTime());
  }

  private static boolean isLong(Round round) {
    return round.output().isLive()
        && System.nanoTime() - round.start() > ProgressLine.FIRST_DRAWING.toNanos();
  }

  private void tell(RunOutcome outcome, Output output) {
    reporting.introduce(outcome.run(), output);
    terminal.remark(outcome.run(), outcome.warnings());
    if (!reporting.json()) {
      output.add(outcome);
    }
  }

  private void end(List<RunOutcome> outcomes, Output output) {
    status = RunOutcome.statusOf(outcomes);
    reporting.save(outcomes);
    if (reporting.json()) {
      outcomes.forEach(output::add);
      output.finish(status);
    }
    long proved = outcomes.stream().filter(each -> each.status() == ExitStatus.SUCCESS).count();
    terminal.remark(
        "Proved: "
            + (proved + " of " + Counts.of(outcomes.size(), "run"))
            + ". Watching for changes; Ctrl-C ends it.\n");
  }

  private RunOutcome outcome(Proof proof) {
    Run run = method.check(proof.run());
    if (run.task().isPresent() && proof.stage() instanceof ProofStage.Done done) {
      return new RunOutcome(run, Optional.of(done.report()), done.time());
    }
    if (run.task().isPresent() && proof.stage() instanceof ProofStage.Abandoned abandoned) {
      run = run.refused(run.task().get().system().span(), "not verified: " + abandoned.reason());
    }
    return new RunOutcome(run, Optional.empty(), Duration.ZERO);
  }

  private static boolean isAmong(Proof proof, List<Proof> proofs) {
    return proofs.stream().anyMatch(other -> other == proof);
  }
}
