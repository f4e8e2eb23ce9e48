package myriad.engine.executor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.logic.Contents;
import myriad.logic.Value;

/** Renames the threads and addresses inside compound values, and finds the addresses there. */
final class Renamer {
  private final Codes codes;

  /** Numbers each sequence of names, as a shorter one and its last name. */
  private final RowSet sequences = new RowSet(2);

  private final int[] link = new int[2];
  private final Memo renamed;
  private final Memo roles;
  private final List<int[]> held = new ArrayList<>();
  private final List<int[][]> heldByKey = new ArrayList<>();
  private int[] threadNames;
  private int[] addressNames;

  Renamer(Codes codes) {
    this.codes = codes;
    this.renamed = new Memo(4, codes, key -> codes.of(rename(key)));
    this.roles = new Memo(2, codes, this::role);
  }

  /**
   * A number for some names, which is 0 if they change nothing.
   *
   * @param names by the old index from 1. That of an address that is dropped is 0.
   */
  int number(int[] names, int last) {
    boolean changes = false;
    for (int index = 1; index <= last; index++) {
      changes |= names[index] != index;
    }
    int number = 0;
    for (int index = 1; changes && index <= last; index++) {
      link[0] = number;
      link[1] = names[index];
      number = sequences.add(link) + 1;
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
    int[] key = renamed.key();
    key[0] = code;
    key[1] = threads;
    key[2] = addresses;
    key[3] = byAddress ? 1 : 0;
    return renamed.result();
  }

  private Value rename(int[] key) {
    Value value = codes.compound(key[0]);
    return Contents.replace(
        key[2] != 0 && key[3] != 0 ? withoutDropped(value) : value,
        part -> {
          if (key[1] != 0 && part instanceof Value.Tid thread) {
            return new Value.Tid(threadNames[thread.index()]);
          }
          return key[2] != 0 && part instanceof Value.Addr address
              ? new Value.Addr(addressNames[address.index()])
              : part;
        });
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
    roles.key()[0] = code;
    roles.key()[1] = thread;
    return roles.result();
  }

  private int role(int[] key) {
    return (int) (digest(codes.compound(key[0]), new Value.Tid(key[1])) >>> Integer.SIZE + 1);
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
    return cached(held, code, () -> addressesIn(codes.compound(code)));
  }

  /** For a table by address, the addresses inside each entry. The array may end early. */
  int[][] heldByKey(int code) {
    return cached(
        heldByKey,
        code,
        () -> {
          Value.Table table = (Value.Table) codes.compound(code);
          int last =
              table.entries().keySet().stream()
                  .mapToInt(it -> ((Value.Addr) it).index())
                  .max()
                  .orElse(0);
          return IntStream.rangeClosed(0, last)
              .mapToObj(it -> addressesIn(table.get(new Value.Addr(it))))
              .toArray(int[][]::new);
        });
  }

  private <T> T cached(List<T> cache, int code, Supplier<T> computing) {
    while (cache.size() <= code) {
      cache.add(null);
    }
    if (cache.get(code) == null) {
      codes.spend(Long.SIZE);
      cache.set(code, computing.get());
    }
    return cache.get(code);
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
      return Codes.inFixedOrder(set.members());
    }
    List<Value> parts = new ArrayList<>();
    if (value instanceof Value.Table table) {
      parts.add(table.fallback());
      Codes.inFixedOrder(table.entries().keySet())
          .forEach(key -> parts.addAll(List.of(key, table.get(key))));
    }
    return parts;
  }
}
