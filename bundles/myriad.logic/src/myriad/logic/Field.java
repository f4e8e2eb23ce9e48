package myriad.logic;

import java.util.List;

/** The fields of the record sorts. */
public enum Field {
  DATA(Sort.CELL, Sort.ELEM),
  /** A successor for every level. Plain lists use level 0. */
  SUCCESSORS(Sort.CELL, Sort.ADDR_ARRAY),
  /** A lock owner for every level. Plain lists use level 0. */
  LOCKS(Sort.CELL, Sort.TID_ARRAY),
  MARK(Sort.CELL, Sort.MARK),
  HEIGHT(Sort.CELL, Sort.INT),
  NUMBER(Sort.PAIR, Sort.INT),
  THREAD(Sort.PAIR, Sort.TID),
  ADDRESS(Sort.SLOT, Sort.ADDR),
  LEVEL(Sort.SLOT, Sort.INT),
  FIRST(Sort.BUCKET, Sort.ADDR),
  LAST(Sort.BUCKET, Sort.ADDR),
  REGION(Sort.BUCKET, Sort.ADDR_SET),
  BUCKET_OWNER(Sort.BUCKET, Sort.TID),
  OWNER(Sort.LOCK, Sort.TID);

  private static final List<Field> OF_CELL = List.of(DATA, SUCCESSORS, LOCKS, MARK, HEIGHT);
  private static final List<Field> OF_PAIR = List.of(NUMBER, THREAD);
  private static final List<Field> OF_SLOT = List.of(ADDRESS, LEVEL);
  private static final List<Field> OF_BUCKET = List.of(FIRST, LAST, REGION, BUCKET_OWNER);
  private static final List<Field> OF_LOCK = List.of(OWNER);

  private final Sort owner;
  private final Sort sort;

  Field(Sort owner, Sort sort) {
    this.owner = owner;
    this.sort = sort;
  }

  static List<Field> of(Sort owner) {
    return switch (owner) {
      case CELL -> OF_CELL;
      case PAIR -> OF_PAIR;
      case SLOT -> OF_SLOT;
      case BUCKET -> OF_BUCKET;
      case LOCK -> OF_LOCK;
      default -> List.of();
    };
  }

  /** The record sort that has this field. */
  public Sort owner() {
    return owner;
  }

  public Sort sort() {
    return sort;
  }

  /** The place of this field among those of its record. */
  public int index() {
    return of(owner).indexOf(this);
  }
}
