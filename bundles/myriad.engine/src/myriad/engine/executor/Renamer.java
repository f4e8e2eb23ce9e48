package myriad.engine.executor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.logic.Contents;
import myriad.logic.Value;

/** Renames the threads and addresses inside compound values, and finds the addresses there. */
final class Renamer {
  private final Codes codes;

  /** Numbers each sequence of names, as a shorter one and its last two names. */
  private final Memo sequences;

  private final Memo renamed;
  private final Memo roles;
  private int[][] held = {};
  private int[][][] heldByKey = {};
  private int longest;
  private int[] threadNames;
  private int[] addressNames;

  Renamer(Codes codes) {
    this.codes = codes;
    this.sequences = new Memo(codes, (shorter, last, three, four) -> ++longest);
    this.renamed = new Memo(codes, this::rename);
    this.roles = new Memo(codes, (code, thread, three, four) -> digest(code, thread));
  }

  /**
   * A number for some names, which is 0 if they change nothing.
   *
   * @param names by the old index from 1. That of an address that is dropped is 0.
   */
  int number(int[] names, int last) {
    int first = 1;
    while (first <= last && names[first] == first) {
      first++;
    }
    int number = 0;
    for (int index = 1; first <= last && index <= last; index += 2) {
      number = sequences.of(number, names[index], index < last ? names[index + 1] : -1, 0);
    }
    return number;
  }

  void use(int[] ofThreads, int[] ofAddresses) {
    threadNames = ofThreads;
    addressNames = ofAddresses;
  }

  /**
   * The code of a value under the names in use.
   *
   * @param threads their {@link #number}, or 0 if the value holds no thread; likewise for addresses
   * @param byAddress whether it is a table or set with an entry for each cell or record
   */
  int renamed(int code, int threads, int addresses, boolean byAddress) {
    return renamed.of(code, threads, addresses, byAddress ? 1 : 0);
  }

  private int rename(int code, int threads, int addresses, int byAddress) {
    Value value = codes.compound(code);
    return codes.of(
        Contents.replace(
            addresses != 0 && byAddress != 0 ? withoutDropped(value) : value,
            part -> {
              if (threads != 0 && part instanceof Value.Tid thread) {
                return new Value.Tid(threadNames[thread.index()]);
              }
              return addresses != 0 && part instanceof Value.Addr address
                  ? new Value.Addr(addressNames[address.index()])
                  : part;
            }));
  }

  private Value withoutDropped(Value value) {
    Predicate<Value> isDropped =
        it -> !it.equals(Value.NULL) && addressNames[((Value.Addr) it).index()] == 0;
    if (value instanceof Value.Table table) {
      Map<Value, Value> entries = new HashMap<>(table.entries());
      entries.keySet().removeIf(isDropped);
      return new Value.Table(table.fallback(), entries);
    }
    return new Value.FiniteSet(
        ((Value.FiniteSet) value)
            .members().stream().filter(isDropped.negate()).collect(Collectors.toSet()));
  }

  /** A digest of where a value holds a thread, which no name of an address or a thread changes. */
  int role(int code, int thread) {
    return roles.of(code, thread, 0, 0);
  }

  private int digest(int code, int thread) {
    return (int) (digest(codes.compound(code), new Value.Tid(thread)) >>> Integer.SIZE + 1);
  }

  private static long digest(Value value, Value.Tid thread) {
    if (value instanceof Value.Tid other) {
      return other.equals(thread) ? 2 : Math.min(other.index(), 1);
    } else if (value instanceof Value.FiniteSet set) {
      return set.members().stream().mapToLong(it -> RowSet.mix(1, digest(it, thread))).sum();
    } else if (value instanceof Value.Table table) {
      return RowSet.mix(0, digest(table.fallback(), thread))
          + table.entries().entrySet().stream()
              .mapToLong(
                  it ->
                      RowSet.mix(
                          RowSet.mix(2, digest(it.getKey(), thread)),
                          digest(it.getValue(), thread)))
              .sum();
    }
    long digest = value instanceof Value.Addr || !parts(value).isEmpty() ? 0 : value.hashCode();
    for (Value part : parts(value)) {
      digest = RowSet.mix(digest, digest(part, thread));
    }
    return digest;
  }

  /** The addresses inside a compound value, keys included, in an order that is always the same. */
  int[] held(int code) {
    held = code < held.length ? held : Arrays.copyOf(held, 2 * code + 1);
    if (held[code] == null) {
      codes.spend(Long.SIZE);
      held[code] = addressesIn(codes.compound(code));
    }
    return held[code];
  }

  /** For a table by address, the addresses inside each entry. The array may end early. */
  int[][] heldByKey(int code) {
    heldByKey = code < heldByKey.length ? heldByKey : Arrays.copyOf(heldByKey, 2 * code + 1);
    if (heldByKey[code] == null) {
      Value.Table table = (Value.Table) codes.compound(code);
      int last = 0;
      for (Value key : table.entries().keySet()) {
        last = Math.max(last, ((Value.Addr) key).index());
      }
      codes.spend(Integer.SIZE * (last + 1));
      heldByKey[code] = new int[last + 1][];
      Arrays.setAll(heldByKey[code], it -> addressesIn(table.get(new Value.Addr(it))));
    }
    return heldByKey[code];
  }

  private static int[] addressesIn(Value value) {
    return addresses(value).filter(index -> index != 0).distinct().toArray();
  }

  private static IntStream addresses(Value value) {
    return value instanceof Value.Addr address
        ? IntStream.of(address.index())
        : parts(value).stream().flatMapToInt(Renamer::addresses);
  }

  private static List<? extends Value> parts(Value value) {
    if (value instanceof Value.Tuple tuple) {
      return tuple.fields();
    } else if (value instanceof Value.Sequence sequence) {
      return sequence.items();
    } else if (value instanceof Value.FiniteSet set) {
      return Contents.inFixedOrder(set.members());
    }
    List<Value> parts = new ArrayList<>();
    if (value instanceof Value.Table table) {
      parts.add(table.fallback());
      Contents.inFixedOrder(table.entries().keySet())
          .forEach(key -> parts.addAll(List.of(key, table.get(key))));
    }
    return parts;
  }
}
