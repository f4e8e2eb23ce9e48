package myriad.logic;

import java.io.Serializable;

/** A component of a tuple. Fields are interned, so {@code ==} compares them. */
public final class Field implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Sort owner;
  private final int index;

  Field(Sort owner, int index) {
    this.owner = owner;
    this.index = index;
  }

  /** The tuple sort that has this field. */
  public Sort owner() {
    return owner;
  }

  public Sort sort() {
    return owner.parts().get(index);
  }

  /** The place of this field among those of its tuple. */
  public int index() {
    return index;
  }

  private Object readResolve() {
    return owner.fields().get(index);
  }

  @Override
  public boolean equals(Object other) {
    return other == this;
  }

  @Override
  public int hashCode() {
    return 31 * owner.hashCode() + index;
  }

  @Override
  public String toString() {
    return owner.keyword() + "." + index;
  }
}
