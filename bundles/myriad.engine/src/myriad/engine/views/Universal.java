package myriad.engine.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Processes;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A universal quantifier over threads. A member can refute it, but only a whole state can confirm
 * it.
 *
 * <p>One over the children of a node also adds the children on the paths to other members, so that
 * its effect propagates down a tree.
 */
final class Universal implements CompiledTerm {
  private final StateLayout layout;
  private final List<CompiledTerm> parents = new ArrayList<>();
  private final int thread;
  private final CompiledTerm body;

  Universal(Term.ForAll every, ExpressionCompiler expressions) {
    layout = expressions.layout();
    Term parent = new Term.Local(Processes.PARENT, new Term.Named(every.variable()));
    Set<Variable> free = layout.below() == 0 ? Set.of() : Terms.variables(every);
    Terms.visit(
        every.body(),
        term -> {
          if (Terms.is(term, Op.EQUAL) && term.operands().contains(parent)) {
            Term node = term.operands().get(1 - term.operands().indexOf(parent));
            if (node instanceof Term.Named named && free.contains(named.variable())) {
              parents.add(expressions.of(node));
            }
          }
        });
    thread = expressions.scope().bind(every.variable());
    body = expressions.forEachMember().of(every.body());
  }

  @Override
  public long in(MoveFrame frame) {
    long result = frame.isWhole() ? 1 : ValueCodes.UNKNOWN;
    for (int member = 0; member < frame.partial().size(); member++) {
      frame.setTemporary(thread, member);
      long value = body.in(frame);
      if (value == 0) {
        return 0;
      }
      result = value == ValueCodes.UNKNOWN ? value : result;
    }
    for (int i = 0; !frame.isWhole() && i < parents.size(); i++) {
      long parent = parents.get(i).in(frame);
      if (parent >= 0 && !frame.isDerived(parent)) {
        askForChildren(frame, (int) parent);
      }
    }
    return result;
  }

  private void askForChildren(MoveFrame frame, int parent) {
    PartialState partial = frame.partial();
    for (int lower = 0; lower < partial.size(); lower++) {
      if (!frame.isDerived(lower)
          && partial.has(lower, layout.below(), parent)
          && !hasChildAbove(partial, parent, lower)) {
        frame.ask(
            new CaseSplit.OutsideThread(-1, new ThreadConstraint.Child(layout, parent, lower)));
      }
    }
  }

  private boolean hasChildAbove(PartialState partial, int parent, int lower) {
    int tie = layout.tie(Processes.PARENT);
    for (int child = 0; child < partial.size(); child++) {
      if (partial.has(child, tie, parent)
          && (child == lower || partial.has(lower, layout.below(), child))) {
        return true;
      }
    }
    return false;
  }
}
