package myriad.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import myriad.cli.Arguments.Option;
import myriad.engine.Verifier;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Result;
import myriad.engine.simulator.Execution;
import myriad.engine.simulator.StartFinder;
import myriad.engine.task.Cancellation;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.ide.explain.Simulator;
import myriad.logic.State;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code myriad simulate}: runs a program step by step, driven by commands on standard input. */
final class SimulateCommand implements Subcommand {
  private final Arguments arguments =
      new Arguments("simulate", "Run a program step by step, and choose who moves.");
  private final PositionalParamSpec file =
      PositionalParamSpec.builder()
          .paramLabel("FILE")
          .required(true)
          .type(Path.class)
          .description("The program.")
          .build();
  private final Services services;
  private final Terminal terminal;
  private final Option<Integer> threads;
  private final Option<String> from;
  private final Option<Integer> seed;

  SimulateCommand(Services services, Terminal terminal) {
    this.services = services;
    this.terminal = terminal;
    threads = arguments.count("--threads", "Start with N threads (default: 2).");
    from =
        arguments.text(
            "--from",
            "PROPERTY",
            "Verify first, and start from the violation or the counter-model of this property.");
    seed = arguments.count("--seed", "Make the random runs repeatable.");
    spec().addPositional(file).usageMessage().footer(("\n" + SimulatorShell.HELP).split("\n"));
  }

  @Override
  public CommandSpec spec() {
    return arguments.command();
  }

  @Override
  public ExitStatus run() {
    Verifier verifier = services.verifier().get();
    if (Files.isDirectory(file.getValue())) {
      throw arguments.misuse("name one file to simulate, and no folder");
    }
    Run run =
        services
            .frontend()
            .get()
            .load(new Request.Myr(file.getValue(), Request.Settings.DEFAULT))
            .get(0);
    terminal.remark(run, run.diagnostics());
    if (run.task().isEmpty()) {
      return ExitStatus.BAD_INPUT;
    }
    StartFinder starts = new StartFinder(run.task().get(), verifier);
    Simulator first =
        from.value()
            .map(it -> fromFailure(run, it, verifier))
            .orElseGet(() -> fromStart(run, starts));
    new SimulatorShell(
            first,
            starts,
            seed.value().map(Random::new).orElseGet(Random::new),
            services.defaults().searchBudget(),
            terminal)
        .serve();
    return ExitStatus.SUCCESS;
  }

  private Simulator fromStart(Run run, StartFinder starts) {
    State start =
        threads.value().map(starts::withThreads).orElseGet(starts::usual).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    arguments.misuse(
                        "no initial state was found"
                            + threads
                                .value()
                                .map(it -> " with " + Counts.of(it, "thread"))
                                .orElse("")));
    return new Simulator(run, Execution.from(starts.task(), start));
  }

  private Simulator fromFailure(Run run, String property, Verifier verifier) {
    List<Result> failing =
        verifier
            .verify(
                run.task().orElseThrow(),
                services.defaults(),
                Verifier.Listener.NONE,
                new Cancellation())
            .results()
            .stream()
            .filter(it -> !it.failures().isEmpty())
            .toList();
    List<String> names = failing.stream().map(it -> it.property().name()).toList();
    if (!names.contains(property)) {
      throw arguments.misuse(
          "--from: '"
              + property
              + "' has no violation or counter-model"
              + (names.isEmpty() ? "" : "; try " + Counts.listed(names, "or")));
    }
    Failure failure = failing.get(names.indexOf(property)).failures().get(0);
    return Simulator.of(run, failure, failure.reachable() ? failure.trace().moves().size() : 0);
  }

  @Override
  public void abortInJson(ExitStatus status, String message) {
    // It has no such option, and the message has been printed.
  }
}
