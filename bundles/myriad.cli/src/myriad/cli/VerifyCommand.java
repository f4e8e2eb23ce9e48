package myriad.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.lang.Diagnostic;
import myriad.lang.Frontend;
import myriad.lang.Request;
import myriad.lang.Run;

/** {@code myriad verify}: loads each run, verifies it, and hands the outcome to an output. */
record VerifyCommand(List<Request> requests, Options options, Terminal terminal, Output output) {

  ExitStatus run(Supplier<Verifier> verifiers, Supplier<Frontend> frontends) {
    // The verifier comes first: it loads the solver in the background while the parser starts.
    Verifier verifier = verifiers.get();
    Frontend frontend = frontends.get();
    ExitStatus status = ExitStatus.SUCCESS;
    for (Request request : requests) {
      for (Run run : frontend.load(request)) {
        Outcome outcome = verify(run, verifier);
        output.add(outcome);
        status = status.and(outcome.status());
      }
    }
    output.finish(status);
    return status;
  }

  private Outcome verify(Run run, Verifier verifier) {
    for (Diagnostic diagnostic : run.diagnostics()) {
      terminal.remark(run.render(diagnostic));
    }
    if (run.task().isEmpty()) {
      return new Outcome(run, Optional.empty(), Duration.ZERO);
    }
    long start = System.nanoTime();
    try (Progress progress = new Progress(run, terminal, output)) {
      Report report = verifier.verify(run.task().get(), options, progress, new Cancellation());
      return new Outcome(run, Optional.of(report), Duration.ofNanos(System.nanoTime() - start));
    }
  }
}
