package myriad.lang.java;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;

/**
 * What a Java expression comes to. Only an {@link JavaTerm} exists in the program; the others are
 * taken apart here.
 */
sealed interface JavaValue
    permits JavaTerm,
        JavaValue.Marker,
        JavaValue.Unborn,
        JavaValue.Tuple,
        JavaValue.Embedded,
        JavaValue.Fresh,
        JavaValue.Lookup,
        JavaValue.Handle,
        JavaValue.Order {
  /** A value without parts. */
  enum Marker implements JavaValue {
    /** The one instance of the file's main class, whose fields are globals. */
    SELF,

    VOID
  }

  /** An object whose constructor is running. No other thread can see it. */
  record Unborn(JavaTerm.Variable reference) implements JavaValue {}

  /**
   * An immutable object that is never stored or compared, and so needs no record.
   *
   * @param isUnborn whether its constructor is running, so that a copy would go out of date
   */
  record Tuple(TypeElement type, Map<VariableElement, JavaTerm> fields, boolean isUnborn)
      implements JavaValue {
    Tuple unborn() {
      return new Tuple(type, fields, true);
    }
  }

  /**
   * An array or an object of the library. Its state is some variables of its owner.
   *
   * @param field the one that holds it, if it is no local
   */
  record Embedded(Kind kind, List<JavaTerm> places, Optional<VariableElement> field)
      implements JavaValue {
    JavaTerm place(int index) {
      return places.get(index);
    }
  }

  /**
   * The same while it has no owner.
   *
   * @param arguments of its constructor; of an array its length and then any entries; of a
   *     condition its lock
   * @param source of an array its expression; of a thread-local that of its first value
   */
  record Fresh(Kind kind, List<JavaValue> arguments, Optional<Tree> source) implements JavaValue {
    Fresh(Kind kind, List<JavaValue> arguments) {
      this(kind, arguments, Optional.empty());
    }
  }

  /**
   * The result of {@code MethodHandles.lookup()}, which has the rights of the code that called it.
   */
  record Lookup(Span caller) implements JavaValue {}

  /** A {@code VarHandle} or a field updater. */
  record Handle(VariableElement field) implements JavaValue {}

  /** The result of {@code compareTo}, of which only the sign is known. */
  record Order(JavaTerm left, JavaTerm right) implements JavaValue {}

  /** The kinds of embedded object, and what their places are. */
  enum Kind {
    /** The value. */
    ATOMIC,
    /** The reference, and the mark or the stamp. */
    PAIR,
    /** The lock, and how often its owner has entered it again. */
    LOCK,
    /** The same, and a condition. */
    MONITOR,
    CONDITION,
    /** The values of the threads, and whether each has one. */
    THREAD_LOCAL,
    /** The entries, and the length. */
    ARRAY,
    ATOMIC_ARRAY
  }
}
