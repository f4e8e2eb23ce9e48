package myriad.logic;

import static myriad.logic.Samples.UNIVERSE;
import static myriad.logic.Samples.addr;
import static myriad.logic.Samples.addrs;
import static myriad.logic.Samples.array;
import static myriad.logic.Samples.cell;
import static myriad.logic.Samples.elem;
import static myriad.logic.Samples.elems;
import static myriad.logic.Samples.locked;
import static myriad.logic.Samples.memory;
import static myriad.logic.Samples.num;
import static myriad.logic.Samples.pair;
import static myriad.logic.Samples.path;
import static myriad.logic.Samples.set;
import static myriad.logic.Samples.tid;
import static myriad.logic.Samples.tuple;
import static myriad.logic.Value.FALSE;
import static myriad.logic.Value.NO_THREAD;
import static myriad.logic.Value.NULL;
import static myriad.logic.Value.TRUE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each operator on values, against results worked out by hand from its definition. */
class OperatorsTest {
  /** 1, 2, 3, null at level 0, and 1, 3, null at level 1. */
  private static final Value LIST = memory(cell(0, 2, 3), cell(1, 3), cell(4, 0));

  /** 1, 2, 3 and back to 2. */
  private static final Value LASSO = memory(cell(0, 2), cell(1, 3), cell(3, 2));

  /** The chains 1, 2, null and 3, null. */
  private static final Value CHAINS = memory(cell(3, 2), cell(1, 0), cell(4, 0));

  private static final Value GROUND = num(0);
  private static final Value EMPTY_BUCKET = bucket(0, 0, addrs(0));

  @ParameterizedTest
  @CsvSource({"7, 2, 3, 1", "-7, 2, -4, 1", "7, -2, -3, 1", "-7, -2, 4, 1", "-6, 3, -2, 0"})
  void divisionIsEuclidean(int dividend, int divisor, int quotient, int remainder) {
    assertEquals(num(quotient), apply(Op.DIVIDE, num(dividend), num(divisor)));
    assertEquals(num(remainder), apply(Op.MODULO, num(dividend), num(divisor)));
  }

  @Test
  void zeroDivisorIsUndefined() {
    assertNull(apply(Op.DIVIDE, num(1), num(0)));
    assertNull(apply(Op.MODULO, num(0), num(0)));
  }

  @Test
  void integersAreUnbounded() {
    Value twoToThe63 = new Value.Int(BigInteger.TWO.pow(63));
    assertEquals(twoToThe63, apply(Op.ADD, num(Long.MAX_VALUE), num(1)));
    assertEquals(twoToThe63, apply(Op.SUBTRACT, num(0), num(Long.MIN_VALUE)));
    assertEquals(twoToThe63, apply(Op.MULTIPLY, num(1L << 62), num(2)));
    assertEquals(twoToThe63, apply(Op.NEGATE, num(Long.MIN_VALUE)));
  }

  @Test
  void integersAndElementsAreOrdered() {
    assertEquals(TRUE, apply(Op.LESS, num(-2), num(1)));
    assertEquals(FALSE, apply(Op.LESS, num(1), num(1)));
    assertEquals(TRUE, apply(Op.LESS_EQUAL, elem(1), elem(1)));
    assertEquals(FALSE, apply(Op.LESS_EQUAL, elem(2), elem(1)));
    assertEquals(elem(0), apply(Op.LOWEST));
    assertEquals(elem(4), apply(Op.HIGHEST));
  }

  @Test
  void hashCodeComesFromTheUniverse() {
    assertEquals(num(-30), apply(Op.HASH_CODE, elem(3)));
  }

