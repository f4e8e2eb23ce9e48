package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.program.Command;
import myriad.engine.program.Starts;
import myriad.engine.program.Statement;
import myriad.engine.system.CallMarks;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Assert;
import myriad.lang.model.Atomic;
import myriad.lang.model.Await;
import myriad.lang.model.Body;
import myriad.lang.model.Exchange;
import myriad.lang.model.Exit;
import myriad.lang.model.Expression;
import myriad.lang.model.If;
import myriad.lang.model.Instruction;
import myriad.lang.model.Reference;
import myriad.lang.model.Skip;
import myriad.lang.model.Spawn;
import myriad.lang.model.Update;
import myriad.lang.scope.Locations;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Grouping;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Lowers the statements that take at most one step to commands. */
final class Commands {
  private final Code code;
  private final Expressions expressions;
  private final Primitives primitives;
  private final Reporter reporter;

  Commands(Code code, Reporter reporter) {
    this.code = code;
    this.expressions = code.expressions();
    this.primitives = new Primitives(code);
    this.reporter = reporter;
  }

  /** The commands of a block in which all read the state before it. */
  List<Command> simultaneous(Body body) {
    return block(body, Optional.of(new HashSet<>()));
  }

  /** The commands of a block in which each reads what the earlier ones wrote. */
  Command sequence(Body body) {
    return new Command.Sequence(block(body, Optional.empty()));
  }

  /** A statement that is in no block. */
  Command alone(Instruction instruction) {
    return concernsOthers(instruction)
        ? new Command.Sequence(List.of(command(instruction)))
        : once(command(instruction), instruction, Optional.empty());
  }

  private static boolean concernsOthers(Instruction instruction) {
    return instruction instanceof Exchange
        || instruction instanceof Spawn
        || instruction instanceof Exit
        || Locations.isPrimitive(instruction, Primitive.NOTIFY.text());
  }

  /**
   * The commands of a block.
   *
   * @param written in a simultaneous block, the lvalues written on some path to here
   */
  private List<Command> block(Body body, Optional<Set<Term>> written) {
    List<Command> commands = new ArrayList<>();
    for (Instruction instruction : body == null ? List.<Instruction>of() : body.getInstructions()) {
      reporter
          .attempt(
              () ->
                  instruction instanceof If test
                      ? branch(test, written)
                      : once(command(instruction), instruction, written))
          .ifPresent(commands::add);
    }
    return commands;
  }

  private Command branch(If test, Optional<Set<Term>> written) {
    Statement.Test condition = primitives.test(test.getCondition());
    Optional<Set<Term>> otherWay = written.map(HashSet::new);
    List<Command> then = after(condition.ifTrue(), test, test.getThen(), written);
    List<Command> otherwise = after(condition.ifFalse(), test, test.getOtherwise(), otherWay);
    written.ifPresent(places -> places.addAll(otherWay.orElseThrow()));
    return new Command.Branch(condition.condition(), then, otherwise);
  }

  /** A branch of an {@code if}, after the side effects of its condition. */
  private List<Command> after(List<Command> done, If test, Body body, Optional<Set<Term>> written) {
    List<Command> commands = new ArrayList<>();
    if (!done.isEmpty()) {
      commands.add(once(new Command.Simultaneous(done), test, written));
    }
    commands.addAll(block(body, written));
    return commands;
  }

  private static Command once(Command command, Instruction source, Optional<Set<Term>> written) {
    if (written.isPresent() && concernsOthers(source)) {
      throw new InputError(
          Spans.firstToken(source),
          "this cannot be one of several things that happen at once; use 'atomic'");
    }
    Set<Term> places = written.orElseGet(HashSet::new);
    for (Term place : source instanceof Atomic ? List.<Term>of() : places(command)) {
      if (!places.add(place)) {
        throw new InputError(
            source instanceof Update update
                ? Spans.of(update.getTarget())
                : Statements.head(source),
            "this is written twice in a block whose assignments all happen at once");
      }
    }
    return command;
  }

