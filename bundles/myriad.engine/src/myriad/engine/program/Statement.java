package myriad.engine.program;

import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** A numbered statement. */
public sealed interface Statement {
  Head head();

  /**
   * What every statement has.
   *
   * @param span the statement without its ghost code; of a compound statement, its first line
   * @param ghost ghost code: skips, assignments to ghost variables, and branches
   */
  record Head(int number, Span span, List<Command> ghost, Optional<Scan> scan) {
    public Head(int number, Span span, List<Command> ghost) {
      this(number, span, ghost, Optional.empty());
    }
  }

  /**
   * That the condition of a test, a loop or a lone await is about a thread, and is checked for
   * those in a range one by one, in order, with a step for each.
   *
   * @param universal whether it must hold of all of them, or else of one
   */
  record Scan(Variable thread, Term range, boolean universal) {}

  /** A statement that is never left. Each of its steps runs one of the rules. */
  record Rules(Head head, List<Rule> rules) implements Statement {}

  /** One of the things that {@link Rules} can do. */
  record Rule(Span span, Command command, List<Command> ghost) {}

  /**
   * A statement that runs one command and goes on.
   *
   * @param assumes whether it is or holds an {@code assume}, at which a thread may wait for ever
   */
  record Simple(Head head, Command command, boolean assumes) implements Statement {
    public Simple(Head head, Command command) {
      this(head, command, false);
    }
  }

  /** A formula that a step tests, and what the same step does if it is true and if it is false. */
  record Test(Term condition, List<Command> ifTrue, List<Command> ifFalse) {
    public Test(Term condition) {
      this(condition, List.of(), List.of());
    }

    public Test negated() {
      return new Test(Terms.not(condition), ifFalse, ifTrue);
    }
  }

  /** A test, which is a step of its own, and two branches that may be empty. */
  record If(Head head, Test test, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  /** A loop, whose test is a step of its own. */
  record While(Head head, Test test, List<Statement> body) implements Statement {}

  /** A loop that is entered if a test says so. The last statement of its body is a {@link Next}. */
  record For(Head head, Test test, List<Statement> body) implements Statement {}

  /** The end of a {@link For}, which goes back to the start of the body if a test says so. */
  record Next(Head head, Test test) implements Statement {}

  /**
   * No step and no number of its own: control goes on at the statement with the number of its head.
   */
  record Goto(Head head) implements Statement {}

  /** A step out of the innermost loop, or else to its next round. */
  record Jump(Head head, boolean leaves) implements Statement {}

  /**
   * The second half of a wait on a condition variable.
   *
   * @param unprompted the command for a spurious wake-up
   */
  record Sleep(Head head, Command woken, Command unprompted) implements Statement {}

  /** A step to any one of the alternatives. */
  record Choice(Head head, List<List<Statement>> alternatives) implements Statement {}

  /**
   * A call.
   *
   * @param target the place that receives the result, as in {@link Command.Assign}
   */
  record Call(Head head, String procedure, List<Term> arguments, Optional<Term> target)
      implements Statement {}

  /**
   * The one statement of the most general client. A thread there stops, or makes one of the calls
   * with any arguments and comes back. Those have its number, and no arguments of their own.
   */
  record Client(Head head, List<Call> calls) implements Statement {}

  /** A return. */
  record Return(Head head, Optional<Term> value) implements Statement {}
}
