package myriad.logic;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies an operator to operands that are all defined. */
final class Operators {
  /** Repeated squaring would fill the memory within one step. */
  private static final int MOST_BITS = 1_000_000;

  private final Universe universe;
  private final Value[] operands;

  Operators(Universe universe, Value... operands) {
    this.universe = universe;
    this.operands = operands;
  }

  static Value.Bool truth(boolean value) {
    return value ? Value.TRUE : Value.FALSE;
  }

  /** The result, or null if it is undefined. */
  Value apply(Op op) {
    return switch (op) {
      case AND, OR, IMPLIES, DEFINED ->
          throw new IllegalArgumentException(op + " does not need all its operands");
      case TRUE, MARKED -> Value.TRUE;
      case FALSE, UNMARKED -> Value.FALSE;
      case NOT -> truth(!((Value.Bool) operands[0]).value());
      case EQUAL -> truth(operands[0].equals(operands[1]));
      case NOT_EQUAL -> truth(!operands[0].equals(operands[1]));
      case LESS -> truth(comparison() < 0);
      case LESS_EQUAL -> truth(comparison() <= 0);

      case ADD -> new Value.Int(number(0).add(number(1)));
      case SUBTRACT -> new Value.Int(number(0).subtract(number(1)));
      case MULTIPLY -> new Value.Int(product());
      case DIVIDE -> number(1).signum() == 0 ? null : new Value.Int(quotient());
      case MODULO -> number(1).signum() == 0 ? null : new Value.Int(remainder());
      case NEGATE -> new Value.Int(number(0).negate());

      case NULL -> Value.NULL;
      case NO_THREAD -> Value.NO_THREAD;
      case LOWEST -> new Value.Elem(0);
      case HIGHEST -> new Value.Elem(universe.elements() - 1);
      case HASH_CODE -> new Value.Int(universe.hashCodes().get(rank(0)));

      case EMPTY -> new Value.FiniteSet(Set.of());
      case SINGLETON -> new Value.FiniteSet(Set.of(operands[0]));
      case UNION -> Sets.union(set(0), set(1));
      case INTERSECTION -> Sets.filter(set(0), set(1)::contains);
      case DIFFERENCE -> Sets.filter(set(0), member -> !set(1).contains(member));
      case MEMBER -> truth(set(1).contains(operands[0]));
      case SUBSET -> truth(set(1).containsAll(set(0)));
      case LEAST -> Sets.least(set(0));
      case GREATEST -> Sets.greatest(set(0));
      case AT_MOST -> Sets.atMost(set(0), number(1));
      case HAS_THREAD -> truth(Sets.project(set(1), Field.THREAD).contains(operands[0]));
      case HAS_NUMBER -> truth(Sets.project(set(1), Field.NUMBER).contains(operands[0]));
      case UNIQUE_NUMBERS -> truth(Sets.project(set(0), Field.THREAD).size() == set(0).size());
      case UNIQUE_THREADS -> truth(Sets.project(set(0), Field.NUMBER).size() == set(0).size());

      case RECORD -> new Value.Tuple(List.of(operands));
      case FILLED -> new Value.Table(operands[0], Map.of());
      case SELECT, READ -> table(0).get(operands[1]);
      case STORE -> table(0).with(operands[1], operands[2]);

      case ERROR_CELL -> universe.errorCell();
      case UPDATE ->
          address(1).equals(Value.NULL) ? table(0) : table(0).with(address(1), operands[2]);
      case REACHABLE -> Sets.of(memory().walk(address(1), operands[2]));
      case ELEMENTS -> Sets.of(memory().data(set(1)));
      case ORDERED -> truth(memory().isOrdered(address(1), address(2)));
      case SKIPLIST ->
          truth(shapes().isSkiplist(set(1), number(2), address(3), address(4), set(5)));
      case HASH_TABLE -> truth(shapes().isHashTable(set(1), set(2), table(3), number(4)));

      case EMPTY_PATH -> new Value.Path(List.of());
      case SINGLE_PATH -> new Value.Path(List.of(address(0)));
      case PATH_BETWEEN ->
          new Value.Path(memory().path(address(1), address(2), operands[3]).orElse(List.of()));
      case PATH_ADDRESSES -> Sets.of(path(0));
      case REACHES ->
          truth(
              memory()
                  .path(address(1), address(2), operands[4])
                  .filter(path(3)::equals)
                  .isPresent());
      case APPEND -> truth(isConcatenation(path(0), path(1), path(2)));
      case FIRST_LOCKED -> memory().firstLocked(path(1), operands[2]);
      case LAST_LOCKED -> memory().lastLocked(path(1), operands[2]);
      case LOCK_OWNERS -> Sets.of(memory().lockOwners(path(1)));
    };
  }

  private int comparison() {
    if (operands[0] instanceof Value.Tid first) {
      return Integer.compare(first.index(), ((Value.Tid) operands[1]).index());
    }
    return operands[0] instanceof Value.Elem
        ? Integer.compare(rank(0), rank(1))
        : number(0).compareTo(number(1));
  }

  private BigInteger product() {
    if (number(0).bitLength() + number(1).bitLength() > MOST_BITS) {
      throw new LimitExceededException("a number has more than " + MOST_BITS + " bits");
    }
    return number(0).multiply(number(1));
  }

  private BigInteger remainder() {
    return number(0).mod(number(1).abs());
  }

  private BigInteger quotient() {
    return number(0).subtract(remainder()).divide(number(1));
  }

  private static boolean isConcatenation(
      List<Value.Addr> front, List<Value.Addr> back, List<Value.Addr> whole) {
    return whole.size() == front.size() + back.size()
        && whole.subList(0, front.size()).equals(front)
        && whole.subList(front.size(), whole.size()).equals(back);
  }

  private BigInteger number(int place) {
    return ((Value.Int) operands[place]).value();
  }

  private int rank(int place) {
    return ((Value.Elem) operands[place]).rank();
  }

  private Value.Addr address(int place) {
    return (Value.Addr) operands[place];
  }

  private Set<Value> set(int place) {
    return ((Value.FiniteSet) operands[place]).members();
  }

  private List<Value.Addr> path(int place) {
    return ((Value.Path) operands[place]).addresses();
  }

  private Value.Table table(int place) {
    return (Value.Table) operands[place];
  }

  private Memory memory() {
    return new Memory(table(0));
  }

  private Shapes shapes() {
    return new Shapes(memory());
  }
}
