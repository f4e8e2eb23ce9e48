package myriad.engine.display;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** The features of cells that a task speaks of. A model's values for the others are noise. */
final class CellFeatures {
  private final Set<Field> fields = new HashSet<>(List.of(LeapFields.DATA, LeapFields.SUCCESSORS));
  private final Set<Op> operators = EnumSet.noneOf(Op.class);
  private boolean levels;
  private boolean readsData;

  private final List<String> ends;

  CellFeatures(Task task) {
    boolean isJava =
        task.invariants().stream().anyMatch(it -> it.name().equals(Invariant.RACE_FREE));
    boolean hasSentinels =
        task.system().initial().stream()
            .anyMatch(it -> Terms.has(it.formula(), part -> Terms.is(part, Op.HIGHEST)));
    ends =
        !isJava
            ? List.of("lowestElem", "highestElem")
            : hasSentinels ? List.of("MIN_VALUE", "MAX_VALUE") : List.of("null", "greatest");
    for (Term term : task.terms()) {
      Terms.visit(term, this::note);
    }
  }

  /**
   * The names of the least and the greatest element. In Java they are sentinels, or the least is
   * null.
   */
  List<String> ends() {
    return ends;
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

  /** Whether the data of a cell is ever read, and not only written. */
  boolean readsData() {
    return readsData;
  }

  private void note(Term term) {
    if (term instanceof Term.Get get) {
      fields.add(get.field());
      readsData |= get.field() == LeapFields.DATA;
    } else if (term instanceof Term.With with) {
      fields.add(with.field());
    } else if (term instanceof Term.Apply apply) {
      Op op = apply.op();
      operators.add(op);
      levels |= usesLevels(apply);
      fields.addAll(op.fieldsRead());
      readsData |= op.fieldsRead().contains(LeapFields.DATA);
      if (compares(apply, Sort.CELL) || compares(apply, Sort.MEM)) {
        // Any field at any level could be what tells two cells apart.
        fields.addAll(Sort.CELL.fields());
        levels = true;
        readsData = true;
      }
    }
  }

  private static boolean compares(Term.Apply apply, Sort sort) {
    return (apply.op() == Op.EQUAL || apply.op() == Op.NOT_EQUAL)
        && apply.operands().get(0).sort() == sort;
  }

  private static boolean usesLevels(Term.Apply apply) {
    List<Term> operands = apply.operands();
    if (apply.op() == Op.SELECT || apply.op() == Op.STORE) {
      return operands.get(0) instanceof Term.Get && !Terms.isZero(operands.get(1));
    }
    if (compares(apply, Sort.ADDR_ARRAY) || compares(apply, Sort.TID_ARRAY)) {
      return operands.stream().anyMatch(Term.Get.class::isInstance);
    }
    return apply.op() == Op.SKIPLIST
        || apply.op().takesLevel() && !Terms.isZero(operands.get(operands.size() - 1));
  }
}
