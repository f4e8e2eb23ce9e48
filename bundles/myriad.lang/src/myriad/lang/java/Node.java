package myriad.lang.java;

import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import myriad.engine.system.Span;

/** One step of a {@link FlowGraph}. The optimiser changes it in place. */
final class Node {
  /** What a step does with its term. */
  enum Kind {
    /** No step, but a place to jump to. */
    LABEL,
    ASSIGN,
    /** The term is a whole statement. */
    DO,
    TEST,
    /** Throws an exception unless the term holds. */
    CHECK,
    /** Java's {@code assert}. */
    ASSERT,
    RETURN
  }

  /** How a step touches shared memory. */
  enum Access {
    NONE,
    /** It reads or writes a plain field or entry, and so may race. */
    READ,
    WRITE,
    VOLATILE,
    /**
     * It makes a record or updates atomically, which {@code .myr} allows only at the top of a term.
     */
    EFFECT
  }

  Kind kind;
  Span span;
  Access access = Access.NONE;

  /** What an assignment writes. For a whole statement, the local that it writes, if any. */
  Optional<JavaTerm> target = Optional.empty();

  Optional<JavaTerm> term = Optional.empty();

  /** The place of a plain access. */
  Optional<JavaTerm> place = Optional.empty();

  /** Of a test, the successor if it holds. A return has none. */
  Node next;

  Node otherwise;

  Node(Kind kind, Span span) {
    this.kind = kind;
    this.span = span;
  }

  Stream<Node> successors() {
    return Stream.of(next, otherwise).filter(Objects::nonNull);
  }

  /** Every part of what it reads and writes. */
  Stream<JavaTerm> parts() {
    return Stream.concat(target.stream(), term.stream()).flatMap(JavaTerm::parts);
  }

  void accessing(Access how, Optional<JavaTerm> where) {
    access = how;
    place = where;
  }

  void map(UnaryOperator<JavaTerm> function) {
    target = target.map(function);
    term = term.map(function);
    place = place.map(function);
  }
}
