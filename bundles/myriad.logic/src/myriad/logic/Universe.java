package myriad.logic;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The finite domains of a state, and the values that the language leaves unspecified.
 *
 * @param threads how many threads there are; {@code #} is not counted
 * @param addresses how many addresses are represented; null is not counted. All further ones are
 *     unallocated.
 * @param hashCodes the hash code of each element, from the lowest element to the highest
 * @param errorData the data of the cell at null
 */
public record Universe(int threads, int addresses, List<BigInteger> hashCodes, Value.Elem errorData)
    implements Serializable {

  public Universe {
    hashCodes = List.copyOf(hashCodes);
  }

  /** How many elements there are, the two ends included. Each abstract sort has as many values. */
  public int elements() {
    return hashCodes.size();
  }

  /** The cell at null and at every unallocated address. */
  public Value.Tuple errorCell() {
    return new Value.Tuple(
        List.of(
            errorData,
            new Value.Table(Value.NULL, Map.of()),
            new Value.Table(Value.NO_THREAD, Map.of()),
            Value.FALSE,
            Value.Int.of(0)));
  }

  /** The default value of a sort: zero, null, empty and so on. */
  public Value plainest(Sort sort) {
    return switch (sort.kind()) {
      case BOOL, MARK -> Value.FALSE;
      case INT -> Value.Int.of(0);
      case TID -> Value.NO_THREAD;
      case ELEM, ABSTRACT -> new Value.Elem(0);
      case ADDR, REFERENCE -> Value.NULL;
      case PATH, SEQUENCE -> new Value.Sequence(List.of());
      case MEM -> new Value.Table(errorCell(), Map.of());
      case TUPLE ->
          sort == Sort.CELL
              ? errorCell()
              : new Value.Tuple(sort.parts().stream().map(this::plainest).toList());
      case SET -> new Value.FiniteSet(Set.of());
      case MAP -> new Value.Table(plainest(sort.element()), Map.of());
    };
  }
}