  @Test
  void setAlgebra() {
    assertEquals(addrs(), apply(Op.EMPTY));
    assertEquals(addrs(0), apply(Op.SINGLETON, NULL));
    assertEquals(addrs(1, 2, 3), apply(Op.UNION, addrs(1, 2), addrs(2, 3)));
    assertEquals(addrs(2), apply(Op.INTERSECTION, addrs(1, 2), addrs(2, 3)));
    assertEquals(addrs(1), apply(Op.DIFFERENCE, addrs(1, 2), addrs(2, 3)));
    assertEquals(TRUE, apply(Op.MEMBER, addr(1), addrs(1, 2)));
    assertEquals(FALSE, apply(Op.MEMBER, NULL, addrs(1, 2)));
    assertEquals(TRUE, apply(Op.SUBSET, addrs(1, 2), addrs(1, 2)));
    assertEquals(FALSE, apply(Op.SUBSET, addrs(1, 2), addrs(1)));
  }

  @Test
  void extremesAreUndefinedForNoMemberAndOnTies() {
    assertEquals(num(-1), apply(Op.LEAST, set(num(3), num(-1))));
    assertEquals(num(3), apply(Op.GREATEST, set(num(3), num(-1))));
    assertNull(apply(Op.LEAST, set()));
    assertNull(apply(Op.GREATEST, set()));
    Value tiedBelow = set(pair(1, 1), pair(1, 2), pair(5, 2));
    assertNull(apply(Op.LEAST, tiedBelow));
    assertEquals(pair(5, 2), apply(Op.GREATEST, tiedBelow));
    assertNull(apply(Op.GREATEST, set(pair(1, 1), pair(1, 2))));
  }

  @Test
  void atMostIncludesItsBound() {
    assertEquals(set(num(1), num(2)), apply(Op.AT_MOST, set(num(1), num(2), num(3)), num(2)));
    assertEquals(set(pair(2, 1)), apply(Op.AT_MOST, set(pair(2, 1), pair(3, 2)), num(2)));
  }

  @Test
  void predicatesOnPairs() {
    Value twoTicketsOfOneThread = set(pair(4, 1), pair(5, 1));
    assertEquals(TRUE, apply(Op.HAS_THREAD, tid(1), twoTicketsOfOneThread));
    assertEquals(FALSE, apply(Op.HAS_THREAD, tid(2), twoTicketsOfOneThread));
    assertEquals(TRUE, apply(Op.HAS_NUMBER, num(5), twoTicketsOfOneThread));
    assertEquals(FALSE, apply(Op.HAS_NUMBER, num(1), twoTicketsOfOneThread));
    assertEquals(FALSE, apply(Op.UNIQUE_NUMBERS, twoTicketsOfOneThread));
    assertEquals(TRUE, apply(Op.UNIQUE_THREADS, twoTicketsOfOneThread));
    Value sharedTicket = set(pair(4, 1), pair(4, 2));
    assertEquals(TRUE, apply(Op.UNIQUE_NUMBERS, sharedTicket));
    assertEquals(FALSE, apply(Op.UNIQUE_THREADS, sharedTicket));
  }

  @Test
  void arraysWithTheSameEntriesAreEqual() {
    Value filled = apply(Op.FILLED, addr(1));
    Value changed = apply(Op.STORE, filled, num(-5), addr(2));
    assertEquals(addr(2), apply(Op.SELECT, changed, num(-5)));
    assertEquals(addr(1), apply(Op.SELECT, changed, num(5)));
    assertEquals(TRUE, apply(Op.NOT_EQUAL, filled, changed));
    assertEquals(TRUE, apply(Op.EQUAL, filled, apply(Op.STORE, changed, num(-5), addr(1))));
  }

  @Test
  void nullAndUnallocatedAddressesHoldTheErrorCell() {
    assertEquals(cell(2), apply(Op.ERROR_CELL));
    assertEquals(cell(2), apply(Op.READ, LIST, NULL));
    assertEquals(cell(2), apply(Op.READ, LIST, addr(99)));
    assertEquals(LIST, apply(Op.UPDATE, LIST, NULL, cell(1, 1)));
    assertEquals(memory(cell(1, 1)), apply(Op.UPDATE, memory(), addr(1), cell(1, 1)));
  }

