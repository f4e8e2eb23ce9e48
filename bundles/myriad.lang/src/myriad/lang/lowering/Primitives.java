package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.program.Command;
import myriad.engine.program.Statement;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Expression;
import myriad.lang.model.Reference;
import myriad.lang.model.Unary;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.lang.syntax.Grouping;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Lowers the atomic updates, and the statements on locks, condition variables and records. */
record Primitives(Code code) {
  /** The primitive that an expression applies, unless a declaration shadows it. */
  private Optional<Primitive> wordOf(Expression written) {
    if (!(Grouping.bare(written) instanceof Reference call)
        || !call.isApplied()
        || call.getProcedure() != null
        || Source.isLeap(call)) {
      return Optional.empty();
    }
    String name = call.getName();
    boolean hidden = code.expressions().scope().abbreviation(call).isPresent() || isProcedure(call);
    return Primitive.named(name)
        .filter(
            word ->
                !hidden
                    && !word.isPure()
                    && (call.getArguments().size() != 1
                        || !word.isUpdate()
                        || code.symbols().localsNamed(name).isEmpty()));
  }

  /**
   * A Java method may be called {@code lock} too, but the text made from its class means the word.
   */
  boolean isProcedure(Reference call) {
    return code.symbols().procedures().find(call.getName()).isPresent()
        && !(Source.of(call).isTranslated()
            && Primitive.named(call.getName())
                .filter(it -> it.operands() == call.getArguments().size())
                .isPresent());
  }

  private List<Expression> operands(Primitive word, Expression written) {
    List<Expression> operands = ((Reference) Grouping.bare(written)).getArguments();
    if (operands.size() != word.operands()) {
      throw Overloads.wrongCount(written, word.text(), List.of(word.operands()), operands.size());
    } else if (code.ghost()) {
      throw new InputError(written, "ghost code can hold only assignments, 'if' and 'skip'");
    }
    return operands;
  }

  /** A condition, which may be an atomic update or the negation of one. */
  Statement.Test test(Expression condition) {
    return update(condition)
        .orElseGet(() -> new Statement.Test(code.expressions().formula(condition)));
  }

  private Optional<Statement.Test> update(Expression condition) {
    if (Grouping.bare(condition) instanceof Unary unary && unary.getOperator().equals("~")) {
      return update(unary.getOperand()).map(Statement.Test::negated);
    }
    return wordOf(condition)
        .filter(Primitive::isUpdate)
        .map(
            word -> {
              List<Expression> operands = operands(word, condition);
              Term place = code.place(operands.get(0));
              if (word == Primitive.CAS) {
                return compareAndSet(place, operands);
              } else if (place.sort() != Sort.BOOL) {
                throw Expressions.mismatch(condition, "a formula", place.sort());
              }
              List<Command> write = write(word, place, operands);
              return new Statement.Test(place, write, write);
            });
  }

  /** Every operand is evaluated, even if nothing is written. */
  private Statement.Test compareAndSet(Term place, List<Expression> operands) {
    Term old = code.value(code.expressions().valueFor(place, operands.get(1)), operands.get(1));
    List<Command> write = code.store(place, operands.get(2));
    Expressions.requireComparable(operands.get(0), List.of(place, old));
    List<Term> read = new ArrayList<>(Terms.is(place, Op.RECORD) ? List.of(place, old) : List.of());
    Set<Variable> made = new HashSet<>();
    for (Command command : write) {
      if (command instanceof Command.Create create) {
        made.add(create.reference());
        read.addAll(create.fields().values());
      } else {
        read.add(((Command.Assign) command).value());
      }
    }
    List<Command> evaluate =
        read.stream()
            .flatMap(it -> partsWithout(made, it))
            .<Command>map(Command.Discard::new)
            .toList();
    return new Statement.Test(equal(place, old), write, evaluate);
  }

  /** The largest parts of a value that need none of the records which it would make. */
  private static Stream<Term> partsWithout(Set<Variable> made, Term value) {
    return Collections.disjoint(Terms.variables(value), made)
        ? Stream.of(value)
        : value.operands().stream().flatMap(it -> partsWithout(made, it));
  }

  private static Term equal(Term place, Term value) {
    return Terms.is(place, Op.RECORD)
        ? Terms.and(
            place.sort().fields().stream()
                .map(it -> equal(Terms.get(it, place), Terms.get(it, value)))
                .toArray(Term[]::new))
        : Terms.equal(place, value);
  }

  private List<Command> write(Primitive word, Term place, List<Expression> operands) {
    if (word == Primitive.SWAP) {
      return code.store(place, operands.get(1));
    }
    new Enumerations(code.expressions().scope())
        .require(operands.get(0), place, Sort.INT, Optional.empty());
    Term amount = code.value(code.expressions().term(operands.get(1), Sort.INT), operands.get(1));
    return List.of(new Command.Assign(place, Terms.apply(Op.ADD, place, amount)));
  }

