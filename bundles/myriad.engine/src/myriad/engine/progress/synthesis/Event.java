package myriad.engine.progress.synthesis;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import myriad.engine.analysis.Footprint;
import myriad.engine.progress.Response;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A candidate point for joining or leaving the ghost queue: a statement, with a precondition on
 * {@link Variable#ME}.
 */
record Event(int statement, Term condition) {
  /** The writes to shared memory, and those of them that change a variable to a constant. */
  static List<Event> in(TransitionSystem system) {
    Set<Event> events = new LinkedHashSet<>();
    Map<Integer, List<Step>> byStatement =
        system.steps().stream()
            .filter(it -> !it.waits())
            .collect(Collectors.groupingBy(Step::statement, TreeMap::new, Collectors.toList()));
    byStatement.forEach(
        (statement, steps) -> {
          List<Step> writing =
              steps.stream().filter(it -> !Footprint.writesOf(it.actions()).isLocal()).toList();
          if (writing.size() == steps.size()) {
            events.add(new Event(statement, Terms.TRUE));
            steps.forEach(
                step -> changes(step).forEach(it -> events.add(new Event(statement, it))));
          } else if (writing.size() == 1) {
            Readiness.ofAny(writing)
                .map(it -> Response.not(Response.not(it.operands().get(0))))
                .ifPresent(it -> events.add(new Event(statement, it)));
          }
        });
    return List.copyOf(events);
  }

  private static List<Term> changes(Step step) {
    List<Term> conditions = new ArrayList<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Assign assign
          && assign.variable().kind() == Variable.Kind.GLOBAL) {
        Term value = step.withoutTemporaries(assign.value(), assign);
        boolean isEntry = Terms.is(value, Op.STORE);
        Term place =
            isEntry ? Terms.apply(Op.SELECT, value.operands().subList(0, 2)) : assign.target();
        Term written = isEntry ? value.operands().get(2) : value;
        if (Terms.variables(written).isEmpty()
            && List.of(Variable.ME).containsAll(Terms.parameters(place))) {
          conditions.add(
              written.equals(Terms.TRUE)
                  ? Terms.not(place)
                  : written.equals(Terms.FALSE) ? place : Terms.notEqual(place, written));
        }
      }
    }
    return conditions;
  }

  Term isDue(Term thread) {
    return Terms.and(
        new Term.At(thread, statement, statement),
        Terms.substitute(condition, Map.of(Variable.ME, thread)));
  }
}
