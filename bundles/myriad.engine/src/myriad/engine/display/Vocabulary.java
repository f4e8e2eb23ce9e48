package myriad.engine.display;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** The features of cells that a task speaks of. A model's values for the others are noise. */
final class Vocabulary {
  /** The operators whose last operand is a level. */
  private static final Set<Op> AT_A_LEVEL =
      EnumSet.of(Op.REACHABLE, Op.PATH_BETWEEN, Op.REACHES, Op.FIRST_LOCKED, Op.LAST_LOCKED);

  private final Set<Field> fields = EnumSet.of(Field.DATA, Field.SUCCESSORS);
  private final Set<Op> operators = EnumSet.noneOf(Op.class);
  private boolean levels;

  Vocabulary(Task task) {
    readAll(task.system().initial());
    for (Invariant invariant : task.invariants()) {
      readAll(invariant.clauses());
    }
    for (Step step : task.system().steps()) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Require require) {
          Terms.visit(require.condition(), this::note);
        } else if (action instanceof Action.Check check) {
          Terms.visit(check.condition(), this::note);
        } else if (action instanceof Action.Assign assign) {
          Terms.visit(assign.value(), this::note);
        }
      }
    }
  }

  boolean has(Field field) {
    return field.owner() != Sort.CELL || fields.contains(field);
  }

  boolean has(Op op) {
    return operators.contains(op);
  }

  /** Whether any level but 0 is in use. */
  boolean hasLevels() {
    return levels;
  }

  private void readAll(List<Clause> clauses) {
    for (Clause clause : clauses) {
      Terms.visit(clause.formula(), this::note);
    }
  }

  private void note(Term term) {
    if (term instanceof Term.Get get) {
      fields.add(get.field());
    } else if (term instanceof Term.With with) {
      fields.add(with.field());
    } else if (term instanceof Term.Apply apply) {
      Op op = apply.op();
      operators.add(op);
      levels |= usesLevels(apply);
      if (op == Op.FIRST_LOCKED || op == Op.LAST_LOCKED || op == Op.LOCK_OWNERS) {
        fields.add(Field.LOCKS);
      }
    }
  }

  private static boolean usesLevels(Term.Apply apply) {
    List<Term> operands = apply.operands();
    if (apply.op() == Op.SELECT || apply.op() == Op.STORE) {
      return operands.get(0) instanceof Term.Get && !Terms.isZero(operands.get(1));
    }
    return apply.op() == Op.SKIPLIST
        || AT_A_LEVEL.contains(apply.op()) && !Terms.isZero(operands.get(operands.size() - 1));
  }
}
