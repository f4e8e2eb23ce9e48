package myriad.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.cli.Arguments.Flag;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.lang.Frontend;
import myriad.lang.Request;
import myriad.lang.Run;
import picocli.CommandLine.Model.CommandSpec;

/** {@code myriad verify}: loads each run, verifies it, and hands the outcome to an output. */
final class VerifyCommand implements Subcommand {
  private final Arguments arguments =
      new Arguments("verify", "Prove the claims about programs, or show why they fail.");
  private final Services services;
  private final Terminal terminal;
  private final SourceOptions sources;
  private final SolverOptions solver;
  private final MethodOption method;
  private final Flag json;
  private final FileOptions files;
  private final AdditionOption addition;
  private final CertificateOption certificate;
  private final Flag watch;
  private final Flag statistics;
  private final LeapFlags leap;

  VerifyCommand(Services services, Terminal terminal) {
    this.services = services;
    this.terminal = terminal;
    sources = new SourceOptions(arguments);
    solver = new SolverOptions(arguments, services.defaults());
    method = new MethodOption(arguments);
    json = arguments.flag(JSON, "Write only JSON to standard output.");
    files = new FileOptions(arguments);
    addition = new AdditionOption(arguments);
    certificate = new CertificateOption(arguments, services, terminal);
    watch = arguments.flag("--watch", "Verify again whenever a source file changes.");
    statistics = arguments.flag("--stats", "Show the work that went into each property.");
    leap = new LeapFlags(arguments);
    spec()
        .usageMessage()
        .footer(
            "",
            LeapFlags.ignoredInWords(),
            "",
            "Exit status:",
            "  0  everything is proved",
            "  1  something is violated, failed, blocked or vacuous",
            "  2  bad input or usage",
            "  3  nothing is wrong so far, but something is unknown or was not checked",
            "  4  an internal error, or a lack of room for output");
  }

  @Override
  public CommandSpec spec() {
    return arguments.command();
  }

  @Override
  public ExitStatus run() {
    if (watch.isSet() && addition.isSet()) {
      throw arguments.misuse("--add-invariants changes the files that --watch would watch");
    }
    if (watch.isSet() && certificate.isSet()) {
      throw arguments.misuse("--certificate writes a proof once, so it does not go with --watch");
    }
    List<Request> requests = sources.requests();
    Options options = certificate.prepare(method.restrict(solver.options(leap.queryFolder())));
    Reporting reporting =
        new Reporting(terminal, json.isSet(), statistics.isSet(), leap, files.files());
    // The verifier comes first: it loads the solver in the background while the parser starts.
    Verifier verifier = services.verifier().get();
    if (watch.isSet()) {
      return new Watch(requests, new WatchReport(reporting, method, terminal))
          .run(verifier, options);
    }
    Output output = reporting.output();
    Frontend frontend = services.frontend().get();
    List<RunOutcome> outcomes = new ArrayList<>();
    ExitStatus ofCertificates = ExitStatus.SUCCESS;
    for (Request request : requests) {
      for (Run loaded : frontend.load(request)) {
        if (!terminal.isRead()
            && reporting.files().isEmpty()
            && !addition.isSet()
            && !certificate.isSet()) {
          // Nobody would read the results of the remaining runs.
          return RunOutcome.statusOf(outcomes).and(ExitStatus.UNKNOWN);
        }
        Run run = method.check(loaded);
        reporting.introduce(run, output);
        RunOutcome outcome = verify(run, verifier, options, output);
        terminal.remark(run, outcome.warnings());
        output.add(outcome);
        outcomes.add(outcome);
        ofCertificates = ofCertificates.and(certificate.write(outcome, options));
        addition.apply(outcome, terminal);
      }
    }
    reporting.save(outcomes);
    ExitStatus status = RunOutcome.statusOf(outcomes).and(ofCertificates);
    output.finish(status);
    return status;
  }

  @Override
  public void abortInJson(ExitStatus status, String message) {
    new JsonOutput(terminal).abort(status, message);
  }

  private RunOutcome verify(Run run, Verifier verifier, Options options, Output output) {
    if (run.task().isEmpty()) {
      return new RunOutcome(run, Optional.empty(), Duration.ZERO);
    }
    long start = System.nanoTime();
    try (ProgressLine progress = new ProgressLine(run, terminal, output)) {
      Report report = verifier.verify(run.task().get(), options, progress, new Cancellation());
      return new RunOutcome(run, Optional.of(report), Duration.ofNanos(System.nanoTime() - start));
    }
  }
}
