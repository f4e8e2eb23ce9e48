package myriad.logic;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * A sort. Sorts are interned, so {@code ==} compares them. A formula is a term of sort {@link
 * #BOOL}.
 *
 * <p>A declaration can say more than a term's sort does: that an integer has a {@link Subrange}, or
 * that a set of threads is a {@link #CONDITION}. Terms have the {@linkplain #erased erased} sort.
 */
public final class Sort implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Map<Key, Sort> INTERNED = new ConcurrentHashMap<>();

  public static final Sort BOOL = named(Kind.BOOL, "bool");
  public static final Sort INT = named(Kind.INT, "int");
  public static final Sort TID = named(Kind.TID, "tid");
  public static final Sort ELEM = named(Kind.ELEM, "elem");
  public static final Sort ADDR = named(Kind.ADDR, "addr");
  public static final Sort MARK = named(Kind.MARK, "mark");
  public static final Sort PATH = named(Kind.PATH, "path");
  public static final Sort MEM = named(Kind.MEM, "mem");
  public static final Sort PAIR = tuple(List.of(INT, TID));

  /** One level of one cell. */
  public static final Sort SLOT = tuple(List.of(ADDR, INT));

  public static final Sort ADDR_SET = ADDR.set();
  public static final Sort TID_SET = TID.set();
  public static final Sort INT_SET = INT.set();
  public static final Sort ELEM_SET = ELEM.set();
  public static final Sort PAIR_SET = PAIR.set();

  /** A masked region. */
  public static final Sort SLOT_SET = SLOT.set();

  public static final Sort ADDR_ARRAY = map(INT, ADDR);
  public static final Sort TID_ARRAY = map(INT, TID);
  public static final Sort CELL = named(Kind.TUPLE, "cell", ELEM, ADDR_ARRAY, TID_ARRAY, MARK, INT);
  public static final Sort BUCKET = named(Kind.TUPLE, "bucket", ADDR, ADDR, ADDR_SET, TID);
  public static final Sort LOCK = named(Kind.TUPLE, "tlock", TID);
  public static final Sort BUCKET_ARRAY = map(INT, BUCKET);
  public static final Sort LOCK_ARRAY = map(INT, LOCK);

  /** A condition variable, which is the set of the threads that wait on it. */
  public static final Sort CONDITION = named(Kind.SET, "condition", TID);

  /** The sorts of LEAP, for which its operators have names. */
  public static final List<Sort> OF_LEAP =
      List.of(
          BOOL,
          INT,
          TID,
          ELEM,
          ADDR,
          MARK,
          PATH,
          MEM,
          CELL,
          PAIR,
          SLOT,
          BUCKET,
          LOCK,
          ADDR_SET,
          TID_SET,
          INT_SET,
          ELEM_SET,
          PAIR_SET,
          SLOT_SET,
          ADDR_ARRAY,
          TID_ARRAY,
          BUCKET_ARRAY,
          LOCK_ARRAY);

  /** What the values of a sort are. */
  public enum Kind {
    BOOL,
    MARK,
    INT,
    TID,
    ELEM,
    /** The addresses of LEAP's cells, and null. */
    ADDR,
    /** The references to the records of one {@link RecordType}, and null. */
    REFERENCE,
    /** Any number of values that can only be compared for equality. */
    ABSTRACT,
    PATH,
    MEM,
    TUPLE,
    /** Finite sets. */
    SET,
    /** Total maps. */
    MAP,
    /** Finite sequences. */
    SEQUENCE
  }

  /** The identity of a sort. One without a name is identified by its parts. */
  private record Key(Kind kind, String name, List<Sort> parts, Subrange rangeOrNull)
      implements Serializable {
    private Object readResolve() {
      return intern(this);
    }

    // Every start of the program interns sorts, and a record's own two methods are slow to link.
    @Override
    public boolean equals(Object other) {
      return other instanceof Key that
          && kind == that.kind
          && name.equals(that.name)
          && parts.equals(that.parts)
          && Objects.equals(rangeOrNull, that.rangeOrNull);
    }

    @Override
    public int hashCode() {
      return 31 * (31 * kind.ordinal() + name.hashCode()) + parts.hashCode();
    }
  }

  private final Key key;
  private final transient int hash;
  private final transient Sort erased;
  private final transient List<Field> fields;

  private Sort(Key key, Sort erased) {
    this.key = key;
    this.hash = key.hashCode();
    this.erased = erased == null ? this : erased;
    List<Field> parts = new ArrayList<>();
    for (int i = 0; key.kind() == Kind.TUPLE && i < key.parts().size(); i++) {
      parts.add(new Field(this, i));
    }
    this.fields = List.copyOf(parts);
  }

  private static Sort intern(Key key) {
    Sort known = INTERNED.get(key);
    if (known != null) {
      return known;
    }
    List<Sort> parts = new ArrayList<>();
    for (Sort part : key.parts()) {
      parts.add(part.erased);
    }
    String name = key.kind() == Kind.SET ? "" : key.name();
    Key plain = new Key(key.kind(), name, List.copyOf(parts), null);
    INTERNED.putIfAbsent(key, new Sort(key, plain.equals(key) ? null : intern(plain)));
    return INTERNED.get(key);
  }

  private static Sort named(Kind kind, String name, Sort... parts) {
    return intern(new Key(kind, name, List.of(parts), null));
  }

  public static Sort reference(String recordType) {
    return named(Kind.REFERENCE, recordType);
  }

  public static Sort abstractSort(String name) {
    return named(Kind.ABSTRACT, name);
  }

  /** An enumeration or a bounded integer. */
  public static Sort of(Subrange range) {
    return intern(new Key(Kind.INT, INT.keyword(), List.of(), range));
  }

  public static Sort tuple(List<Sort> parts) {
    return intern(new Key(Kind.TUPLE, "", List.copyOf(parts), null));
  }

  public static Sort map(Sort keys, Sort entries) {
    return named(Kind.MAP, "", keys, entries);
  }

  /** The sort of the sets of this sort. */
  public Sort set() {
    return named(Kind.SET, "", this);
  }

  /** The sort of the sequences of this sort. */
  public Sort sequence() {
    return named(Kind.SEQUENCE, "", this);
  }

  public Kind kind() {
    return key.kind();
  }

  /** This sort without subranges and other refinements, as terms have it. */
  public Sort erased() {
    return erased;
  }

  /** The values of an enumeration or a bounded integer. */
  public Optional<Subrange> range() {
    return Optional.ofNullable(key.rangeOrNull());
  }

  /** The sorts that this one is built from. */
  public List<Sort> parts() {
    return key.parts();
  }

  /** The sort of a set's members, a map's entries or a sequence's items. */
  public Sort element() {
    if (kind() == Kind.TUPLE || parts().isEmpty()) {
      throw new IllegalStateException(keyword() + " is no set, map or sequence");
    }
    return parts().get(parts().size() - 1);
  }

  /** The sort of a map's keys. */
  public Sort keys() {
    if (kind() != Kind.MAP) {
      throw new IllegalStateException(keyword() + " is no map");
    }
    return parts().get(0);
  }

  /** The fields of a tuple, in order. Other sorts have none. */
  public List<Field> fields() {
    return fields;
  }

  /** Whether a value of this sort can be or hold one of another. */
  public boolean canHold(Sort other) {
    return canHold(sort -> sort == other);
  }

  /** Whether a value of this sort can be or hold one of a sort that passes a test. */
  public boolean canHold(Predicate<Sort> test) {
    boolean holds =
        test.test(this) || this == MEM && CELL.canHold(test) || this == PATH && test.test(ADDR);
    for (Sort part : parts()) {
      holds |= part.canHold(test);
    }
    return holds;
  }

  public boolean isReference() {
    return kind() == Kind.REFERENCE;
  }

  /** Whether its values are addresses: of cells, or of records. */
  public boolean isPointer() {
    return this == ADDR || isReference();
  }

  /** Whether its values have no parts. */
  public boolean isScalar() {
    return parts().isEmpty() && this != PATH && this != MEM;
  }

  /** Whether it is a scalar or a tuple of such. Only those are members of sets or keys of maps. */
  public boolean isFlat() {
    return !canHold(sort -> !sort.isScalar() && sort.kind() != Kind.TUPLE);
  }

  /** Whether a {@link Universe} has only finitely many values of it. */
  public boolean isFinite() {
    return isFlat() && !canHold(sort -> sort.kind() == Kind.INT || sort.isPointer());
  }

  /** This sort as source text. */
  public String keyword() {
    if (!key.name().isEmpty()) {
      return key.rangeOrNull() == null ? key.name() : key.rangeOrNull().name();
    }
    StringJoiner parts = new StringJoiner(", ");
    parts().forEach(part -> parts.add(part.keyword()));
    return switch (kind()) {
      case SET -> "set[" + parts + "]";
      case SEQUENCE -> "seq[" + parts + "]";
      case MAP -> keys() == INT ? "array[" + element().keyword() + "]" : "map[" + parts + "]";
      default -> "(" + parts + ")";
    };
  }

  private Object writeReplace() {
    return key;
  }

  @Override
  public boolean equals(Object other) {
    return other == this;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** A text that no other erased sort has, whichever program declares it. */
  @Override
  public String toString() {
    return kind() + " " + key.name() + parts();
  }

  /** Whether it is or holds a range of integers that is no enumeration. */
  public boolean hasBounds() {
    return canHold(sort -> sort.range().filter(it -> !it.isEnumeration()).isPresent());
  }
}
