package myriad.lang.builtin;

import static myriad.logic.Sort.ADDR;
import static myriad.logic.Sort.ADDR_ARRAY;
import static myriad.logic.Sort.ADDR_SET;
import static myriad.logic.Sort.BUCKET;
import static myriad.logic.Sort.BUCKET_ARRAY;
import static myriad.logic.Sort.CELL;
import static myriad.logic.Sort.ELEM;
import static myriad.logic.Sort.ELEM_SET;
import static myriad.logic.Sort.INT;
import static myriad.logic.Sort.INT_SET;
import static myriad.logic.Sort.LOCK;
import static myriad.logic.Sort.PAIR_SET;
import static myriad.logic.Sort.TID;
import static myriad.logic.Sort.TID_ARRAY;
import static myriad.logic.Sort.TID_SET;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Sort;
import myriad.logic.Terms;

/** The overloads of the infix operators and the named operators. */
public final class OperatorTable {
  private static final Map<String, List<Op>> GENERIC =
      Map.of(
          "=",
          List.of(Op.EQUAL),
          "!=",
          List.of(Op.NOT_EQUAL),
          "in",
          List.of(Op.MEMBER),
          "<=",
          List.of(Op.SUBSET),
          ">=",
          List.of(Op.SUBSET),
          "+",
          List.of(Op.UNION, Op.CONCATENATION),
          "-",
          List.of(Op.DIFFERENCE),
          "*",
          List.of(Op.INTERSECTION));

  private static final Table TABLE = new Table();

  static {
    infix();
    sets("", ADDR_SET);
    sets("t", TID_SET);
    sets("i", INT_SET);
    sets("e", ELEM_SET);
    sets("sp", PAIR_SET);
    maskedRegions();
    numbersAndPairs();
    heaps();
    recordsAndArrays();
  }

  private OperatorTable() {}

  /** The overloads of an operator: none if there is no such operator. */
  public static List<Form> named(String name) {
    return TABLE.named(name);
  }

  public static Set<String> names() {
    return TABLE.names();
  }

  /** The overloads of an infix operator: LEAP's, and those for the sort of an operand. */
  public static List<Form> infix(String name, Sort deciding) {
    List<Form> forms = new ArrayList<>(name.equals("in") ? List.of() : named(name));
    for (Op op : GENERIC.getOrDefault(name, List.of())) {
      Signatures.at(op, deciding)
          .ifPresent(
              signature ->
                  forms.add(
                      new Form(
                          signature.result(),
                          signature.operands(),
                          x ->
                              name.equals(">=")
                                  ? Terms.apply(op, x.get(1), x.get(0))
                                  : Terms.apply(op, x))));
    }
    return forms;
  }

  /** Whether an operator makes a formula. */
  public static boolean isPredicate(String name) {
    List<Form> forms = named(name);
    return !forms.isEmpty() && forms.get(0).result() == Sort.BOOL;
  }

  private static void infix() {
    TABLE.op("->", Op.IMPLIES);
    TABLE.op("=", Op.EQUAL);
    TABLE.op("!=", Op.NOT_EQUAL);
    TABLE.op("<", Op.LESS);
    TABLE.op("<=", Op.LESS_EQUAL);
    TABLE.swapped(">", Op.LESS);
    TABLE.swapped(">=", Op.LESS_EQUAL);
    TABLE.op("+", Op.ADD);
    TABLE.op("-", Op.SUBTRACT);
    TABLE.op("*", Op.MULTIPLY);
    TABLE.op("/", Op.DIVIDE);
    TABLE.op("%", Op.MODULO);
  }

  private static void sets(String prefix, Sort set) {
    // A set of one address is written in braces.
    if (set != ADDR_SET) {
      TABLE.op(prefix + "single", Op.SINGLETON, set);
    }
    TABLE.op(prefix + "union", Op.UNION, set);
    TABLE.op(prefix + "intr", Op.INTERSECTION, set);
    TABLE.op(prefix + "diff", Op.DIFFERENCE, set);
    TABLE.op(prefix + "in", Op.MEMBER, set);
    TABLE.op(prefix + "subseteq", Op.SUBSET, set);
  }

  private static void maskedRegions() {
    Sort region = Sort.SLOT_SET;
    sets("mr", region);
    TABLE.field("addr_of", LeapFields.ADDRESS);
    TABLE.field("level_of", LeapFields.LEVEL);
    TABLE.add(
        "mrdisjoint",
        Sort.BOOL,
        List.of(region, region),
        x -> Terms.equal(Terms.apply(Op.INTERSECTION, x), Terms.empty(region)));
  }

  private static void numbersAndPairs() {
    TABLE.op("setIntMin", Op.LEAST, INT_SET);
    TABLE.op("setIntMax", Op.GREATEST, INT_SET);
    TABLE.op("setLower", Op.AT_MOST, INT_SET);
    TABLE.op("spmin", Op.LEAST, PAIR_SET);
    TABLE.op("spmax", Op.GREATEST, PAIR_SET);
    TABLE.op("splower", Op.AT_MOST, PAIR_SET);
    TABLE.field("int_of", LeapFields.NUMBER);
    TABLE.field("tid_of", LeapFields.THREAD);
    TABLE.op("intidpair", Op.HAS_THREAD);
    TABLE.op("inintpair", Op.HAS_NUMBER);
    TABLE.op("uniqueint", Op.UNIQUE_NUMBERS);
    TABLE.op("uniquetid", Op.UNIQUE_THREADS);
    TABLE.op("hashCode", Op.HASH_CODE);
  }

  private static void heaps() {
    TABLE.op("rd", Op.READ);
    TABLE.op("upd", Op.UPDATE);
    TABLE.levelled("addr2set", Op.REACHABLE);
    TABLE.op("set2elem", Op.ELEMENTS);
    TABLE.op("orderlist", Op.ORDERED);
    TABLE.op("skiplist", Op.SKIPLIST);
    TABLE.op("hashtbl", Op.HASH_TABLE);
    TABLE.op("hashmap", Op.HASH_TABLE);
    TABLE.op("singlePath", Op.SINGLE_PATH);
    TABLE.levelled("getp", Op.PATH_BETWEEN);
    TABLE.op("path2set", Op.PATH_ADDRESSES);
    TABLE.levelled("reach", Op.REACHES);
    TABLE.op("append", Op.APPEND);
    TABLE.levelled("firstlocked", Op.FIRST_LOCKED);
    TABLE.levelled("lastlocked", Op.LAST_LOCKED);
    TABLE.op("lockset", Op.LOCK_OWNERS);
  }

  private static void recordsAndArrays() {
    TABLE.add(
        "mkcell",
        CELL,
        List.of(ELEM, ADDR, TID),
        x -> Cells.of(x.get(0), List.of(x.get(1)), List.of(x.get(2))));
    TABLE.add(
        "mkcell",
        CELL,
        List.of(ELEM, ADDR_ARRAY, TID_ARRAY, INT),
        x -> Cells.of(x.get(0), x.get(1), x.get(2), x.get(3)));
    TABLE.op("mkbucket", Op.RECORD, BUCKET);
    TABLE.add("lock", LOCK, List.of(LOCK, TID), x -> Terms.apply(Op.RECORD, x.get(1)));
    TABLE.add("unlock", LOCK, List.of(LOCK), x -> Terms.apply(Op.RECORD, Terms.NO_THREAD));
    TABLE.op("arrUpd", Op.STORE);
    TABLE.op("bucketArrUpd", Op.STORE, BUCKET_ARRAY);
  }
}
