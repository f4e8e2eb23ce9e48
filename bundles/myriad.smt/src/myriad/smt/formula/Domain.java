package myriad.smt.formula;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a bound variable ranges over. Domains are interned, so {@code ==} compares them. */
public final class Domain {
  private static final Map<Type, Domain> WHOLE = new ConcurrentHashMap<>();

  /** All integers: levels and array indices. */
  public static final Domain INDEX = of(Type.INT);

  /** All integers, in a formula that is decided by those in some finite set. */
  public static final Domain MEMBER = new Domain(Type.INT);

  public static final Domain ELEM = of(Type.ELEM);
  public static final Domain ADDR = of(Type.ADDR);

  /** The threads and {@code #}. */
  public static final Domain TID = of(Type.TID);

  private final Type type;

  private Domain(Type type) {
    this.type = type;
  }

  /** All values of a type. */
  public static Domain of(Type type) {
    return WHOLE.computeIfAbsent(type, Domain::new);
  }

  public Type type() {
    return type;
  }
}
