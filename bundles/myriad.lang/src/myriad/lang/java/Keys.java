package myriad.lang.java;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;

/**
 * Elements, their hash codes, and keys of type {@code int} and {@code long} are all one sort in the
 * program, with one lowest and one highest value. This refuses the classes that could tell them
 * apart.
 */
final class Keys {
  private record Use(JavaType.Integral type, boolean isLong, boolean isSentinel, Span span) {}

  private final List<Use> uses = new ArrayList<>();
  private Optional<Span> boxing = Optional.empty();
  private Optional<Span> hashing = Optional.empty();
  private boolean readsValues;

  JavaType.Integral variable(boolean isLong, Span span) {
    return add(new Use(new JavaType.Integral(), isLong, false, span));
  }

  /** The type of a {@code MIN_VALUE} or a {@code MAX_VALUE}. */
  JavaType.Integral sentinel(long value, Span span) {
    return add(new Use(new JavaType.Integral(), value != (int) value, true, span));
  }

  private JavaType.Integral add(Use use) {
    uses.add(use);
    return use.type();
  }

  void noteBoxing(Span span) {
    boxing = boxing.or(() -> Optional.of(span));
  }

  /**
   * Notes that the value or the order of elements is read, which their hash codes need not follow.
   */
  void noteValueRead() {
    readsValues = true;
  }

  void noteHashing(Span span) {
    hashing = hashing.or(() -> Optional.of(span));
  }

  /** Two boxes of one number are equal, but need not be the same object or of the same class. */
  void refuseBoxing(String construct) {
    if (boxing.isPresent()) {
      throw Unit.unsupported(boxing.get(), construct);
    }
  }

  /** Whether a type holds keys. No key is known to be 0, so one that nothing assigns is any key. */
  static boolean areIn(JavaType type) {
    return type instanceof JavaType.Integral integral && integral.isKey()
        || type instanceof JavaType.Table table && areIn(table.entry());
  }

  static boolean isLeftUnsetBy(JavaTerm term) {
    return term instanceof JavaTerm.Creation creation
        && creation.declared().stream()
            .anyMatch(it -> areIn(it.type()) && !creation.given().containsKey(it));
  }

  /** To be called when all types are known. */
  void check() {
    if (hashing.isPresent() && (readsValues || boxing.isPresent())) {
      throw Unit.unsupported(
          hashing.get(), "'hashCode' in a class that also orders, boxes or unboxes its elements");
    }
    List<Use> keys = uses.stream().filter(it -> it.type().isKey()).toList();
    if (keys.stream().noneMatch(Use::isLong)) {
      return;
    }
    for (Use use : keys) {
      if (!use.isLong() && use.isSentinel()) {
        throw Unit.unsupported(use.span(), "a sentinel of type 'int' beside keys of type 'long'");
      }
    }
    if (keys.stream().anyMatch(it -> !it.isLong())) {
      refuseBoxing("a class that boxes its keys, and has them both as 'int' and as 'long'");
    }
  }
}
