package myriad.lang.java;

import com.sun.source.tree.Tree;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;

/** What the procedures of one file share, and what has been assumed on the way. */
final class Translation {
  /** What a proof takes for granted, in the order in which it is said. */
  enum Assumption {
    NOT_NULL("elements are not null"),
    BETWEEN("keys lie strictly between MIN_VALUE and MAX_VALUE"),
    HASHES("elements with equal hash codes are equal"),
    IDENTICAL("equal elements are the same object"),
    CONSISTENT("compareTo agrees with equals"),
    NO_OVERFLOW("arithmetic does not overflow"),
    UNBOUNDED("numbers have no bounds"),
    NARROWING("each long that is cast to an int fits it"),
    CASTS("elements have the types that casts and arrays expect"),
    PAIRS("compareAndSet of a pair fails only if a value differs"),
    ONE_STEP("getAndAdd and getAndSet never retry"),
    LOCK_QUERIES("a look at a held lock is a volatile read"),
    ONE_OBJECT("no other object of the class uses its static members"),
    OWN_FIELDS("no other code changes its fields"),
    ASSERTIONS("assertions are enabled"),
    UNREAD("the initialisers of fields that it does not use throw nothing"),
    NO_INTERRUPTS("no thread is interrupted");

    private final String words;

    Assumption(String words) {
      this.words = words;
    }

    String words() {
      return words;
    }
  }

  final Unit unit;
  final VariableUsage usage;
  final ClassLayout layout;

  /** The names that no local may have. */
  final Set<String> reserved;

  /** For each field that holds a handle, that. */
  final Map<VariableElement, JavaValue> handles = new HashMap<>();

  /** For each field that holds a condition, the one that holds its lock. */
  final Map<VariableElement, VariableElement> locks = new HashMap<>();

  /** For each thread-local, the expression for its first value if it has one. */
  final Map<VariableElement, Optional<Tree>> suppliers = new HashMap<>();

  /** The lengths of arrays that are just a constant or another global. */
  final Map<JavaTerm, JavaTerm> aliases = new HashMap<>();

  final Set<Assumption> assumptions = EnumSet.noneOf(Assumption.class);

  /** Whether two objects that are not the same can count as one element. */
  boolean equalityMatters;

  boolean comparesIdentity;

  /** Whether a loop that the library hides could break a claim. */
  boolean starvationMatters;

  /** Whether a lock of the library may block. It parks the thread, and so may use up its permit. */
  boolean takesLocks;

  /** A call of {@code park}. */
  Optional<Span> parking = Optional.empty();

  /** Whether the main class is being constructed, so that there is only one thread. */
  boolean isInitialising;

  /** The class other than the main one whose static initialisers are running, if they are. */
  Optional<TypeElement> loading = Optional.empty();

  /**
   * The fields that have been read, each with its graph and owner, and that have no default value
   * here.
   */
  final Set<Lvalues.Use> used = new HashSet<>();

  /** The first access that is weaker than a volatile one. */
  Optional<Span> weakAccess = Optional.empty();

  Translation(Unit unit, VariableUsage usage, ClassLayout layout, Set<String> reserved) {
    this.unit = unit;
    this.usage = usage;
    this.layout = layout;
    this.reserved = reserved;
  }

  void weaken(Span access) {
    weakAccess = weakAccess.or(() -> Optional.of(access).filter(it -> !isInitialising));
  }

  List<String> assumed() {
    if (takesLocks && parking.isPresent()) {
      throw Unit.unsupported(
          parking.get(), "'park' in a class with a 'Lock', which may use up the permit");
    }
    if (comparesIdentity) {
      layout
          .keys()
          .refuseBoxing("a class that boxes its keys, and also compares elements by identity");
    }
    if (comparesIdentity && equalityMatters) {
      assumptions.add(Assumption.IDENTICAL);
    }
    if (layout.exposesFields()) {
      assumptions.add(Assumption.OWN_FIELDS);
    }
    if (layout.usesStatics()) {
      assumptions.add(Assumption.ONE_OBJECT);
    }
    return assumptions.stream().map(Assumption::words).toList();
  }
}