  /** The lvalues that one statement writes. Those of a compare-and-set are in its first branch. */
  private static List<Term> places(Command command) {
    List<Command> parts =
        command instanceof Command.Simultaneous block
            ? block.commands()
            : command instanceof Command.Branch branch ? branch.then() : List.of();
    return Stream.concat(
            parts.stream().flatMap(part -> places(part).stream()),
            place(command).stream().flatMap(Commands::components))
        .toList();
  }

  private static Stream<Term> components(Term place) {
    return Terms.is(place, Op.RECORD)
        ? place.operands().stream().flatMap(Commands::components)
        : Stream.of(place);
  }

  private static Optional<Term> place(Command command) {
    if (command instanceof Command.Assign assign) {
      return Optional.of(assign.place());
    }
    if (command instanceof Command.Choose choose) {
      return Optional.of(choose.place());
    }
    if (command instanceof Command.Havoc havoc) {
      return Optional.of(havoc.place());
    }
    if (command instanceof Command.Allocate allocate) {
      return Optional.of(allocate.place());
    }
    if (command instanceof Command.Lock lock) {
      return Optional.of(lock.place());
    }
    return command instanceof Command.Unlock unlock
        ? Optional.of(unlock.place())
        : Optional.empty();
  }

  private Command command(Instruction instruction) {
    if (instruction instanceof Skip) {
      return new Command.Simultaneous(List.of());
    }
    if (isLinearize(instruction)) {
      return linearize((Reference) Grouping.bare(((Update) instruction).getTarget()));
    }
    if (instruction instanceof Update update && update.getInvocation() == null) {
      return update.getValue() == null ? lock(update.getTarget()) : assignment(update);
    }
    if (code.ghost()) {
      throw new InputError(
          Statements.head(instruction), "ghost code can hold only assignments, 'if' and 'skip'");
    }
    if (instruction instanceof Await await) {
      return await(await);
    }
    if (instruction instanceof Assert claim) {
      return new Command.Assert(expressions.formula(claim.getCondition()), Statements.head(claim));
    }
    if (instruction instanceof Atomic atomic) {
      return atomic.isSequential()
          ? sequence(atomic.getBody())
          : new Command.Simultaneous(simultaneous(atomic.getBody()));
    }
    if (instruction instanceof Exchange exchange) {
      return exchange.isBroadcast() ? broadcast(exchange) : rendezvous(exchange);
    }
    if (instruction instanceof Spawn spawn) {
      Starts.Entry entry = code.entry(spawn.getEntry());
      return new Command.Spawn(entry.procedure(), entry.arguments());
    }
    if (instruction instanceof Exit) {
      return new Command.Exit();
    }
    throw new InputError(Statements.head(instruction), "an atomic block cannot call or return");
  }

  private Command await(Await await) {
    Statement.Test test = primitives.test(await.getCondition());
    Command waiting = new Command.Await(test.condition());
    return test.equals(new Statement.Test(test.condition()))
        ? waiting
        : new Command.Simultaneous(
            Stream.concat(Stream.of(waiting), test.ifTrue().stream()).toList());
  }

  private boolean isLinearize(Instruction instruction) {
    return Locations.isPrimitive(instruction, "linearize") && code.symbols().claim().isPresent();
  }

  private Command linearize(Reference call) {
    if (!code.ghost() || call.getArguments().size() != 1) {
      throw new InputError(
          call, "this is ghost code that names one thread, as in '$ linearize(me); $'");
    }
    return new Command.Assign(
        CallMarks.effect(Spans.of(call).offset()), expressions.thread(call.getArguments().get(0)));
  }

  private Command rendezvous(Exchange exchange) {
    return expressions
        .binders()
        .choosing(
            exchange.getBinder(),
            bound ->
                new Command.Meet(
                    bound.thread(), bound.range(), block(exchange.getBody(), Optional.empty())));
  }

  private Command broadcast(Exchange exchange) {
    return expressions
        .binders()
        .forAll(
            exchange.getBinder(),
            bound -> {
              List<Command> commands = block(exchange.getBody(), Optional.empty());
              if (!writesOnly(commands, Terms.own(bound.thread()))) {
                throw new InputError(
                    exchange.getBinder(),
                    "a broadcast can hold only 'if', 'skip' and assignments such as "
                        + quoted("x(" + bound.thread().name() + ") := value"));
              }
              return new Command.Broadcast(bound.thread(), bound.range(), commands);
            });
  }

