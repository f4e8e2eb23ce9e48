package myriad.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import myriad.cli.Arguments.Option;
import myriad.engine.Methods;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.lang.Run;

/** {@code --method}, which selects a single method for safety properties. */
final class MethodOption {
  static final List<String> NAMES = List.of("induction", "infer", "views", "traces", "search");

  private final Arguments arguments;
  private final Option<String> name;

  MethodOption(Arguments arguments) {
    this.arguments = arguments;
    name =
        arguments.text(
            "--method", "NAME", "Use this method alone: " + String.join(", ", NAMES) + ".");
  }

  Options restrict(Options options) {
    return method().map(options::only).orElse(options);
  }

  /** The run, with an error if the method does not support its task. */
  Run check(Run run) {
    return method()
        .flatMap(method -> run.task().flatMap(task -> Methods.objection(method, task)))
        .map(objection -> run.refused(objection.span(), objection.message()))
        .orElse(run);
  }

  private Optional<Method> method() {
    Optional<String> given = name.value();
    if (given.isPresent() && !NAMES.contains(given.get())) {
      throw arguments.misuse(
          "there is no method '" + given.get() + "'. Choose from " + String.join(", ", NAMES));
    }
    return given.map(text -> Method.valueOf(text.toUpperCase(Locale.ROOT)));
  }
}
