package myriad.logic;

import java.util.List;

/**
 * The operators. {@link Signatures} gives their sorts and the evaluator their meaning.
 *
 * <p>A term is undefined if an operand that is not a formula is undefined. A formula is never
 * undefined: an atom with an undefined operand is false. Below, h is a memory, a and b are
 * addresses, l is a level, s is a set and p is a path.
 */
public enum Op {
  TRUE,
  FALSE,
  NOT,
  /** Any number of formulas. */
  AND,
  /** Any number of formulas. */
  OR,
  IMPLIES,
  /** Two terms of one sort. Between formulas it is equivalence. */
  EQUAL,
  /** Not the negation of {@link #EQUAL}: both are false when an operand is undefined. */
  NOT_EQUAL,
  /** Whether the operand is defined. */
  DEFINED,
  /** Two integers, elements or tids. Threads are in the order of their numbers, after {@code #}. */
  LESS,
  /** Two integers, elements or tids. */
  LESS_EQUAL,

  ADD,
  SUBTRACT,
  MULTIPLY,
  /** Euclidean; undefined for a zero divisor. */
  DIVIDE,
  /** Euclidean; undefined for a zero divisor. */
  MODULO,
  NEGATE,

  /** The null of the term's sort. */
  NULL,
  /** The value {@code #}, which is no thread. */
  NO_THREAD,
  LOWEST,
  HIGHEST,
  MARKED,
  UNMARKED,
  /** One fixed, unknown function from elements to integers. */
  HASH_CODE,

  /** The empty set or sequence of the term's sort. */
  EMPTY,
  /** The set or sequence of the term's sort that has only the operand. */
  SINGLETON,
  /** The number of a set's members, or of a sequence's items. */
  SIZE,
  UNION,
  INTERSECTION,
  DIFFERENCE,
  /** (x, s). */
  MEMBER,
  /** Subset or equal. */
  SUBSET,
  /** The least integer, or the pair with the least one. Undefined for no member, and on a tie. */
  LEAST,
  /** The greatest integer, or the pair with it. Undefined for no member, and on a tie. */
  GREATEST,
  /** (s, n): the integers, or the pairs with an integer, that are at most n. */
  AT_MOST,
  /** (t, s): some pair has thread t. */
  HAS_THREAD,
  /** (n, s): some pair has integer n. */
  HAS_NUMBER,
  /** Each thread occurs in the pairs with at most one integer. */
  UNIQUE_NUMBERS,
  /** Each integer occurs in the pairs with at most one thread. */
  UNIQUE_THREADS,

  /** One sequence, and then another. */
  CONCATENATION,
  /** (sequence, index), counted from 0. Undefined where there is no item. */
  ITEM,
  /** A sequence without its first item. Undefined if it has none. */
  REST,
  /** A sequence without its last item. Undefined if it has none. */
  FRONT,

  /**
   * (store, a, l, s): the members of s that a reaches in zero or more steps, null excepted. The
   * store {@linkplain RecordType#isLink links} records, and l counts only if it has arrays.
   */
  CHAIN,
  /** (store, a, l): a reaches null. */
  ACYCLIC,

  /** The tuple of the term's sort, from one operand for each of its fields. */
  RECORD,
  /** The map of the term's sort that has the operand at every key. */
  FILLED,
  /** (map, key). */
  SELECT,
  /** (map, key, entry). */
  STORE,

  /** The cell at null: unspecified data, null successors, free locks, unmarked, height 0. */
  ERROR_CELL,
  /** (h, a): the cell at a. */
  READ,
  /** (h, a, cell): h with that cell at a, or h itself if a is null. */
  UPDATE,
  /** (h, a, l): the addresses reached from a in zero or more steps, null included. */
  REACHABLE,
  /** (h, s): the data of the addresses in s. */
  ELEMENTS,
  /** (h, a, b): b is reached from a at level 0, and data rises strictly from a to b inclusive. */
  ORDERED,
  /**
   * (h, s, l, a, b, elements): s is what a reaches at level 0; the elements are those of s without
   * null; level 0 runs from a to null with strictly rising data, null excepted; on each level from
   * 0 to l, a reaches b and b's successor is null; and what a reaches on each level from 1 to l, it
   * reaches on the level below.
   */
  SKIPLIST,
  /**
   * (h, s, elements, buckets, n): s is null and the regions of buckets 0 to n - 1; the elements are
   * those of s without null; each of these regions is what the bucket's first address reaches at
   * level 0, and holds null and the bucket's last address, whose successor is null; and they are
   * disjoint apart from null.
   */
  HASH_TABLE,

  EMPTY_PATH,
  SINGLE_PATH,
  /** (h, a, b, l): the path from a up to but excluding b; empty if b is not reached. */
  PATH_BETWEEN,
  /** (p): the addresses on p. */
  PATH_ADDRESSES,
  /** (h, a, b, p, l): b is reached from a, and p is the path between them. */
  REACHES,
  /** (p, q, r): r is p followed by q. */
  APPEND,
  /** (h, p, l): the first address on p whose lock of level l is held, or else null. */
  FIRST_LOCKED,
  /** (h, p, l): the last address on p whose lock of level l is held, or else null. */
  LAST_LOCKED,
  /** (h, p): the threads that hold a level-0 lock on p. */
  LOCK_OWNERS;

  /** Whether it can be undefined although its operands are defined. */
  public boolean isPartial() {
    return switch (this) {
      case DIVIDE, MODULO, LEAST, GREATEST, ITEM, REST, FRONT -> true;
      default -> false;
    };
  }

  /** The fields that it looks at in the cells of h, if it follows links or gathers from cells. */
  public List<Field> fieldsRead() {
    return switch (this) {
      case REACHABLE, PATH_BETWEEN, REACHES -> List.of(LeapFields.SUCCESSORS);
      case ORDERED, SKIPLIST, HASH_TABLE -> List.of(LeapFields.SUCCESSORS, LeapFields.DATA);
      case ELEMENTS -> List.of(LeapFields.DATA);
      case FIRST_LOCKED, LAST_LOCKED, LOCK_OWNERS -> List.of(LeapFields.LOCKS);
      default -> List.of();
    };
  }

  /** Whether it looks at one level of the heap, which is its last operand. */
  public boolean takesLevel() {
    return this == REACHABLE
        || this == PATH_BETWEEN
        || this == REACHES
        || this == FIRST_LOCKED
        || this == LAST_LOCKED;
  }
}
