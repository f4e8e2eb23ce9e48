package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import myriad.engine.result.Failure;
import myriad.engine.symbolic.Interpretation;
import myriad.engine.system.Span;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A Hoare triple about one transition from a reachable state: if the premise holds before it, the
 * goal holds after it. The thread that moves is {@link Variable#ME}; without a move, that is any
 * thread.
 *
 * @param name tells it from other claims of the same shape, and has no position in it
 * @param variables the universal ones. Those of sort tid range over the threads, and those of a
 *     finite type over its values.
 * @param kept old values: terms of the pre-state that the goal can read. An undefined one is
 *     arbitrary.
 * @param threads terms at which the invariants are worth assuming, besides the variables
 * @param explain adds the message to a failure, of which the trace and the witness are already
 *     right
 */
public record Triple(
    String name,
    Span span,
    Over over,
    List<Variable> variables,
    Term premise,
    List<Kept> kept,
    Term goal,
    List<Term> threads,
    UnaryOperator<Failure> explain) {

  /** The transitions that a triple is about. */
  public enum Over {
    /** Into an initial state. Premise and goal both read that state. */
    START,
    /** Every step of every thread. */
    STEPS,
    /** The stuttering step. */
    IDLING
  }

  /** A logical variable that remembers the value of a term. */
  public record Kept(Variable variable, Term term) {}

  public Triple {
    for (Variable variable : variables) {
      if (variable.range().isPresent()) {
        premise = Terms.and(premise, variable.range().get().contains(Terms.own(variable)));
      }
    }
  }

  /** All that its truth depends on, in a form that no other triple has. */
  List<Term> terms() {
    List<Term> terms = new ArrayList<>(List.of(premise, goal, Terms.number(variables.size())));
    variables.forEach(variable -> terms.add(new Term.Named(variable)));
    for (Kept each : kept) {
      terms.addAll(List.of(new Term.Named(each.variable()), each.term()));
    }
    return terms;
  }

  /** Whether it is false of an interpretation and the post-state of its transition. */
  boolean isBrokenBy(Interpretation interpretation, State after) {
    State before = interpretation.state();
    Map<Variable, Value> bindings = new HashMap<>(interpretation.witness());
    bindings.put(Variable.ME, interpretation.mover());
    Evaluator earlier = new Evaluator(before, bindings);
    for (Kept each : kept) {
      Value arbitrary = before.universe().plainest(each.term().sort());
      bindings.put(each.variable(), earlier.value(each.term()).orElse(arbitrary));
    }
    return earlier.holds(premise) && !new Evaluator(after, bindings).holds(goal);
  }
}
