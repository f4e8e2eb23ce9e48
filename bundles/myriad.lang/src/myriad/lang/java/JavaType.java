package myriad.lang.java;

import java.util.Optional;
import javax.lang.model.element.TypeElement;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;

/** The sort that a Java value has in the program. */
sealed interface JavaType {
  /** Its name in {@code .myr}. */
  String sort();

  /** What Java's default value is in {@code .myr}. A key has none, and starts as any. */
  Optional<String> initial();

  /** Whether {@link #initial} is Java's {@code null}. */
  default boolean isNullable() {
    return this instanceof Named
        || this == Plain.ELEMENT
        || this == Plain.THREAD
        || this == Plain.NULL;
  }

  /** A sort that needs no declaration. */
  enum Plain implements JavaType {
    BOOL("bool", "false"),
    /** What a collection holds. */
    ELEMENT("elem", "lowestElem"),
    THREAD("tid", "#"),
    LOCK("tlock", "#"),
    CONDITION("condition", null),
    /** That of the literal, until it is used. */
    NULL("", "null");

    private final String sort;
    private final String initial;

    Plain(String sort, String initial) {
      this.sort = sort;
      this.initial = initial;
    }

    @Override
    public String sort() {
      return sort;
    }

    @Override
    public Optional<String> initial() {
      return Optional.ofNullable(initial);
    }
  }

  /** A class or an enum of the file. */
  record Named(TypeElement declaration, String sort, String none) implements JavaType {
    @Override
    public Optional<String> initial() {
      return Optional.of(none);
    }
  }

  /** An array, or a value for each thread. */
  record Table(String keys, JavaType entry) implements JavaType {
    @Override
    public String sort() {
      return "map[" + keys + ", " + entry.sort() + "]";
    }

    @Override
    public Optional<String> initial() {
      return entry.initial();
    }
  }

  /**
   * An {@code int} or a {@code long}. It is a key, of sort {@code elem}, if it ever meets one, and
   * otherwise a number. Those that meet are joined, as in union-find.
   */
  final class Integral implements JavaType {
    private Integral parent = this;
    private boolean isKey;
    private Span calculation;

    private Integral root() {
      Integral root = this;
      while (root.parent != root) {
        root = root.parent;
      }
      parent = root;
      return root;
    }

    boolean isKey() {
      return root().isKey;
    }

    /** Whether the two have one sort, whatever they meet later. */
    boolean staysLike(Integral other) {
      return root() == other.root()
          || isKey() && other.isKey()
          || root().calculation != null && other.root().calculation != null;
    }

    Integral asKey() {
      root().isKey = true;
      return checked();
    }

    /** Notes a place that needs a number. */
    Integral asNumber(Span place) {
      root().calculation = root().calculation == null ? place : root().calculation;
      return checked();
    }

    void join(Integral other) {
      Integral joined = other.root();
      root().isKey |= joined.isKey;
      root().calculation = root().calculation == null ? joined.calculation : root().calculation;
      joined.parent = root();
      checked();
    }

    private Integral checked() {
      if (root().isKey && root().calculation != null) {
        throw new InputError(
            root().calculation,
            "this is a number, but it meets the keys of the object, which can only be compared with each other and with MIN_VALUE and MAX_VALUE");
      }
      return this;
    }

    @Override
    public String sort() {
      return isKey() ? "elem" : "int";
    }

    @Override
    public Optional<String> initial() {
      return Optional.of("0").filter(it -> !isKey());
    }
  }
}