  @Test
  void nullIsReachedExactlyWhenTheChainEnds() {
    assertEquals(addrs(1, 2, 3, 0), apply(Op.REACHABLE, LIST, addr(1), GROUND));
    assertEquals(addrs(1, 3, 0), apply(Op.REACHABLE, LIST, addr(1), num(1)));
    assertEquals(addrs(0), apply(Op.REACHABLE, LIST, NULL, GROUND));
    assertEquals(addrs(99, 0), apply(Op.REACHABLE, LIST, addr(99), GROUND));
    assertEquals(addrs(2, 3), apply(Op.REACHABLE, LASSO, addr(3), GROUND));
  }

  @Test
  void elementsIncludeTheDataAtNull() {
    assertEquals(elems(0, 2), apply(Op.ELEMENTS, LIST, addrs(1, 0)));
  }

  @Test
  void orderIsStrictAndIncludesTheEnd() {
    assertEquals(TRUE, apply(Op.ORDERED, LIST, addr(1), addr(3)));
    assertEquals(TRUE, apply(Op.ORDERED, LIST, addr(3), addr(3)));
    assertEquals(FALSE, apply(Op.ORDERED, LIST, addr(3), addr(1)));
    assertEquals(FALSE, apply(Op.ORDERED, LIST, addr(1), NULL));
    assertEquals(TRUE, apply(Op.ORDERED, memory(cell(1)), addr(1), NULL));
    assertEquals(FALSE, apply(Op.ORDERED, memory(cell(2)), addr(1), NULL));
    assertEquals(TRUE, apply(Op.ORDERED, LASSO, addr(1), addr(3)));
    assertEquals(FALSE, apply(Op.ORDERED, LASSO, addr(3), addr(2)));
  }

  @Test
  void pathExcludesItsEndAndIsEmptyIfThatIsNotReached() {
    assertEquals(path(1, 2, 3), apply(Op.PATH_BETWEEN, LIST, addr(1), NULL, GROUND));
    assertEquals(path(1), apply(Op.PATH_BETWEEN, LIST, addr(1), addr(3), num(1)));
    assertEquals(path(3), apply(Op.PATH_BETWEEN, LASSO, addr(3), addr(2), GROUND));
    assertEquals(path(), apply(Op.PATH_BETWEEN, LASSO, addr(2), addr(2), GROUND));
    assertEquals(path(), apply(Op.PATH_BETWEEN, LASSO, addr(1), NULL, GROUND));
    assertEquals(TRUE, apply(Op.REACHES, LASSO, addr(2), addr(2), path(), GROUND));
    assertEquals(FALSE, apply(Op.REACHES, LASSO, addr(1), NULL, path(), GROUND));
    assertEquals(FALSE, apply(Op.REACHES, LIST, addr(1), addr(3), path(2, 1), GROUND));
  }

  @Test
  void pathsAreSequences() {
    assertEquals(path(), apply(Op.EMPTY_PATH));
    assertEquals(path(2), apply(Op.SINGLE_PATH, addr(2)));
    assertEquals(addrs(1, 2), apply(Op.PATH_ADDRESSES, path(2, 1)));
    assertEquals(TRUE, apply(Op.APPEND, path(2), path(1, 3), path(2, 1, 3)));
    assertEquals(FALSE, apply(Op.APPEND, path(2), path(1, 3), path(1, 3, 2)));
    assertEquals(FALSE, apply(Op.APPEND, path(2), path(2), path(2)));
  }

  @Test
  void locksOnAPathAreThoseOfOneLevel() {
    Value heap = memory(locked(cell(0), 0, 2), locked(cell(0), 1), locked(cell(0), 2), cell(0));
    Value all = path(1, 2, 3, 4);
    assertEquals(addr(2), apply(Op.FIRST_LOCKED, heap, all, GROUND));
    assertEquals(addr(3), apply(Op.LAST_LOCKED, heap, all, GROUND));
    assertEquals(addr(1), apply(Op.LAST_LOCKED, heap, all, num(1)));
    assertEquals(NULL, apply(Op.FIRST_LOCKED, heap, all, num(2)));
    assertEquals(set(tid(1)), apply(Op.LOCK_OWNERS, heap, path(1, 2, 4)));
  }

