package myriad.lang.syntax;

import myriad.lang.model.Expression;
import myriad.lang.model.Parentheses;

/** Parentheses that only group. */
public final class Grouping {
  private Grouping() {}

  /** An expression without those around it. */
  public static Expression bare(Expression expression) {
    return expression instanceof Parentheses group && group.getMembers().size() == 1
        ? bare(group.getMembers().get(0))
        : expression;
  }
}
