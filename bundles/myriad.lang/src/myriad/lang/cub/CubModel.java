package myriad.lang.cub;

import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;

/**
 * The syntax tree of a {@code .cub} file. A name is represented by its span.
 *
 * @param start its first token
 * @param processes the number after {@code number_procs}
 * @param invariants negated, like the unsafe states: each describes states that cannot occur
 */
record CubModel(
    Span start,
    Optional<Span> processes,
    List<Type> types,
    List<Declaration> declarations,
    List<Block> predicates,
    Block init,
    List<Block> unsafe,
    List<Block> invariants,
    List<Transition> transitions) {

  /** An enumeration, or without constructors an abstract type. */
  record Type(Span name, List<Span> constructors) {}

  /** A constant, a variable, or an array over so many processes. */
  record Declaration(Span name, boolean isConstant, int dimensions, Span type) {}

  /**
   * A formula with parameters.
   *
   * @param span the name of a predicate, and otherwise all of it
   */
  record Block(Span span, List<Span> parameters, CubExpression formula) {}

  /**
   * A guarded update.
   *
   * @param head its name and parameters
   */
  record Transition(
      Span head,
      List<Span> parameters,
      Optional<CubExpression> guard,
      List<Let> lets,
      List<Update> updates) {}

  record Let(Span name, CubExpression value) {}

  /**
   * A new value for a variable or for entries of an array.
   *
   * @param isByCase whether it has {@code case}, so that its indices range over all processes
   * @param cases of which the first that applies counts
   * @param otherwise none for a nondeterministic value
   */
  record Update(
      Span target,
      List<Span> indices,
      boolean isByCase,
      List<Case> cases,
      Optional<CubExpression> otherwise) {}

  record Case(CubExpression condition, CubExpression value) {}
}
