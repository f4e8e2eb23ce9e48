package myriad.logic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static myriad.logic.MemoryOperators.GROUND_LEVEL;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The predicates that describe a whole data structure. */
record Shapes(MemoryOperators memory) {

  boolean isSkiplist(
      Set<Value> region, BigInteger top, Value.Addr head, Value.Addr tail, Set<Value> elements) {
    Optional<List<Value.Addr>> nodes = memory.path(head, Value.NULL, GROUND_LEVEL);
    if (nodes.isEmpty()
        || !memory.rises(nodes.get())
        || !region.equals(reached(head, GROUND_LEVEL))
        || !elements.equals(memory.data(nodes.get()))) {
      return false;
    }
    for (BigInteger number : representatives(memory.exceptionalLevels(), top)) {
      Value level = new Value.Int(number);
      Value below = new Value.Int(number.subtract(ONE));
      if (!endsAt(head, tail, level)
          || number.signum() > 0 && !reached(head, below).containsAll(reached(head, level))) {
        return false;
      }
    }
    return true;
  }

  boolean isHashTable(
      Set<Value> region, Set<Value> elements, Value.Table buckets, BigInteger count) {
    Set<Value> nodes = new HashSet<>();
    for (BigInteger index : representatives(buckets.entries().keySet(), count.subtract(ONE))) {
      Value.Tuple bucket = (Value.Tuple) buckets.get(new Value.Int(index));
      Value.Addr first = (Value.Addr) bucket.get(LeapFields.FIRST);
      Set<Value> chain = reached(first, GROUND_LEVEL);
      if (!bucket.get(LeapFields.REGION).equals(Sets.of(chain))
          || !endsAt(first, bucket.get(LeapFields.LAST), GROUND_LEVEL)) {
        return false;
      }
      for (Value node : chain) {
        if (!node.equals(Value.NULL) && !nodes.add(node)) {
          return false;
        }
      }
    }
    return elements.equals(memory.data(nodes))
        && region.equals(Sets.union(nodes, Set.of(Value.NULL)).members());
  }

  private boolean endsAt(Value.Addr first, Value last, Value level) {
    return reached(first, level).contains(last) && memory.successor(last, level).equals(Value.NULL);
  }

  private Set<Value> reached(Value.Addr start, Value level) {
    return new HashSet<>(memory.walk(start, level));
  }

  /**
   * The indices from 0 to the last that stand for all of them, however many they are. The indices
   * between two exceptions are alike, so the first two of each such stretch are enough.
   */
  private static Set<BigInteger> representatives(Set<Value> exceptions, BigInteger last) {
    Set<BigInteger> indices = new HashSet<>(List.of(ZERO, ONE));
    for (Value exception : exceptions) {
      BigInteger index = ((Value.Int) exception).value();
      indices.addAll(List.of(index, index.add(ONE), index.add(TWO)));
    }
    indices.removeIf(index -> index.signum() < 0 || index.compareTo(last) > 0);
    return indices;
  }
}
