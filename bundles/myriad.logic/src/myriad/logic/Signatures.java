package myriad.logic;

import static myriad.logic.Sort.ADDR;
import static myriad.logic.Sort.ADDR_SET;
import static myriad.logic.Sort.BOOL;
import static myriad.logic.Sort.BUCKET_ARRAY;
import static myriad.logic.Sort.CELL;
import static myriad.logic.Sort.ELEM;
import static myriad.logic.Sort.ELEM_SET;
import static myriad.logic.Sort.INT;
import static myriad.logic.Sort.INT_SET;
import static myriad.logic.Sort.MARK;
import static myriad.logic.Sort.MEM;
import static myriad.logic.Sort.PAIR_SET;
import static myriad.logic.Sort.PATH;
import static myriad.logic.Sort.TID;
import static myriad.logic.Sort.TID_SET;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.logic.Sort.Kind;

/** The sorts that each operator takes and gives. */
public final class Signatures {
  /** One way to apply an operator. */
  public record Signature(Sort result, List<Sort> operands) {}

  private static final Map<Op, Signature> FIXED = new EnumMap<>(Op.class);

  static {
    for (Op op : Op.values()) {
      FIXED.put(op, fixed(op));
    }
  }

  private Signatures() {}

  /** The ways to apply an operator to LEAP's sorts. {@code AND} and {@code OR} get two operands. */
  public static List<Signature> of(Op op) {
    if (FIXED.get(op) != null) {
      return List.of(FIXED.get(op));
    }
    List<Signature> signatures = new ArrayList<>();
    for (Sort sort : Sort.OF_LEAP) {
      if (appliesTo(op, sort)) {
        signatures.add(instance(op, sort));
      }
    }
    return signatures;
  }

  /** The form that a generic operator has for a sort, if it has one. */
  public static Optional<Signature> at(Op op, Sort sort) {
    return appliesTo(op, sort) ? Optional.of(instance(op, sort)) : Optional.empty();
  }

