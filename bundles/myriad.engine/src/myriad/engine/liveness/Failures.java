package myriad.engine.liveness;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.system.Span;
import myriad.logic.Evaluator;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Evaluates and describes the counter-models to a diagram's verification conditions. */
final class Failures {
  private Failures() {}

  static Evaluator before(Failure failure) {
    return new Evaluator(failure.trace().start(), bindings(failure));
  }

  static Evaluator after(Failure failure) {
    return new Evaluator(failure.trace().end(), bindings(failure));
  }

  /** The move of a failure, with the names that the diagram has for its thread. */
  static String move(Failure failure) {
    if (failure.trace().moves().isEmpty()) {
      return "the idle step";
    }
    Value mover = failure.trace().moves().get(0).thread();
    Map<Variable, Value> threads = DiagramFormulas.asWritten(failure.witness());
    List<String> names =
        threads.keySet().stream()
            .filter(variable -> threads.get(variable).equals(mover))
            .map(Variable::name)
            .filter(name -> !name.contains(" "))
            .sorted()
            .toList();
    String unnamed = threads.isEmpty() ? "a thread" : "another thread";
    return "`%s` by %s"
        .formatted(
            failure.statementSpan().text(), names.isEmpty() ? unnamed : String.join(" = ", names));
  }

  /** It is the diagram that fails, so not even an initial state makes this a violation. */
  static Failure explained(Failure failure, String message, Flaw flaw) {
    return explainedAt(failure.statement(), failure.statementSpan(), failure, message, flaw);
  }

  static Failure explainedAt(int statement, Span span, Failure failure, String message, Flaw flaw) {
    return new Failure(
        statement,
        span,
        failure.claimSpan(),
        message,
        false,
        failure.trace(),
        DiagramFormulas.asWritten(failure.witness()),
        flaw);
  }

  private static Map<Variable, Value> bindings(Failure failure) {
    Map<Variable, Value> bindings = new HashMap<>(failure.witness());
    failure.trace().moves().forEach(move -> bindings.put(Variable.ME, move.thread()));
    return bindings;
  }
}
