package myriad.logic;

/** The fields of LEAP's cells, pairs, slots, buckets and locks. */
public final class LeapFields {
  public static final Field DATA = Sort.CELL.fields().get(0);

  /** A successor for every level. Plain lists use level 0. */
  public static final Field SUCCESSORS = Sort.CELL.fields().get(1);

  /** A lock owner for every level. Plain lists use level 0. */
  public static final Field LOCKS = Sort.CELL.fields().get(2);

  public static final Field MARK = Sort.CELL.fields().get(3);
  public static final Field HEIGHT = Sort.CELL.fields().get(4);
  public static final Field NUMBER = Sort.PAIR.fields().get(0);
  public static final Field THREAD = Sort.PAIR.fields().get(1);
  public static final Field ADDRESS = Sort.SLOT.fields().get(0);
  public static final Field LEVEL = Sort.SLOT.fields().get(1);
  public static final Field FIRST = Sort.BUCKET.fields().get(0);
  public static final Field LAST = Sort.BUCKET.fields().get(1);
  public static final Field REGION = Sort.BUCKET.fields().get(2);
  public static final Field BUCKET_OWNER = Sort.BUCKET.fields().get(3);
  public static final Field OWNER = Sort.LOCK.fields().get(0);

  private LeapFields() {}
}