  /** The assignment of what an atomic update yields, if the value is one. */
  Optional<Command> assignment(Term target, Expression value) {
    Optional<Primitive> word =
        wordOf(value).filter(it -> it == Primitive.SWAP || it == Primitive.FETCH_ADD);
    if (word.isEmpty()) {
      return update(value)
          .map(
              test -> {
                if (target.sort() != Sort.BOOL) {
                  throw Expressions.mismatch(value, Enumerations.noun(target), Sort.BOOL);
                }
                return branch(
                    test,
                    List.of(new Command.Assign(target, Terms.TRUE)),
                    List.of(new Command.Assign(target, Terms.FALSE)));
              });
    }
    List<Expression> operands = operands(word.get(), value);
    Term place = code.place(operands.get(0));
    if (!Enumerations.noun(target).equals(Enumerations.noun(place))) {
      throw new InputError(
          value,
          "expected " + Enumerations.noun(target) + ", but this is " + Enumerations.noun(place));
    }
    List<Command> commands = new ArrayList<>(write(word.get(), place, operands));
    commands.add(new Command.Assign(target, place));
    return Optional.of(new Command.Simultaneous(commands));
  }

  private static Command branch(Statement.Test test, List<Command> then, List<Command> otherwise) {
    return new Command.Simultaneous(
        List.of(
            new Command.Branch(
                test.condition(),
                Stream.concat(test.ifTrue().stream(), then.stream()).toList(),
                Stream.concat(test.ifFalse().stream(), otherwise.stream()).toList())));
  }

  /** The command of a statement that applies a primitive, if it is one. */
  Optional<Command> statement(Expression written) {
    return wordOf(written).map(word -> statement(word, written, operands(word, written)));
  }

  private Command statement(Primitive word, Expression written, List<Expression> operands) {
    Expression first = operands.get(0);
    return switch (word) {
      case CAS -> branch(update(written).orElseThrow(), List.of(), List.of());
      case SWAP, FETCH_ADD -> new Command.Simultaneous(write(word, code.place(first), operands));
      case LOCK -> new Command.Lock(owner(first), Terms.ME);
      case UNLOCK -> new Command.Unlock(owner(first));
      case NOTIFY -> wakeOne(condition(first), written);
      case NOTIFY_ALL -> new Command.Assign(condition(first), Terms.empty(Sort.TID_SET));
      case FREE -> free(first);
      default ->
          throw new InputError(written, "'wait' takes two steps, so it cannot stand in a block");
    };
  }

  /** The two statements of a {@code wait}: one goes to sleep, and one wakes up. */
  List<Statement> waiting(Statement.Head head, Expression written) {
    List<Expression> operands =
        operands(
            wordOf(written)
                .orElseThrow(
                    () -> new InputError(written, "write 'call' before the name of a procedure")),
            written);
    Term sleepers = condition(operands.get(0));
    Term owner = owner(operands.get(1));
    Command take = new Command.Lock(owner, Terms.ME);
    Term asleep = Terms.apply(Op.MEMBER, Terms.ME, sleepers);
    return List.of(
        new Statement.Simple(
            head,
            new Command.Simultaneous(
                List.of(new Command.Unlock(owner), changed(sleepers, Op.UNION, Terms.ME)))),
        new Statement.Sleep(
            new Statement.Head(head.number() + 1, head.span(), List.of()),
            new Command.Simultaneous(List.of(new Command.Await(Terms.not(asleep)), take)),
            new Command.Simultaneous(
                List.of(
                    new Command.Test(asleep), take, changed(sleepers, Op.DIFFERENCE, Terms.ME)))));
  }

  private static Command wakeOne(Term sleepers, Expression written) {
    Variable sleeper = Variable.logical("sleeper#" + Spans.of(written).offset(), Sort.TID);
    Term sleeps = Terms.apply(Op.MEMBER, Terms.own(sleeper), sleepers);
    Command wake =
        new Command.Meet(
            sleeper, sleeps, List.of(changed(sleepers, Op.DIFFERENCE, Terms.own(sleeper))));
    return new Command.Sequence(
        List.of(
            new Command.Branch(
                Terms.exists(sleeper, Terms.TRUE, sleeps), List.of(wake), List.of())));
  }

  private static Command changed(Term set, Op op, Term thread) {
    return new Command.Assign(set, Terms.apply(op, set, Terms.apply(Op.SINGLETON, thread)));
  }

  private Command free(Expression written) {
    Term reference = code.value(code.expressions().term(written), written);
    if (!reference.sort().isReference()) {
      throw Expressions.mismatch(written, "a reference to a record", reference.sort());
    }
    return new Command.Free(reference);
  }

  private Term owner(Expression lock) {
    return new Term.Get(LeapFields.OWNER, place(lock, Sort.LOCK));
  }

  private Term condition(Expression written) {
    return place(written, Sort.CONDITION);
  }

  private Term place(Expression written, Sort declared) {
    Term place = code.place(written);
    if (Typing.declared(place) != declared) {
      throw Expressions.mismatch(written, Wording.noun(declared), place.sort());
    }
    return place;
  }
}
