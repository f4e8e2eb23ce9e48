package myriad.logic;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies an operator to operands that are all defined. */
final class Operators {
  /** Repeated squaring would fill the memory within one step. */
  private static final int MOST_BITS = 1_000_000;

  private final State state;
  private final Universe universe;
  private final Value[] operands;

  Operators(State state, Value... operands) {
    this.state = state;
    this.universe = state.universe();
    this.operands = operands;
  }

  static Value.Bool truth(boolean value) {
    return value ? Value.TRUE : Value.FALSE;
  }

  /** The result, or null if it is undefined. */
  Value apply(Op op, Sort sort) {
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

      case EMPTY, SINGLETON -> listed(sort);
      case SIZE -> Value.Int.of(size());
      case CONCATENATION -> concatenation();
      case ITEM -> item();
      case REST, FRONT -> shortened(op == Op.REST ? 1 : 0);
      case CHAIN -> Sets.filter(set(3), chain()::contains);
      case ACYCLIC -> truth(endsInNull());
      case UNION -> Sets.union(set(0), set(1));
      case INTERSECTION -> Sets.filter(set(0), set(1)::contains);
      case DIFFERENCE -> Sets.filter(set(0), member -> !set(1).contains(member));
      case MEMBER -> truth(set(1).contains(operands[0]));
      case SUBSET -> truth(set(1).containsAll(set(0)));
      case LEAST -> Sets.least(set(0));
      case GREATEST -> Sets.greatest(set(0));
      case AT_MOST -> Sets.atMost(set(0), number(1));
      case HAS_THREAD -> truth(Sets.project(set(1), LeapFields.THREAD).contains(operands[0]));
      case HAS_NUMBER -> truth(Sets.project(set(1), LeapFields.NUMBER).contains(operands[0]));
      case UNIQUE_NUMBERS -> truth(Sets.project(set(0), LeapFields.THREAD).size() == set(0).size());
      case UNIQUE_THREADS -> truth(Sets.project(set(0), LeapFields.NUMBER).size() == set(0).size());

      case RECORD -> new Value.Tuple(List.of(operands));
      case FILLED -> new Value.Table(operands[0], Map.of());
      case SELECT, READ -> table(0).get(operands[1]);
      case STORE -> stored(sort.keys());

      case ERROR_CELL -> universe.errorCell();
      case UPDATE -> updated();
      case REACHABLE -> Sets.of(memory().walk(address(1), operands[2]));
      case ELEMENTS -> Sets.of(memory().data(set(1)));
      case ORDERED -> truth(memory().isOrdered(address(1), address(2)));
      case SKIPLIST ->
          truth(shapes().isSkiplist(set(1), number(2), address(3), address(4), set(5)));
      case HASH_TABLE -> truth(shapes().isHashTable(set(1), set(2), table(3), number(4)));

      case EMPTY_PATH -> new Value.Sequence(List.of());
      case SINGLE_PATH -> new Value.Sequence(List.of(address(0)));
      case PATH_BETWEEN -> new Value.Sequence(pathAt(operands[3]).orElse(List.of()));
      case PATH_ADDRESSES -> Sets.of(path(0));
      case REACHES -> truth(pathAt(operands[4]).filter(path(3)::equals).isPresent());
      case APPEND -> truth(isConcatenation(path(0), path(1), path(2)));
      case FIRST_LOCKED -> memory().firstLocked(path(1), operands[2]);
      case LAST_LOCKED -> memory().lastLocked(path(1), operands[2]);
      case LOCK_OWNERS -> Sets.of(memory().lockOwners(path(1)));
    };
  }

  private Value concatenation() {
    return new Value.Sequence(Stream.concat(items(0).stream(), items(1).stream()).toList());
  }

  private Value updated() {
    return address(1).equals(Value.NULL) ? table(0) : table(0).with(address(1), operands[2]);
  }

  private Optional<List<Value.Addr>> pathAt(Value level) {
    return memory().path(address(1), address(2), level);
  }

  private Value listed(Sort sort) {
    return sort.kind() == Sort.Kind.SET
        ? Sets.of(List.of(operands))
        : new Value.Sequence(List.of(operands));
  }

  private int size() {
    return operands[0] instanceof Value.FiniteSet ? set(0).size() : items(0).size();
  }

  private Value item() {
    BigInteger index = number(1);
    return index.signum() < 0 || index.compareTo(BigInteger.valueOf(size())) >= 0
        ? null
        : items(0).get(index.intValue());
  }

  private Value shortened(int start) {
    return size() == 0 ? null : new Value.Sequence(items(0).subList(start, start + size() - 1));
  }

  private Set<Value> chain() {
    Set<Value> chain = new HashSet<>();
    Value at = operands[1];
    while (!at.equals(Value.NULL) && chain.add(at)) {
      at = successor(at);
    }
    return chain;
  }

  private boolean endsInNull() {
    return operands[1].equals(Value.NULL)
        || chain().stream().map(this::successor).anyMatch(Value.NULL::equals);
  }

  private Value successor(Value record) {
    Value link = table(0).get(record);
    return link instanceof Value.Table levels ? levels.get(operands[2]) : link;
  }

  private Value stored(Sort keys) {
    Value.Table changed = table(0).with(operands[1], operands[2]);
    return keys.isFinite() ? new Domains(state, List.of()).canonical(changed, keys) : changed;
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
    return items(place).stream().map(Value.Addr.class::cast).toList();
  }

  private List<? extends Value> items(int place) {
    return ((Value.Sequence) operands[place]).items();
  }

  private Value.Table table(int place) {
    return (Value.Table) operands[place];
  }

  private MemoryOperators memory() {
    return new MemoryOperators(table(0));
  }

  private Shapes shapes() {
    return new Shapes(memory());
  }
}
