package myriad.lang.lowering;

import java.util.Optional;
import java.util.Set;
import myriad.engine.program.Command;
import myriad.lang.model.Access;
import myriad.lang.model.Expression;
import myriad.lang.model.Index;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Reference;
import myriad.lang.scope.Abbreviation;
import myriad.lang.scope.Scope;
import myriad.lang.source.InputError;
import myriad.lang.syntax.Grouping;
import myriad.logic.LeapFields;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Recognises the statements that take and release locks. */
final class Locks {
  private static final Set<String> TAKING = Set.of("lock", "lockat");
  private static final Set<String> RELEASING = Set.of("unlock", "unlockat");

  private final Code code;

  Locks(Code code) {
    this.code = code;
  }

  /** {@code p->lock} or {@code p->unlock}, perhaps with a level. */
  Optional<Command> statement(Expression statement) {
    Expression operation = statement instanceof Index index ? index.getBase() : statement;
    if (!(operation instanceof Access access)
        || !access.getName().equals("lock") && !access.getName().equals("unlock")) {
      return Optional.empty();
    }
    Term cell = code.expressions().record(access);
    if (cell.sort() != Sort.CELL) {
      throw Expressions.mismatch(access.getBase(), "a cell", cell.sort());
    }
    Term level =
        statement instanceof Index index
            ? code.expressions().term(index.getIndex(), Sort.INT)
            : Terms.ZERO;
    return Optional.of(
        command(access.getName(), Terms.lockOwner(cell, level), Terms.ME, statement));
  }

  /** {@code c := c.lock}, {@code k := lock(k, t)} and their like, whose value fits the place. */
  Optional<Command> assignment(Term place, Expression written, Term value) {
    Expression operation = Grouping.bare(written);
    if (operation instanceof Parentheses tuple
        && tuple.getMembers().stream()
            .anyMatch(it -> isOperation(it, code.expressions().scope()))) {
      throw new InputError(written, "a lock cannot be taken or released within a tuple");
    }
    if (operation instanceof Access access
        && isOperation(access.getName())
        && value instanceof Term.With) {
      requireSame(place, code.expressions().record(access), written);
      Term store = ((Term.With) value).value();
      Term owner = Terms.lockOwner(place, store.operands().get(1));
      return Optional.of(command(access.getName(), owner, store.operands().get(2), written));
    }
    if (operation instanceof Reference call && isOperation(call)) {
      requireSame(place, code.expressions().term(call.getArguments().get(0)), written);
      Term owner = new Term.Get(LeapFields.OWNER, place);
      return Optional.of(command(call.getName(), owner, value.operands().get(0), written));
    }
    if (RecordType.storeOf(value).isEmpty() && isOperation(operation, code.expressions().scope())) {
      // As a plain assignment it would neither block nor fault.
      throw new InputError(
          written, "an abbreviation cannot take or release a lock; write the operation here");
    }
    return Optional.empty();
  }

  /** Whether a lowered expression is a lock operation, or an abbreviation of one. */
  static boolean isOperation(Expression written, Scope scope) {
    Expression bare = Grouping.bare(written);
    if (!(bare instanceof Reference call)) {
      return bare instanceof Access access && isOperation(access.getName());
    }
    Optional<Abbreviation> used = scope.abbreviation(call);
    if (used.isEmpty()) {
      return isOperation(call);
    }
    int passedOn =
        used.get().parameters().stream().map(Terms::own).toList().indexOf(used.get().body());
    return passedOn < 0
        ? used.get().isLockOperation()
        : isOperation(call.getArguments().get(passedOn), scope);
  }

  private static boolean isOperation(Reference call) {
    return call.isApplied() && call.getProcedure() == null && isOperation(call.getName());
  }

  private static boolean isOperation(String name) {
    return TAKING.contains(name) || RELEASING.contains(name);
  }

  private static void requireSame(Term place, Term lock, Expression written) {
    if (!place.equals(lock)) {
      throw new InputError(written, "a lock must be stored back where it was read from");
    }
  }

  private Command command(String operation, Term place, Term owner, Expression written) {
    if (code.ghost()) {
      throw new InputError(written, "ghost code cannot take or release a lock");
    }
    code.place(place, written);
    return TAKING.contains(operation) ? new Command.Lock(place, owner) : new Command.Unlock(place);
  }
}
