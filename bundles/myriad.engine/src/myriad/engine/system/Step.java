package myriad.engine.system;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * An atomic transition, for one path through one statement: a thread at the statement runs the
 * actions and moves to the target, all at once.
 *
 * @param statement the number of the statement
 * @param target the number of the thread's next statement
 * @param span the statement; of a compound statement, its head
 * @param waits whether it does not count as the thread being enabled: it is only the ghost code of
 *     a blocked thread, or a spurious wake-up
 */
public record Step(int statement, int target, List<Action> actions, Span span, boolean waits)
    implements Serializable {
  public Step {
    actions = List.copyOf(actions);
    Set<Variable> drawn = new HashSet<>();
    for (Action action : actions) {
      // The encoding gives a chosen variable one value in a step.
      if (action instanceof Action.Choose choose && !drawn.add(choose.variable())) {
        throw new IllegalArgumentException("a step chooses " + choose.variable().name() + " twice");
      }
    }
  }

  public Step(int statement, int target, List<Action> actions, Span span) {
    this(statement, target, actions, span, false);
  }

  /** The actions of some steps, one step after another. */
  public static List<Action> actionsOf(List<Step> steps) {
    List<Action> actions = new ArrayList<>();
    steps.forEach(step -> actions.addAll(step.actions()));
    return actions;
  }

  /** The threads that it creates. */
  public List<Term> children() {
    List<Term> children = new ArrayList<>();
    for (Action action : actions) {
      if (action instanceof Action.Assign assign && assign.variable().equals(Variable.LOCATION)) {
        children.add(assign.target().operands().get(0));
      }
    }
    return children;
  }

  public boolean creates() {
    return !children().isEmpty();
  }

  /** This step with more actions before its own and after them. */
  public Step between(List<Action> before, List<Action> after) {
    return new Step(
        statement,
        target,
        Stream.of(before, actions, after).flatMap(List::stream).toList(),
        span,
        waits);
  }

  public Step waiting() {
    return new Step(statement, target, actions, span, true);
  }

  /** A term that an action reads, with the temporaries that earlier actions assign inlined. */
  public Term withoutTemporaries(Term term, Action reader) {
    Map<Variable, Term> values = new HashMap<>();
    for (int i = 0; actions.get(i) != reader; i++) {
      if (actions.get(i) instanceof Action.Assign assign
          && assign.variable().kind() == Variable.Kind.LOGICAL) {
        values.put(assign.variable(), Terms.substitute(assign.value(), values));
      }
    }
    return Terms.substitute(term, values);
  }

  /** The variables that some steps write, as a new set. */
  public static Set<Variable> writtenBy(List<Step> steps) {
    Set<Variable> written = new HashSet<>();
    for (Action action : actionsOf(steps)) {
      written.addAll(action.written());
    }
    return written;
  }
}
