package myriad.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import myriad.engine.work.ResourceLimits;
import myriad.lang.Drafts;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line. */
public record Application(Services services, Terminal terminal) {

  /** Returns the exit status, and throws nothing. */
  public int run(String... arguments) {
    List<Subcommand> commands =
        List.of(
            new VerifyCommand(services, terminal),
            new SimulateCommand(services, terminal),
            new SatCommand(services, terminal),
            new LspCommand(services, System.in, System.out));
    // Read without picocli, so that even a command line that it rejects is answered in JSON.
    List<String> words = List.of(arguments);
    Subcommand meant = commands.get(0);
    for (Subcommand command : commands) {
      meant = words.indexOf(command.spec().name()) == 0 ? command : meant;
    }
    ExitStatus status;
    String message;
    try {
      status = execute(parser(commands), meant, arguments);
      terminal.checkWritten();
      return status.code();
    } catch (ParameterException e) {
      status = ExitStatus.BAD_INPUT;
      message = misuse(e);
      terminal.remark("myriad: " + myriad.lang.source.Wording.inert(message) + "\n");
      UnmatchedArgumentException.printSuggestions(e, terminal.err());
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      terminal.remark("See '" + command + " --help'.\n");
    } catch (RuntimeException | Error e) {
      // The JVM's own status for an uncaught throwable is 1, which would mean "not proved".
      Optional<String> limit = ResourceLimits.behind(e);
      status = limit.isPresent() ? ExitStatus.UNKNOWN : ExitStatus.INTERNAL_ERROR;
      message =
          limit
              .map(it -> "stopped, because " + it + ". " + ResourceLimits.ADVICE)
              .orElseGet(() -> explanation(e));
      terminal.remark("myriad: " + message + "\n");
    }
    if (words.contains(Subcommand.JSON)) {
      meant.abortInJson(status, message);
    }
    return status.code();
  }

  private static String misuse(ParameterException mistake) {
    if (mistake instanceof UnmatchedArgumentException unmatched
        && mistake.getCommandLine().getParent() == null
        && !unmatched.isUnknownOption()) {
      String word = unmatched.getUnmatched().get(0);
      return new File(word).exists()
          ? "name a command, as in 'myriad verify " + word + "'"
          : "there is no command '"
              + word
              + "'; there are "
              + String.join(", ", mistake.getCommandLine().getSubcommands().keySet());
    }
    return mistake.getMessage();
  }

  /** A full disk or a missing library is not an internal error, whichever thread hits it. */
  private static String explanation(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {

      if (cause instanceof UnsatisfiedLinkError) {
        return cause.getMessage();
      }
      if (cause instanceof IOException io) {
        return "cannot read or write a file: " + Drafts.reason(io);
      }
    }
    return "internal error: " + failure;
  }

  private static ExitStatus execute(CommandLine parser, Subcommand meant, String[] arguments) {
    ParseResult parsed = parser.parseArgs(arguments);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitStatus.SUCCESS;
    }
    if (!parsed.hasSubcommand()) {
      throw new ParameterException(parser, "name a command, as in 'myriad verify FILE.myr'");
    }
    if (parsed.subcommand().commandSpec() != meant.spec()) {
      throw new ParameterException(parser, "only the script ./myriad can start the workbench");
    }
    return meant.run();
  }

  private CommandLine parser(List<Subcommand> commands) {
    Arguments myriad =
        new Arguments("myriad", "Proves concurrent programs correct for any number of threads.");
    myriad.version("-V", "--version");
    Ansi ansi = terminal.colour() ? Ansi.ON : Ansi.OFF;
    CommandLine parser = new CommandLine(myriad.command());
    for (Subcommand command : commands) {
      parser.addSubcommand(command.spec());
    }
    return parser
        .addSubcommand(ide())
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setOut(terminal.out())
        .setColorScheme(CommandLine.Help.defaultColorScheme(ansi));
  }

  /** Listed for the help alone: the launcher starts the workbench in place of this program. */
  private static CommandSpec ide() {
    return new Arguments("ide", "Open the workbench, with a folder as its project.")
        .command()
        .addPositional(PositionalParamSpec.builder().paramLabel("FOLDER").arity("0..1").build());
  }
}
