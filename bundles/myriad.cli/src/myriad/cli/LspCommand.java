package myriad.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import myriad.engine.task.Options;
import myriad.lang.ide.server.Server;
import picocli.CommandLine.Model.CommandSpec;

/** {@code myriad lsp}: the language server, with the budgets of {@code verify}. */
final class LspCommand implements Subcommand {
  private final Arguments arguments =
      new Arguments("lsp", "Be the language server of an editor, on standard input and output.");
  private final Services services;
  private final InputStream in;
  private final OutputStream out;
  private final SolverOptions solver;

  LspCommand(Services services, InputStream in, OutputStream out) {
    this.services = services;
    this.in = in;
    this.out = out;
    solver = new SolverOptions(arguments, services.defaults());
    // The client library of VS Code adds it.
    arguments.ignore("--stdio", 0);
  }

  @Override
  public CommandSpec spec() {
    return arguments.command();
  }

  @Override
  public ExitStatus run() {
    Options options = solver.options(Optional.empty());
    Server server =
        new Server(
            services.verifier().get(),
            options,
            (run, failure) -> new FailureText(run, new AnsiStyle(false)).inWords(failure));
    // LSP prescribes 1 for an exit without a shutdown request.
    return server.serve(in, out) ? ExitStatus.SUCCESS : ExitStatus.NOT_PROVED;
  }

  @Override
  public void abortInJson(ExitStatus status, String message) {
    // Standard output is for the protocol alone.
  }
}