  /** Whether an operator gives a sort for these operands. */
  static boolean accepts(Op op, Sort result, List<Term> operands) {
    Signature signature = signature(op, result, operands);
    boolean junction = op == Op.AND || op == Op.OR;
    if (signature == null
        || signature.result() != result
        || !junction && signature.operands().size() != operands.size()) {
      return false;
    }
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).sort() != signature.operands().get(junction ? 0 : i)) {
        return false;
      }
    }
    return true;
  }

  /** The sort that an operator gives for these operands. Where it could give several, LEAP's. */
  static Sort result(Op op, List<Term> operands) {
    Sort usual =
        switch (op) {
          case NULL -> ADDR;
          case SINGLETON -> operands.get(0).sort().set();
          case FILLED -> Sort.map(INT, operands.get(0).sort());
          case RECORD -> tupleOf(operands.stream().map(Term::sort).toList());
          default -> BOOL;
        };
    Signature signature = signature(op, usual, operands);
    if (signature == null) {
      throw new IllegalArgumentException(op + " gives nothing for " + operands);
    }
    return signature.result();
  }

  private static Sort tupleOf(List<Sort> parts) {
    for (Sort named : List.of(CELL, Sort.BUCKET, Sort.LOCK)) {
      if (named.parts().equals(parts)) {
        return named;
      }
    }
    return Sort.tuple(parts);
  }

  /** Null if the operator has no form for the sort that decides it. */
  private static Signature signature(Op op, Sort result, List<Term> operands) {
    Signature fixed = FIXED.get(op);
    if (fixed != null) {
      return fixed;
    }
    boolean byResult =
        op == Op.NULL || op == Op.EMPTY || op == Op.SINGLETON || op == Op.FILLED || op == Op.RECORD;
    int deciding = op == Op.MEMBER ? 1 : 0;
    Sort sort = byResult || deciding >= operands.size() ? result : operands.get(deciding).sort();
    return appliesTo(op, sort) ? instance(op, sort) : null;
  }

  /** Null for a generic operator. */
  private static Signature fixed(Op op) {
    return switch (op) {
      case TRUE, FALSE -> gives(BOOL);
      case NOT -> gives(BOOL, BOOL);
      case AND, OR, IMPLIES -> gives(BOOL, BOOL, BOOL);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> gives(INT, INT, INT);
      case NEGATE -> gives(INT, INT);

      case NO_THREAD -> gives(TID);
      case LOWEST, HIGHEST -> gives(ELEM);
      case MARKED, UNMARKED -> gives(MARK);
      case HASH_CODE -> gives(INT, ELEM);
      case HAS_THREAD -> gives(BOOL, TID, PAIR_SET);
      case HAS_NUMBER -> gives(BOOL, INT, PAIR_SET);
      case UNIQUE_NUMBERS, UNIQUE_THREADS -> gives(BOOL, PAIR_SET);
      case ERROR_CELL -> gives(CELL);
      case READ -> gives(CELL, MEM, ADDR);
      case UPDATE -> gives(MEM, MEM, ADDR, CELL);
      case REACHABLE -> gives(ADDR_SET, MEM, ADDR, INT);
      case ELEMENTS -> gives(ELEM_SET, MEM, ADDR_SET);
      case ORDERED -> gives(BOOL, MEM, ADDR, ADDR);
      case SKIPLIST -> gives(BOOL, MEM, ADDR_SET, INT, ADDR, ADDR, ELEM_SET);
      case HASH_TABLE -> gives(BOOL, MEM, ADDR_SET, ELEM_SET, BUCKET_ARRAY, INT);
      case EMPTY_PATH -> gives(PATH);
      case SINGLE_PATH -> gives(PATH, ADDR);
      case PATH_BETWEEN -> gives(PATH, MEM, ADDR, ADDR, INT);
      case PATH_ADDRESSES -> gives(ADDR_SET, PATH);
      case REACHES -> gives(BOOL, MEM, ADDR, ADDR, PATH, INT);
      case APPEND -> gives(BOOL, PATH, PATH, PATH);
      case FIRST_LOCKED, LAST_LOCKED -> gives(ADDR, MEM, PATH, INT);
      case LOCK_OWNERS -> gives(TID_SET, MEM, PATH);
      default -> null;
    };
  }

  /** Whether a generic operator has a form for this sort. */
  private static boolean appliesTo(Op op, Sort sort) {
    return switch (op) {
      case EQUAL, NOT_EQUAL, DEFINED -> true;
      case LESS, LESS_EQUAL -> sort == INT || sort == ELEM || sort == TID;
      case NULL -> sort.isPointer();
      case EMPTY, SINGLETON, SIZE -> sort.kind() == Kind.SET || sort.kind() == Kind.SEQUENCE;
      case UNION, INTERSECTION, DIFFERENCE, MEMBER, SUBSET -> sort.kind() == Kind.SET;
      case CONCATENATION, ITEM, REST, FRONT -> sort.kind() == Kind.SEQUENCE;
      case CHAIN, ACYCLIC -> RecordType.isLink(sort);
      case LEAST, GREATEST, AT_MOST -> sort == INT_SET || sort == PAIR_SET;
      case RECORD -> sort.kind() == Kind.TUPLE;
      case FILLED, SELECT, STORE -> sort.kind() == Kind.MAP;
      default -> false;
    };
  }

  private static Signature instance(Op op, Sort sort) {
    return switch (op) {
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, SUBSET -> gives(BOOL, sort, sort);
      case DEFINED -> gives(BOOL, sort);
      case EMPTY, NULL -> gives(sort);
      case SIZE -> gives(INT, sort);
      case ITEM -> gives(sort.element(), sort, INT);
      case REST, FRONT -> gives(sort, sort);
      case CHAIN -> gives(sort.keys().set(), sort, sort.keys(), INT, sort.keys().set());
      case ACYCLIC -> gives(BOOL, sort, sort.keys(), INT);
      case SINGLETON, FILLED -> gives(sort, sort.element());
      case UNION, INTERSECTION, DIFFERENCE, CONCATENATION -> gives(sort, sort, sort);
      case MEMBER -> gives(BOOL, sort.element(), sort);
      case LEAST, GREATEST -> gives(sort.element(), sort);
      case AT_MOST -> gives(sort, sort, INT);
      case SELECT -> gives(sort.element(), sort, sort.keys());
      case STORE -> gives(sort, sort, sort.keys(), sort.element());
      case RECORD -> new Signature(sort, sort.parts());
      default -> throw new IllegalArgumentException(op + " is not generic");
    };
  }

  private static Signature gives(Sort result, Sort... operands) {
    return new Signature(result, List.of(operands));
  }
}
