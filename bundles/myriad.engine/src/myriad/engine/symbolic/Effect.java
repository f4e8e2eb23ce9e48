package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import myriad.engine.system.Action;
import myriad.logic.LimitExceededException;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * What some actions of one thread do, in terms of the state before them and of their choices.
 *
 * @param guard what must hold for them to run to their end
 * @param updates the value afterwards of each variable that they assign
 */
public record Effect(Term guard, Map<Term, Term> updates, List<Variable> choices) {

  /**
   * The effect of actions that neither allocate nor broadcast.
   *
   * @param grounding puts the thread that runs them in place of {@code me}
   */
  public static Effect of(List<Action> actions, UnaryOperator<Term> grounding) {
    List<Term> conditions = new ArrayList<>();
    Map<Term, Term> values = new HashMap<>();
    List<Variable> choices = new ArrayList<>();
    for (Action action : actions) {
      if (action instanceof Action.Assign assign) {
        Term value = Rewriting.substitute(grounding.apply(assign.value()), values);
        if (Terms.isHuge(value)) {
          throw new LimitExceededException("a statement computes too large a term");
        }
        values.put(grounding.apply(assign.target()), value);
      } else if (action instanceof Action.Choose choose) {
        choices.add(choose.variable());
      } else {
        conditions.add(Rewriting.substitute(grounding.apply(action.terms().get(0)), values));
      }
    }
    return new Effect(Terms.apply(Op.AND, conditions), values, choices);
  }
}
