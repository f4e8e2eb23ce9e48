package myriad.engine.objects;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Specification;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * What the ghost code knows of the calls of one operation.
 *
 * @param copies a ghost for each parameter that something overwrites during a call
 */
record RunningCall(
    Specification.Operation operation,
    CallScope scope,
    List<GhostCase> cases,
    Map<Variable, Variable> copies) {
  static RunningCall of(Specification.Operation operation, TransitionSystem system) {
    Map<Variable, Variable> copies = new LinkedHashMap<>();
    for (Step step : system.steps()) {
      if (!CallMarks.calls(step, operation.procedure())) {
        step.actions().stream()
            .flatMap(action -> action.written().stream())
            .filter(operation.arguments()::contains)
            .forEach(
                it ->
                    copies.put(
                        it, Variable.local(it.procedure(), it.name() + "#given", it.sort())));
      }
    }
    return new RunningCall(
        operation, new CallScope(system, operation.procedure()), GhostCase.of(operation), copies);
  }

  String procedure() {
    return operation.procedure();
  }

  /** The arguments of a thread's call. */
  List<Term> arguments(Term thread) {
    return operation.arguments().stream()
        .<Term>map(it -> new Term.Local(copies.getOrDefault(it, it), thread))
        .toList();
  }

  /** The cases in which a thread's call may change the object. */
  List<GhostCase> changing(Term thread) {
    return casesOf(thread).filter(GhostCase::mayChange).toList();
  }

  /** The cases in which it may leave the object unchanged. */
  List<GhostCase> observing(Term thread) {
    return casesOf(thread).filter(way -> !Terms.is(way.observes(), Op.FALSE)).toList();
  }

  private Stream<GhostCase> casesOf(Term thread) {
    Map<Variable, Term> given = new HashMap<>();
    List<Term> arguments = arguments(thread);
    operation.parameters().forEach(parameter -> given.put(parameter, arguments.get(given.size())));
    return cases.stream().map(way -> way.given(given));
  }
}
