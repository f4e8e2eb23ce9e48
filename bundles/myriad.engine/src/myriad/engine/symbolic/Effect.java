package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import myriad.engine.system.Action;
import myriad.logic.LimitExceededException;
import myriad.logic.Op;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Some actions of one thread as a guard and a simultaneous assignment, in terms of the pre-state
 * and of their choices.
 *
 * @param guard what must hold for them to run to their end
 * @param updates the value afterwards of each variable that they assign
 */
public record Effect(Term guard, Map<Term, Term> updates, List<Variable> choices) {

  /**
   * The effect of actions. There is none if they allocate or broadcast, which no term can say.
   *
   * @param grounding puts the thread that runs them in place of {@code me}
   */
  public static Optional<Effect> of(List<Action> actions, UnaryOperator<Term> grounding) {
    Collector collector = new Collector(grounding);
    for (Action action : actions) {
      if (!action.accept(collector)) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new Effect(Terms.apply(Op.AND, collector.conditions), collector.values, collector.choices));
  }

  /** The value of a term after the actions, in terms of the pre-state. */
  public Term before(Term term) {
    return new Substitution(updates).simplifying().in(term);
  }

  /** Adds an action to those before it, and tells whether it could. */
  private static final class Collector implements Action.Visitor<Boolean> {
    private final UnaryOperator<Term> grounding;
    private final List<Term> conditions = new ArrayList<>();
    private final Map<Term, Term> values = new HashMap<>();
    private final List<Variable> choices = new ArrayList<>();

    Collector(UnaryOperator<Term> grounding) {
      this.grounding = grounding;
    }

    @Override
    public Boolean require(Action.Require require) {
      return conditions.add(atStart(require.condition()));
    }

    @Override
    public Boolean check(Action.Check check) {
      return conditions.add(atStart(check.condition()));
    }

    @Override
    public Boolean choose(Action.Choose choose) {
      return choices.add(choose.variable());
    }

    @Override
    public Boolean allocate(Action.Allocate allocate) {
      return false;
    }

    @Override
    public Boolean broadcast(Action.Broadcast broadcast) {
      return false;
    }

    @Override
    public Boolean assign(Action.Assign assign) {
      Term value = atStart(assign.value());
      if (Terms.isHuge(value)) {
        throw new LimitExceededException("a statement computes too large a term");
      }
      values.put(grounding.apply(assign.target()), value);
      return true;
    }

    private Term atStart(Term term) {
      return new Substitution(values).simplifying().in(grounding.apply(term));
    }
  }
}
