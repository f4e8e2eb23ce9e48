package myriad.cli;

import java.util.List;
import java.util.function.Supplier;
import myriad.engine.Verifier;
import myriad.lang.Frontend;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Runs a command line. The commands are built without annotations, because reading those would add
 * to every start.
 */
public final class Application {
  private final Supplier<Verifier> verifier;
  private final Supplier<Frontend> frontend;

  /** Both are asked for only when there is something to verify. The caller closes the verifier. */
  public Application(Supplier<Verifier> verifier, Supplier<Frontend> frontend) {
    this.verifier = verifier;
    this.frontend = frontend;
  }

  /** Returns the exit status, and throws nothing. */
  public int run(Terminal terminal, String... arguments) {
    // Found without parsing, so that even a command line that cannot be parsed is answered in JSON.
    boolean json = List.of(arguments).contains(VerifyOptions.JSON);
    Output output = json ? new JsonOutput(terminal) : new TextOutput(terminal);
    try {
      return execute(terminal, output, arguments).code();
    } catch (ParameterException e) {
      terminal.remark("myriad: " + e.getMessage() + "\n");
      UnmatchedArgumentException.printSuggestions(e, terminal.err());
      terminal.remark(
          "See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.\n");
      output.abort(ExitStatus.BAD_INPUT, e.getMessage());
      return ExitStatus.BAD_INPUT.code();
    } catch (RuntimeException | Error e) {
      // The JVM's own status for an uncaught throwable is 1, which would mean "not proved".
      String message = "internal error: " + e;
      terminal.remark("myriad: " + message + "\n");
      output.abort(ExitStatus.INTERNAL_ERROR, message);
      return ExitStatus.INTERNAL_ERROR.code();
    }
  }

  private ExitStatus execute(Terminal terminal, Output output, String[] arguments) {
    VerifyOptions options = new VerifyOptions();
    CommandLine commands =
        new CommandLine(myriad())
            .addSubcommand(options.command())
            .addSubcommand(ide())
            .setExpandAtFiles(false)
            .setPosixClusteredShortOptionsAllowed(false)
            .setOut(terminal.out())
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF));
    ParseResult parsed = commands.parseArgs(arguments);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitStatus.SUCCESS;
    }
    if (!parsed.hasSubcommand()) {
      throw new ParameterException(commands, "name a command, as in 'myriad verify FILE.myr'");
    }
    if (parsed.subcommand().commandSpec() != options.command()) {
      throw new ParameterException(commands, "only the script ./myriad can start the workbench");
    }
    return new VerifyCommand(options.requests(), options.budgets(), terminal, output)
        .run(verifier, frontend);
  }

  private static CommandSpec myriad() {
    CommandSpec command =
        Specs.command("myriad", "Proves concurrent programs correct for any number of threads.");
    String version = Application.class.getPackage().getImplementationVersion();
    return command
        .version("Myriad " + version)
        .addOption(Specs.flag("Show the version.", "-V", "--version").versionHelp(true).build());
  }

  /** Listed for the help alone: the launcher starts the workbench in place of this program. */
  private static CommandSpec ide() {
    return Specs.command("ide", "Open the workbench, with a folder as its project.")
        .addPositional(PositionalParamSpec.builder().paramLabel("FOLDER").arity("0..1").build());
  }
}
