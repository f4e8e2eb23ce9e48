package myriad.lang.builtin;

import java.util.Optional;

/** The operators of {@code .myr} that are not reserved words, so a declaration can shadow them. */
public enum Primitive {
  SIZE("size", 1),
  FIRST("first", 1),
  LAST("last", 1),
  REST("rest", 1),
  FRONT("front", 1),
  FREED("freed", 1),
  PRIVATE_TO("privateTo", 1),
  CHAIN("chain", 2),
  ACYCLIC("acyclic", 2),
  CAS("cas", 3),
  SWAP("swap", 2),
  FETCH_ADD("fetchAdd", 2),
  LOCK("lock", 1),
  UNLOCK("unlock", 1),
  WAIT("wait", 2),
  NOTIFY("notify", 1),
  NOTIFY_ALL("notifyAll", 1),
  FREE("free", 1);

  private final String text;
  private final int operands;

  Primitive(String text, int operands) {
    this.text = text;
    this.operands = operands;
  }

  public static Optional<Primitive> named(String name) {
    for (Primitive word : values()) {
      if (word.text.equals(name)) {
        return Optional.of(word);
      }
    }
    return Optional.empty();
  }

  public String text() {
    return text;
  }

  /** How many operands it takes. */
  public int operands() {
    return operands;
  }

  /** Whether it only reads, and so can be part of any term. */
  public boolean isPure() {
    return compareTo(ACYCLIC) <= 0;
  }

  /** Whether it is an atomic read-modify-write that yields a value. */
  public boolean isUpdate() {
    return this == CAS || this == SWAP || this == FETCH_ADD;
  }
}
