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
 * @param addresses how many addresses are in view; null is not counted. All further ones are
 *     unallocated.
 * @param hashCodes the hash code of each element, from the lowest element to the highest
 * @param errorData the data of the cell at null
 */
public record Universe(int threads, int addresses, List<BigInteger> hashCodes, Value.Elem errorData)
    implements Serializable {

  public Universe {
    hashCodes = List.copyOf(hashCodes);
  }

  /** How many elements there are, the lowest and the highest included. */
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

  /** The plainest value of a sort: zero, null, empty and so on. */
  public Value plainest(Sort sort) {
    return switch (sort) {
      case BOOL, MARK -> Value.FALSE;
      case INT -> Value.Int.of(0);
      case TID -> Value.NO_THREAD;
      case ELEM -> new Value.Elem(0);
      case ADDR -> Value.NULL;
      case PATH -> new Value.Path(List.of());
      case MEM -> new Value.Table(errorCell(), Map.of());
      case CELL -> errorCell();
      case PAIR, SLOT, BUCKET, LOCK ->
          new Value.Tuple(sort.fields().stream().map(field -> plainest(field.sort())).toList());
      case ADDR_SET, TID_SET, INT_SET, ELEM_SET, PAIR_SET, SLOT_SET ->
          new Value.FiniteSet(Set.of());
      case ADDR_ARRAY, TID_ARRAY, BUCKET_ARRAY, LOCK_ARRAY ->
          new Value.Table(plainest(sort.element()), Map.of());
    };
  }
}
