package myriad.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import myriad.cli.Arguments.Flag;
import myriad.cli.Arguments.Option;

/** LEAP's flags: those that select output, and those that only tune LEAP and are ignored. */
final class LeapFlags {
  private static final List<String> IGNORED =
      List.of("-yices+z3", "-z3", "-smt", "-q", "-ag", "-testing", "-sf", "-debug");
  private static final List<String> IGNORED_WITH_VALUE = List.of("-dp", "-co", "-v", "-l");

  /** One bug often breaks many verification conditions, and the first few are enough to find it. */
  private static final int USUALLY_IN_FULL = 3;

  private final Arguments arguments;
  private final Flag program;
  private final Flag labels;
  private final Flag allModels;
  private final Flag firstOnly;
  private final Flag dump;
  private final Option<String> prefix;

  LeapFlags(Arguments arguments) {
    this.arguments = arguments;
    program = arguments.flag("-show", "List the statements with their numbers.");
    labels = arguments.flag("-sl", "List the statements that each label names.");
    allModels = arguments.flag("-sm", "Show every failure, run and partition in full.");
    firstOnly = arguments.flag("-si", "Show only the first failure in full.");
    dump = arguments.flag("-ovc", "Like --smt-out PREFIXvc.");
    prefix = arguments.text("-o", "PREFIX", "The prefix for -ovc.");
    arguments.version("-version");
    for (String name : IGNORED) {
      arguments.ignore(name, 0);
    }
    for (String name : IGNORED_WITH_VALUE) {
      arguments.ignore(name, 1);
    }
  }

  static String ignoredInWords() {
    return "These flags of LEAP are accepted and have no effect: "
        + String.join(" ", IGNORED)
        + " "
        + String.join(" ", IGNORED_WITH_VALUE);
  }

  boolean listsStatements() {
    return program.isSet();
  }

  boolean listsLabels() {
    return labels.isSet();
  }

  int mostInFull() {
    if (firstOnly.isSet()) {
      return 1;
    }
    return allModels.isSet() ? TextOutput.ALL : USUALLY_IN_FULL;
  }

  Optional<Path> queryFolder() {
    try {
      return dump.isSet()
          ? Optional.of(Path.of(prefix.value().orElse("") + "vc"))
          : Optional.empty();
    } catch (InvalidPathException e) {
      throw arguments.misuse("-o: " + e.getMessage());
    }
  }
}
