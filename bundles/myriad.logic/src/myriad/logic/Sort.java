package myriad.logic;

import java.util.List;
import java.util.Optional;

/** The sorts of the language. A formula is a term of sort {@link #BOOL}. */
public enum Sort {
  BOOL("bool"),
  INT("int"),
  TID("tid"),
  ELEM("elem"),
  ADDR("addr"),
  MARK("mark"),
  PATH("path"),
  MEM("mem"),
  CELL("cell", Shape.RECORD, null),
  PAIR("pair", Shape.RECORD, null),
  /** One level of one cell. */
  SLOT("slot", Shape.RECORD, null),
  BUCKET("bucket", Shape.RECORD, null),
  LOCK("tlock", Shape.RECORD, null),
  ADDR_SET("addrSet", Shape.SET, ADDR),
  TID_SET("tidSet", Shape.SET, TID),
  INT_SET("intSet", Shape.SET, INT),
  ELEM_SET("elemSet", Shape.SET, ELEM),
  PAIR_SET("pairSet", Shape.SET, PAIR),
  /** A masked region. */
  SLOT_SET("mrgn", Shape.SET, SLOT),
  ADDR_ARRAY("addrarr", Shape.ARRAY, ADDR),
  TID_ARRAY("tidarr", Shape.ARRAY, TID),
  BUCKET_ARRAY("bucketarr", Shape.ARRAY, BUCKET),
  LOCK_ARRAY("lockarr", Shape.ARRAY, LOCK);

  /** How the values of a sort are built from other values. */
  public enum Shape {
    PLAIN,
    RECORD,
    SET,
    ARRAY
  }

  private final String keyword;
  private final Shape shape;
  private final Sort element;

  Sort(String keyword) {
    this(keyword, Shape.PLAIN, null);
  }

  Sort(String keyword, Shape shape, Sort element) {
    this.keyword = keyword;
    this.shape = shape;
    this.element = element;
  }

  /** The name of this sort in source text. */
  public String keyword() {
    return keyword;
  }

  public Shape shape() {
    return shape;
  }

  /** The sort of a set's members or of an array's entries. */
  public Sort element() {
    if (element == null) {
      throw new IllegalStateException(keyword + " is neither a set nor an array");
    }
    return element;
  }

  /** The fields of a record sort, in order. Other sorts have none. */
  public List<Field> fields() {
    return Field.of(this);
  }

  /** Whether a value of this sort can be or hold one of another. */
  public boolean canHold(Sort other) {
    return this == other
        || element != null && element.canHold(other)
        || this == MEM && CELL.canHold(other)
        || this == PATH && other == ADDR
        || fields().stream().anyMatch(field -> field.sort().canHold(other));
  }

  /** The sort of sets of this sort, if the language has one. */
  public Optional<Sort> set() {
    for (Sort sort : values()) {
      if (sort.shape == Shape.SET && sort.element == this) {
        return Optional.of(sort);
      }
    }
    return Optional.empty();
  }
}
