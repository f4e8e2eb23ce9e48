package myriad.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import myriad.engine.task.Options;
import myriad.lang.Request;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The arguments of {@code myriad verify}, and what they ask for once picocli has parsed them. */
final class VerifyOptions {
  static final String JSON = "--json";

  /** A year. A longer budget could overflow a deadline that is counted in nanoseconds. */
  private static final double MOST_SECONDS = 365 * 24 * 3600;

  private final Options defaults = Options.defaults();
  private final CommandSpec command =
      Specs.command("verify", "Prove the claims about programs, or show why they fail.");

  private final PositionalParamSpec paths =
      PositionalParamSpec.builder()
          .paramLabel("PATH")
          .arity("1..*")
          .required(true)
          .type(List.class)
          .auxiliaryTypes(Path.class)
          .description("A .myr file, a folder of them, or a .prg file of LEAP.")
          .build();

  private final OptionSpec invariants = path("-d", "DIR", "The folder of the .prg's invariants.");
  private final OptionSpec graph = path("-g", "GRAPH", "Its proof graph.");
  private final OptionSpec diagram = path("-pvd", "DIAGRAM", "Its verification diagram.");
  private final OptionSpec support = path("-ps", "SUPPORT", "The support file of the diagram.");
  private final OptionSpec property =
      add(
          Specs.option(
              "--property",
              "LTL",
              String.class,
              "A temporal property. It is read and checked for errors, but reported as unknown."));
  private final OptionSpec threads =
      count("--threads", "Verify for exactly N threads, not for any number.");
  private final OptionSpec jobs = count("--jobs", "Use N workers (default: all cores).");
  private final OptionSpec timeout =
      add(
          Specs.option(
                  "--timeout",
                  "SECONDS",
                  Duration.class,
                  "The budget of each run (default: " + defaults.budget().toSeconds() + ").")
              .converters(VerifyOptions::seconds));

  VerifyOptions() {
    add(Specs.flag("Write the result as JSON, and nothing else, to standard output.", JSON));
    add(Specs.flag("Use no stored results. None are stored yet, so no effect.", "--no-cache"));
    command.addPositional(paths);
    command
        .usageMessage()
        .footer(
            "",
            "Exit status:",
            "  0  everything is proved",
            "  1  something is violated, failed, blocked or vacuous",
            "  2  bad input or usage",
            "  3  nothing is wrong so far, but something is unknown",
            "  4  an internal error");
  }

  CommandSpec command() {
    return command;
  }

  List<Request> requests() {
    List<Path> files = paths.getValue();
    for (OptionSpec option : List.of(invariants, graph, diagram, support, property)) {
      if (option.getValue() != null && (files.size() > 1 || !isLeap(files.get(0)))) {
        throw usage(option.longestName() + " goes with exactly one .prg file");
      }
    }
    if (support.getValue() != null && diagram.getValue() == null) {
      throw usage("-ps supports a diagram, so it needs -pvd");
    }
    Integer exactly = threads.getValue();
    OptionalInt count = exactly == null ? OptionalInt.empty() : OptionalInt.of(exactly);
    List<Request> requests = new ArrayList<>();
    for (Path file : files) {
      requests.add(isLeap(file) ? leap(file, count) : new Request.Myr(file, count));
    }
    return requests;
  }

  Options budgets() {
    Duration budget = VerifyOptions.<Duration>given(timeout).orElse(defaults.budget());
    return new Options(
        VerifyOptions.<Integer>given(jobs).orElse(defaults.jobs()),
        budget,
        Collections.min(List.of(budget, defaults.searchBudget())));
  }

  private Request leap(Path program, OptionalInt count) {
    return new Request.Leap(
        program,
        given(invariants),
        given(graph),
        given(diagram),
        given(support),
        given(property),
        count);
  }

  private static boolean isLeap(Path file) {
    return file.toString().endsWith(".prg");
  }

  private static <T> Optional<T> given(OptionSpec option) {
    return Optional.ofNullable(option.<T>getValue());
  }

  private ParameterException usage(String message) {
    return new ParameterException(command.commandLine(), message);
  }

  private OptionSpec path(String name, String label, String description) {
    return add(Specs.option(name, label, Path.class, description));
  }

  private OptionSpec count(String name, String description) {
    return add(
        Specs.option(name, "N", Integer.class, description).converters(VerifyOptions::positive));
  }

  private OptionSpec add(OptionSpec.Builder builder) {
    OptionSpec option = builder.build();
    command.addOption(option);
    return option;
  }

  private static Integer positive(String text) {
    if (!text.matches("0*[1-9][0-9]{0,5}")) {
      throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999");
    }
    return Integer.valueOf(text);
  }

  private static Duration seconds(String text) {
    double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
    if (seconds == 0) {
      throw new TypeConversionException("'" + text + "' is not a positive number of seconds");
    }
    return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MOST_SECONDS) * 1e9));
  }
}
