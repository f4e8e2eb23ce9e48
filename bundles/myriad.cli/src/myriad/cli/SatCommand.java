package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Optional;
import myriad.cli.Arguments.Flag;
import myriad.engine.LocalVerifier;
import myriad.engine.display.ShownState;
import myriad.engine.display.Snapshots;
import myriad.engine.result.Satisfiability;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Run;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code myriad sat}: decides the satisfiability of one formula. */
final class SatCommand implements Subcommand {
  private static final String UNKNOWN = "unknown";

  private final Arguments arguments = new Arguments("sat", "Decide whether a formula has a model.");
  private final PositionalParamSpec file =
      PositionalParamSpec.builder()
          .paramLabel("FILE")
          .required(true)
          .type(Path.class)
          .description("A .form file, or a .vc file, which is valid if the answer is unsat.")
          .build();
  private final Services services;
  private final Terminal terminal;
  private final SolverOptions solver;
  private final Flag json;

  /**
   * The command's answer.
   *
   * @param reason why the answer is unknown
   */
  private record Answer(
      String word, ExitStatus status, Optional<ShownState> model, Optional<String> reason) {

    static Answer unknown(ExitStatus status, String reason) {
      return new Answer(UNKNOWN, status, Optional.empty(), Optional.of(reason));
    }
  }

  SatCommand(Services services, Terminal terminal) {
    this.services = services;
    this.terminal = terminal;
    solver = new SolverOptions(arguments, services.defaults());
    json = arguments.flag(JSON, "Write only JSON to standard output.");
    spec()
        .addPositional(file)
        .usageMessage()
        .footer("", "Exit status: 0 sat or unsat, 2 bad input, 3 unknown, 4 an internal error.");
  }

  @Override
  public CommandSpec spec() {
    return arguments.command();
  }

  @Override
  public ExitStatus run() {
    Options options = solver.options(Optional.empty());
    LocalVerifier verifier = services.solver().get();
    Run run = services.frontend().get().loadFormula(file.getValue());
    terminal.remark(run, run.diagnostics());
    Answer answer =
        run.task().isPresent()
            ? decide(run.task().get(), verifier, options)
            : Answer.unknown(ExitStatus.BAD_INPUT, "The file has errors.");
    if (json.isSet()) {
      writeJson(answer, Json.diagnostics(run, run.diagnostics()));
    } else if (answer.status() != ExitStatus.BAD_INPUT) {
      terminal.print(answer.word() + "\n");
      StateText text = new StateText(new AnsiStyle(terminal.colour()), Folding.OFF);
      answer.model().ifPresent(model -> terminal.print(text.ofModel(model)));
      answer.reason().ifPresent(reason -> terminal.print(reason + "\n"));
    }
    return answer.status();
  }

  @Override
  public void abortInJson(ExitStatus status, String message) {
    writeJson(Answer.unknown(status, message), new JsonArray());
  }

  private static Answer decide(Task task, LocalVerifier verifier, Options options) {
    Satisfiability found = verifier.satisfy(task.system(), options, new Cancellation());
    if (found instanceof Satisfiability.Unknown unknown) {
      return Answer.unknown(ExitStatus.UNKNOWN, unknown.reason());
    }
    if (found instanceof Satisfiability.Satisfiable satisfiable) {
      ShownState model = Snapshots.ofModel(task, satisfiable.model());
      return new Answer("sat", ExitStatus.SUCCESS, Optional.of(model), Optional.empty());
    }
    return new Answer("unsat", ExitStatus.SUCCESS, Optional.empty(), Optional.empty());
  }

  private void writeJson(Answer answer, JsonArray diagnostics) {
    JsonObject document = new JsonObject();
    document.addProperty("answer", answer.word());
    document.addProperty("exit", answer.status().code());
    answer.model().ifPresent(model -> document.add("model", Json.state(model)));
    answer.reason().ifPresent(reason -> document.addProperty("reason", reason));
    document.add("diagnostics", diagnostics);
    Json.write(document, terminal);
  }
}
