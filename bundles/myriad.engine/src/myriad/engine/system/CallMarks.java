package myriad.engine.system;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Marks the invocations, responses and explicit linearization points in steps. A mark is an
 * assignment to a logical variable that nothing reads, so it survives transformations of steps and
 * changes no behaviour.
 */
public final class CallMarks {
  private static final String CALL = "call#";
  private static final String RETURN = "return#";
  private static final String EFFECT = "linearize#";

  private CallMarks() {}

  /** Is assigned after the parameters, when the procedure of an operation is called. */
  public static Term call(String procedure) {
    return Terms.own(Variable.logical(CALL + procedure, Sort.BOOL));
  }

  /** Gets the result when it returns, or true if there is none. */
  public static Term result(String procedure, Sort sort) {
    return Terms.own(Variable.logical(RETURN + procedure, sort));
  }

  /** Gets the thread whose call is linearized. The number tells the marks of one step apart. */
  public static Term effect(int number) {
    return Terms.own(Variable.logical(EFFECT + number, Sort.TID));
  }

  public static boolean calls(Step step, String procedure) {
    return !marks(step, (CALL + procedure)::equals).isEmpty();
  }

  /** What a step returns from a procedure, if it does. */
  public static Optional<Term> resultOf(Step step, String procedure) {
    return marks(step, (RETURN + procedure)::equals).stream().findFirst();
  }

  /** The threads whose calls a step explicitly linearizes, in order. */
  public static List<Term> effectsOf(Step step) {
    return marks(step, name -> name.startsWith(EFFECT));
  }

  private static List<Term> marks(Step step, Predicate<String> isWanted) {
    List<Term> marks = new ArrayList<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Assign assign && isWanted.test(assign.variable().name())) {
        marks.add(assign.target());
      }
    }
    return marks;
  }
}