  /** Whether commands do nothing but assign whole locals of one thread. */
  private static boolean writesOnly(List<Command> commands, Term thread) {
    for (Command command : commands) {
      boolean fits =
          command instanceof Command.Branch branch
              ? writesOnly(branch.then(), thread) && writesOnly(branch.otherwise(), thread)
              : command instanceof Command.Simultaneous block
                      && writesOnly(block.commands(), thread)
                  || command instanceof Command.Assign assign
                      && assign.place() instanceof Term.Local local
                      && local.thread().equals(thread);
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  private Command lock(Expression statement) {
    Optional<Command> lock =
        primitives.statement(statement).or(() -> new Locks(code).statement(statement));
    if (lock.isPresent()) {
      return lock.get();
    }
    if (statement instanceof Reference call
        && code.symbols().procedures().find(call.getName()).isPresent()) {
      throw new InputError(statement, "write 'call' before the name of a procedure");
    }
    // A misspelt name says more than the message below.
    expressions.term(statement);
    throw new InputError(statement, "this is not a statement; expected ':=' after it");
  }

  private Command assignment(Update update) {
    Term place = code.place(update.getTarget());
    Expression written = update.getValue();
    if (Grouping.bare(written) instanceof Reference call && call.isApplied()) {
      Optional<Generator> generator = Generator.named(call.getName());
      if (generator.isPresent() && call.getProcedure() == null) {
        return generate(place, call, generator.get());
      }
      if (primitives.isProcedure(call) && !isOperator(call)) {
        throw new InputError(call, "write 'call' before the name of a procedure");
      }
    }
    return isAny(written)
        ? new Command.Choose(place)
        : primitives.assignment(place, written).orElseGet(() -> stored(place, written));
  }

  private Command stored(Term place, Expression written) {
    List<Command> commands = code.store(place, written);
    if (commands.size() > 1) {
      return new Command.Simultaneous(commands);
    }
    return new Locks(code)
        .assignment(place, written, ((Command.Assign) commands.get(0)).value())
        .orElse(commands.get(0));
  }

  private boolean isAny(Expression written) {
    return Grouping.bare(written) instanceof Reference name
        && name.getName().equals("any")
        && !name.isApplied()
        && name.getProcedure() == null
        && !Source.isLeap(name)
        && !expressions.binders().isTaken("any");
  }

  private boolean isOperator(Reference call) {
    return !OperatorTable.named(call.getName()).isEmpty()
        || expressions.scope().abbreviation(call).isPresent();
  }

  private Command generate(Term place, Reference call, Generator generator) {
    Optional<Subrange> enumeration = Enumerations.ofPlace(place);
    if (generator.result() != place.sort() || enumeration.isPresent()) {
      throw Expressions.mismatch(
          call, Enumerations.noun(enumeration, place.sort()), generator.result());
    }
    if (code.ghost() && generator.result() == Sort.ADDR) {
      throw new InputError(call, "ghost code can change only ghost variables, not the heap");
    }
    List<Expression> written = call.getArguments();
    List<Term> x =
        code.values(
            expressions.operands(call, generator.word(), written, generator.operands()), written);
    return switch (generator) {
      case MALLOC -> new Command.Allocate(place, x.get(0), x.get(1), x.get(2), Terms.ZERO);
      case MALLOC_WITH_HEIGHT ->
          new Command.Allocate(place, x.get(0), Terms.NULL, Terms.NO_THREAD, x.get(1));
      case MALLOC_IGNORING_HEIGHT ->
          new Command.Simultaneous(
              List.of(
                  new Command.Discard(x.get(1)),
                  new Command.Allocate(place, x.get(0), Terms.NULL, Terms.NO_THREAD, Terms.ZERO)));
      case LIST_ELEMENT, SKIPLIST_ELEMENT, LEVEL -> new Command.Havoc(place);
    };
  }
}
