package myriad.engine.program;

import java.util.List;
import myriad.engine.system.Span;
import myriad.logic.Term;

/**
 * Work that takes no more than one step.
 *
 * <p>A place is the term that reads it: a variable, a {@code READ} of the heap, or a {@link
 * Term.Get} or {@code SELECT} of another place.
 */
public sealed interface Command {

  /** Waits until the condition holds. */
  record Await(Term condition) implements Command {}

  /** Claims that the condition holds. */
  record Assert(Term condition, Span span) implements Command {}

  /** Writes a value to a place. */
  record Assign(Term place, Term value) implements Command {}

  /** Writes any element but the lowest and highest, or any integer that is not negative. */
  record Havoc(Term place) implements Command {}

  /**
   * Writes the address of a new cell to a place.
   *
   * @param next its successor at level 0
   * @param owner the owner of its lock at level 0
   */
  record Allocate(Term place, Term data, Term next, Term owner, Term height) implements Command {}

  /** Waits until a place of sort tid holds {@code #}, and writes the owner there. */
  record Lock(Term place, Term owner) implements Command {}

  /** Writes {@code #} to a place of sort tid, which must hold the executing thread. */
  record Unlock(Term place) implements Command {}

  /** Runs one of two lists of commands, in the manner of the block around it. */
  record Branch(Term condition, List<Command> then, List<Command> otherwise) implements Command {}

  /** Commands that all read the state before the block. With none, this is {@code skip}. */
  record Simultaneous(List<Command> commands) implements Command {}

  /** Commands that each read what the earlier ones wrote. */
  record Sequence(List<Command> commands) implements Command {}
}