  @Test
  void skiplistLeavesNullOutOfItsElementsAndItsOrder() {
    assertEquals(TRUE, skiplist(LIST, 1, 3));
    assertEquals(
        FALSE, apply(Op.SKIPLIST, LIST, addrs(1, 2, 3), num(1), addr(1), addr(3), elems(0, 1, 4)));
    assertEquals(
        FALSE,
        apply(Op.SKIPLIST, LIST, addrs(0, 1, 2, 3), num(1), addr(1), addr(3), elems(0, 1, 2, 4)));
    assertEquals(FALSE, skiplist(memory(cell(1, 2), cell(0, 3), cell(4, 0)), 0, 3));
  }

  @Test
  void skiplistEndsAndNestsOnEveryLevelUpToItsTop() {
    assertEquals(FALSE, skiplist(LIST, 0, 2));
    assertEquals(TRUE, skiplist(LIST, -1, 2));
    assertEquals(FALSE, skiplist(LIST, 2, 3));
    assertEquals(TRUE, skiplist(LIST, Long.MAX_VALUE, 0));
    Value skippedBelow = memory(cell(0, 2, 3, 2), cell(1, 3, 0, 3), cell(4, 0));
    assertEquals(TRUE, skiplist(skippedBelow, 1, 3));
    assertEquals(FALSE, skiplist(skippedBelow, 2, 3));
  }

  @Test
  void hashTableCoversItsFirstBuckets() {
    Value buckets = array(EMPTY_BUCKET, bucket(1, 2, addrs(1, 2, 0)), bucket(3, 3, addrs(3, 0)));
    assertEquals(TRUE, hashTable(addrs(0, 1, 2, 3), elems(1, 3, 4), buckets, 2));
    assertEquals(TRUE, hashTable(addrs(0, 1, 2, 3), elems(1, 3, 4), buckets, Long.MAX_VALUE));
    assertEquals(TRUE, hashTable(addrs(0, 1, 2), elems(1, 3), buckets, 1));
    assertEquals(TRUE, hashTable(addrs(0), elems(), buckets, 0));
    assertEquals(FALSE, hashTable(addrs(1, 2), elems(1, 3), buckets, 1));
    assertEquals(FALSE, hashTable(addrs(0, 1, 2), elems(1, 2, 3), buckets, 1));
  }

  @Test
  void bucketsAreDisjointChainsThatEnd() {
    Value repeated = array(bucket(3, 3, addrs(3, 0)), EMPTY_BUCKET);
    assertEquals(TRUE, hashTable(addrs(0, 3), elems(4), repeated, 2));
    assertEquals(FALSE, hashTable(addrs(0, 3), elems(4), repeated, 3));
    Value earlyEnd = array(bucket(1, 1, addrs(1, 2, 0)));
    assertEquals(FALSE, hashTable(addrs(0, 1, 2), elems(1, 3), earlyEnd, 1));
    Value smallRegion = array(bucket(1, 2, addrs(2, 0)));
    assertEquals(FALSE, hashTable(addrs(0, 1, 2), elems(1, 3), smallRegion, 1));
  }

  private static Value skiplist(Value heap, long top, int tail) {
    return apply(
        Op.SKIPLIST, heap, addrs(0, 1, 2, 3), num(top), addr(1), addr(tail), elems(0, 1, 4));
  }

  private static Value hashTable(Value region, Value elements, Value buckets, long count) {
    return apply(Op.HASH_TABLE, CHAINS, region, elements, buckets, num(count));
  }

  private static Value bucket(int first, int last, Value region) {
    return tuple(addr(first), addr(last), region, NO_THREAD);
  }

  private static Value apply(Op op, Value... operands) {
    // Only the operators that build sets and arrays look at the sort.
    Sort sort = op == Op.STORE ? Sort.ADDR_ARRAY : Sort.ADDR_SET;
    return new Operators(new State(UNIVERSE, Map.of(), List.of()), operands).apply(op, sort);
  }
}
