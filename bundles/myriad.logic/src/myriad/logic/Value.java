package myriad.logic;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A concrete value. Two values of one sort are equal exactly when they mean the same. */
public sealed interface Value extends Serializable {
  Bool TRUE = new Bool(true);
  Bool FALSE = new Bool(false);
  Addr NULL = new Addr(0);
  Tid NO_THREAD = new Tid(0);

  /** The value of a scalar sort with some number: 1 for true, 0 for null, and so on. */
  static Value scalar(int number, Sort sort) {
    return switch (sort.kind()) {
      case BOOL, MARK -> number == 0 ? FALSE : TRUE;
      case INT -> Int.of(number);
      case TID -> new Tid(number);
      case ELEM, ABSTRACT -> new Elem(number);
      case ADDR, REFERENCE -> new Addr(number);
      case PATH, MEM, TUPLE, SET, MAP, SEQUENCE ->
          throw new IllegalArgumentException(sort + " is no scalar");
    };
  }

  /** A truth value, or a mark. */
  record Bool(boolean value) implements Value {}

  /** An integer. */
  record Int(BigInteger value) implements Value {
    public static Int of(long value) {
      return new Int(BigInteger.valueOf(value));
    }
  }

  /** A thread, counted from 1, or 0 for {@code #}. */
  record Tid(int index) implements Value {}

  /**
   * An element, by its place in the order of a {@link Universe}: 0 is the lowest. An abstract sort
   * has the same values, without their order.
   */
  record Elem(int rank) implements Value {}

  /** An address or a reference, counted from 1, or 0 for null. */
  record Addr(int index) implements Value {
    // Addresses are the keys of every heap, and a record's own two methods are slow.
    @Override
    public boolean equals(Object other) {
      return other instanceof Addr that && index == that.index;
    }

    @Override
    public int hashCode() {
      return index;
    }
  }

  /** A value for each of {@link Sort#fields()}. */
  record Tuple(List<Value> fields) implements Value {
    public Tuple {
      fields = List.copyOf(fields);
    }

    public Value get(Field field) {
      return fields.get(field.index());
    }
  }

  /** A finite set. */
  record FiniteSet(Set<Value> members) implements Value {
    public FiniteSet {
      members = Set.copyOf(members);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof FiniteSet that && members.equals(that.members);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (Value member : members) {
        hash += scattered(member.hashCode());
      }
      return hash;
    }
  }

  /** A sequence. A path is one of distinct addresses. */
  record Sequence(List<? extends Value> items) implements Value {
    public Sequence {
      items = List.copyOf(items);
    }
  }

  /**
   * A map, or a memory. A memory has the error cell as its fallback, and no entry for null. A map
   * with {@linkplain Sort#isFinite finitely many} keys has no entry for the plainest of them.
   *
   * @param entries the keys whose value is not the fallback
   */
  record Table(Value fallback, Map<Value, Value> entries) implements Value {
    public Table {
      if (entries.containsValue(fallback)) {
        entries = new HashMap<>(entries);
        entries.values().removeAll(Set.of(fallback));
      }
      entries = Map.copyOf(entries);
    }

    public Value get(Value key) {
      return entries.getOrDefault(key, fallback);
    }

    public Table with(Value key, Value value) {
      Map<Value, Value> changed = new HashMap<>(entries);
      changed.put(key, value);
      return new Table(fallback, changed);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Table that
          && fallback.equals(that.fallback)
          && entries.equals(that.entries);
    }

    @Override
    public int hashCode() {
      int hash = fallback.hashCode();
      for (Map.Entry<Value, Value> entry : entries.entrySet()) {
        hash += scattered(scattered(entry.getKey().hashCode()) + entry.getValue().hashCode());
      }
      return hash;
    }
  }

  /** The plain sum of small numbers would give most sets and maps of a search the same hash. */
  private static int scattered(int hash) {
    int product = (hash + 1) * 0x9E3779B9;
    return product ^ product >>> 15;
  }
}
