package myriad.engine.program;

import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.logic.Term;

/** A numbered statement. */
public sealed interface Statement {
  Head head();

  /**
   * What every statement has.
   *
   * @param span the statement without its ghost code; of a compound statement, its first line
   * @param ghost ghost code: skips, assignments to ghost variables, and branches
   */
  record Head(int number, Span span, List<Command> ghost) {}

  /** A statement that runs one command and goes on. */
  record Simple(Head head, Command command) implements Statement {}

  /** A test, which is a step of its own, and two branches that may be empty. */
  record If(Head head, Term condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  /** A loop, whose test is a step of its own. */
  record While(Head head, Term condition, List<Statement> body) implements Statement {}

  /** A step to any one of the alternatives. */
  record Choice(Head head, List<List<Statement>> alternatives) implements Statement {}

  /**
   * A call.
   *
   * @param target the place that receives the result, as in {@link Command.Assign}
   */
  record Call(Head head, String procedure, List<Term> arguments, Optional<Term> target)
      implements Statement {}

  /** A return. */
  record Return(Head head, Optional<Term> value) implements Statement {}
}
