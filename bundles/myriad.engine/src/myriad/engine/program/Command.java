package myriad.engine.program;

import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * A command, which runs atomically within one step.
 *
 * <p>A place (an lvalue) is the term that reads it: a variable, a local of any thread, a {@code
 * READ} of the heap, a {@link Term.Get} or {@code SELECT} of another place, or a tuple of places.
 * {@link Meet}, {@link Broadcast}, {@link Spawn} and {@link Exit} occur only in sequences.
 */
public sealed interface Command {

  /** Waits until the condition holds. */
  record Await(Term condition) implements Command {}

  /**
   * Goes on only if the condition holds, as one of the ways through a test. Since another way takes
   * the other case, a fault in the condition cannot go unseen.
   */
  record Test(Term condition) implements Command {}

  /** Claims that the condition holds. */
  record Assert(Term condition, Span span) implements Command {}

  /** Writes a value to a place. */
  record Assign(Term place, Term value) implements Command {}

  /** Evaluates a term whose value nobody keeps, which may still be a fault. */
  record Discard(Term value) implements Command {}

  /** Writes any element but the lowest and highest, or any integer that is not negative. */
  record Havoc(Term place) implements Command {}

  /** Writes any value of its sort to a place. */
  record Choose(Term place) implements Command {}

  /**
   * Makes a record, for the commands that run simultaneously after this one.
   *
   * @param reference the logical variable by which they know it
   * @param fields by store. Each of the others gets its plain value, or any if it has none.
   */
  record Create(Variable reference, Map<Variable, Term> fields) implements Command {}

  /** Frees a record. */
  record Free(Term reference) implements Command {}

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

  /**
   * A rendez-vous: picks any thread that satisfies a condition, or waits for one, and runs commands
   * in sequence.
   */
  record Meet(Variable partner, Term condition, List<Command> commands) implements Command {}

  /**
   * Runs commands for all threads in a range, all of which read the state before.
   *
   * @param commands assignments to locals of the receiver, branches and skips
   */
  record Broadcast(Variable receiver, Term range, List<Command> commands) implements Command {}

  /** Starts an absent thread in a procedure, or waits for one. */
  record Spawn(String procedure, List<Term> arguments) implements Command {}

  /** Makes the thread absent at the end of the step. */
  record Exit() implements Command {}

  /** Runs one of two lists of commands, in the manner of the block around it. */
  record Branch(Term condition, List<Command> then, List<Command> otherwise) implements Command {}

  /** Commands that all read the state before the block. With none, this is {@code skip}. */
  record Simultaneous(List<Command> commands) implements Command {}

  /** Simultaneous commands of ghost code, in which no read is a fault. */
  record Ghost(List<Command> commands) implements Command {}

  /** Commands that each read what the earlier ones wrote. */
  record Sequence(List<Command> commands) implements Command {}
}
