package myriad.lang.builtin;

import static myriad.logic.Sort.ADDR;
import static myriad.logic.Sort.CELL;
import static myriad.logic.Sort.INT;
import static myriad.logic.Sort.TID;
import static myriad.logic.Terms.ME;
import static myriad.logic.Terms.NO_THREAD;
import static myriad.logic.Terms.ZERO;

import java.util.List;
import java.util.Set;
import myriad.lang.source.Wording;
import myriad.logic.LeapFields;
import myriad.logic.Term;
import myriad.logic.Terms;

/** The built-in fields, which follow a dot or a pointer arrow. */
public final class Fields {
  private static final Table TABLE = new Table();

  static {
    TABLE.field("data", LeapFields.DATA);
    TABLE.field("marked", LeapFields.MARK);
    TABLE.field("max", LeapFields.HEIGHT);
    TABLE.field("arr", LeapFields.SUCCESSORS);
    TABLE.field("nextat", LeapFields.SUCCESSORS);
    TABLE.field("tids", LeapFields.LOCKS);
    TABLE.add("next", ADDR, List.of(CELL), x -> Terms.successor(x.get(0), ZERO));
    TABLE.add("lockid", TID, List.of(CELL), x -> Terms.lockOwner(x.get(0), ZERO));
    TABLE.field("lockid", LeapFields.OWNER);
    TABLE.field("binit", LeapFields.FIRST);
    TABLE.field("bend", LeapFields.LAST);
    TABLE.field("bregion", LeapFields.REGION);
    TABLE.field("btid", LeapFields.BUCKET_OWNER);
    TABLE.add("lock", CELL, List.of(CELL), x -> Cells.withOwner(x.get(0), ZERO, ME));
    TABLE.add("lock", CELL, List.of(CELL, TID), x -> Cells.withOwner(x.get(0), ZERO, x.get(1)));
    TABLE.add("unlock", CELL, List.of(CELL), x -> Cells.withOwner(x.get(0), ZERO, NO_THREAD));
    TABLE.add(
        "lockat",
        CELL,
        List.of(CELL, INT, TID),
        x -> Cells.withOwner(x.get(0), x.get(1), x.get(2)));
    TABLE.add(
        "unlockat", CELL, List.of(CELL, INT), x -> Cells.withOwner(x.get(0), x.get(1), NO_THREAD));
  }

  private Fields() {}

  /** The overloads of a field: none if there is no such field. */
  public static List<Form> named(String name) {
    return TABLE.named(name);
  }

  public static Set<String> names() {
    return TABLE.names();
  }

  /** The message for a name that is no field. */
  public static String unknown(String name) {
    String advice =
        Wording.suggestion(name, names()).isEmpty()
            ? "; the fields are built in, such as 'data', 'next', 'marked' and 'lockid'"
            : "";
    return Wording.unknown("field", name, names()) + advice;
  }

  /** Whether a field may be followed by operands, as in {@code c.lock(t)}. */
  public static boolean takesOperands(String name) {
    for (Form form : named(name)) {
      if (form.operands().size() > 1) {
        return true;
      }
    }
    return false;
  }

  /**
   * What an index after a term selects from. After a cell's {@code next} or {@code lockid}, which
   * are entry 0 of an array, the index replaces the 0.
   */
  public static Term indexed(String name, Term field) {
    boolean levelled = name.equals("next") || name.equals("lockid");
    return levelled && field instanceof Term.Apply entry ? entry.operands().get(0) : field;
  }
}
