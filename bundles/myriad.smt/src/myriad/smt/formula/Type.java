package myriad.smt.formula;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A sort that the solver sees. Sets, maps and tuples are functions over these. Types are interned,
 * so {@code ==} compares them.
 */
public final class Type {
  public static final Type BOOL = new Type("Bool");
  public static final Type INT = new Type("Int");

  /** Densely ordered. */
  public static final Type ELEM = new Type("Elem");

  public static final Type ADDR = new Type("Addr");
  public static final Type TID = new Type("Tid");

  private static final Map<String, Type> ABSTRACT = new ConcurrentHashMap<>();

  private final String name;

  private Type(String name) {
    this.name = name;
  }

  /** The type of the abstract sort with a name. */
  public static Type ofAbstract(String name) {
    return ABSTRACT.computeIfAbsent(name, Type::new);
  }

  public boolean isAbstract() {
    return ABSTRACT.get(name) == this;
  }

  @Override
  public String toString() {
    return name;
  }
}
