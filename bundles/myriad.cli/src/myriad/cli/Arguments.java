package myriad.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/**
 * Declares the options of one command. It uses picocli's builders, because reading annotations
 * would add to every start.
 */
final class Arguments {
  /** A year. A longer budget could overflow a deadline that is counted in nanoseconds. */
  private static final double MOST_SECONDS = 365 * 24 * 3600;

  private final CommandSpec command;

  /** An option with a value, which is available once picocli has parsed the command line. */
  record Option<T>(OptionSpec spec) {
    Optional<T> value() {
      return Optional.ofNullable(spec.<T>getValue());
    }
  }

  /** An option without a value. */
  record Flag(OptionSpec spec) {
    boolean isSet() {
      return Boolean.TRUE.equals(spec.getValue());
    }
  }

  Arguments(String name, String description) {
    command = CommandSpec.create().name(name);
    command.usageMessage().description(description).sortOptions(false).abbreviateSynopsis(true);
    add(OptionSpec.builder("-h", "--help").description("Show this help.").usageHelp(true));
  }

  CommandSpec command() {
    return command;
  }

  void version(String... names) {
    command.version("Myriad " + Version.number().orElse("of no known version"));
    add(OptionSpec.builder(names).description("Show the version.").versionHelp(true));
  }

  Flag flag(String name, String description) {
    return new Flag(add(OptionSpec.builder(name).description(description)));
  }

  Option<String> text(String name, String label, String description) {
    return new Option<>(add(option(name, label, String.class, description)));
  }

  Option<Path> path(String name, String label, String description) {
    return new Option<>(add(option(name, label, Path.class, description)));
  }

  Option<Integer> count(String name, String description) {
    return new Option<>(
        add(option(name, "N", Integer.class, description).converters(Arguments::positive)));
  }

  Option<Duration> seconds(String name, String description) {
    return new Option<>(
        add(option(name, "SECONDS", Duration.class, description).converters(Arguments::time)));
  }

  /** Accepts and ignores a hidden option with the given number of values. */
  void ignore(String name, int values) {
    add(OptionSpec.builder(name).arity(String.valueOf(values)).hidden(true));
  }

  ParameterException misuse(String message) {
    return new ParameterException(command.commandLine(), message);
  }

  private OptionSpec add(OptionSpec.Builder builder) {
    // The help lists the flags that come from LEAP, which have one dash, after the others.
    boolean fromLeap = !builder.names()[builder.names().length - 1].startsWith("--");
    OptionSpec option = builder.order(fromLeap ? 1 : 0).build();
    command.addOption(option);
    return option;
  }

  private static OptionSpec.Builder option(
      String name, String label, Class<?> type, String description) {
    return OptionSpec.builder(name).paramLabel(label).type(type).description(description);
  }

  private static Integer positive(String text) {
    if (!text.matches("0*[1-9][0-9]{0,5}")) {
      throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999");
    }
    return Integer.valueOf(text);
  }

  private static Duration time(String text) {
    double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
    if (seconds == 0) {
      throw new TypeConversionException("'" + text + "' is not a positive number of seconds");
    }
    return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MOST_SECONDS) * 1e9));
  }

  /** Creates an output folder if it does not exist. */
  Path writableFolder(Path folder, String contents) {
    String problem = "cannot write " + contents + " into the folder '" + folder + "'";
    try {
      Files.createDirectories(folder.toAbsolutePath());
    } catch (IOException e) {
      throw misuse(problem + ", because it cannot be created");
    }
    if (!Files.isWritable(folder.toAbsolutePath())) {
      throw misuse(problem + ", because it is read-only");
    }
    return folder.toAbsolutePath();
  }
}
