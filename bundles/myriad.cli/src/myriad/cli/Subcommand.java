package myriad.cli;

import picocli.CommandLine.Model.CommandSpec;

/** A command such as {@code verify}. An instance serves one command line. */
interface Subcommand {
  /** The option that asks for one JSON document on standard output. */
  String JSON = "--json";

  CommandSpec spec();

  /** Runs it, once picocli has parsed its arguments. */
  ExitStatus run();

  /** Writes the JSON document of a command that could not be parsed or had to abort. */
  void abortInJson(ExitStatus status, String message);
}
