package myriad.soundness;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.program.Command;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.program.Program.Declaration;
import myriad.engine.program.Program.Procedure;
import myriad.engine.program.Statement;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;

/** One small program: {@code main}, and a procedure from an integer to an integer. */
final class RandomPrograms {
  /** The kinds of statement. Those before {@link #IF} are commands. */
  enum Kind {
    AWAIT,
    ASSERT,
    ASSIGN,
    WRITE_SUCCESSOR,
    WRITE_FIELD,
    HAVOC,
    ALLOCATE,
    LOCK,
    UNLOCK,
    BRANCH,
    SIMULTANEOUS,
    SEQUENCE,
    IF,
    WHILE,
    CHOICE,
    CALL
  }

  private static final List<Kind> ALL = List.of(Kind.values());
  private static final List<Kind> COMMANDS = ALL.subList(0, Kind.IF.ordinal());
  private static final List<Kind> BASIC = ALL.subList(0, Kind.BRANCH.ordinal());
  private static final String CALLEE = "callee";
  private static final Variable PARAMETER = Variable.local(CALLEE, "n", Sort.INT);

  private final Dice dice;
  private final List<Variable> variables;
  private final RandomTerms terms;
  private final List<Statement> main = new ArrayList<>();
  private int statements;
  private int spans;

  /** An empty program. Its variables start with the heap, and have at least the scalar sorts. */
  RandomPrograms(Dice dice, Levels levels, List<Variable> variables) {
    this.dice = dice;
    this.variables = variables.subList(1, variables.size());
    terms = RandomTerms.ofPrograms(dice, levels, variables);
  }

  RandomPrograms add(Kind kind) {
    main.add(statement(kind));
    return this;
  }

  RandomPrograms addAny() {
    return add(dice.pick(ALL));
  }

  /** Ends the program. Only its integers, truth values and threads have initialisers. */
  TransitionSystem compile() {
    Term result = Terms.apply(Op.DIVIDE, Terms.number(2), Terms.own(PARAMETER));
    List<Statement> body = List.of(new Statement.Return(head(), Optional.of(result)));
    List<Procedure> procedures =
        List.of(
            new Procedure(Compiler.MAIN, span(), List.of(), declared(Variable.Kind.LOCAL), main),
            new Procedure(CALLEE, span(), List.of(PARAMETER), List.of(), body));
    List<Declaration> globals = declared(Variable.Kind.GLOBAL);
    return Compiler.compile(
        new Program(span(), Program.Semantics.MYR, globals, List.of(), procedures));
  }

  /** A place of its own, so that no two assertions are the same property. */
  Span span() {
    return new Span("random.myr", ++spans, 1, 0, 0, "");
  }

  private List<Declaration> declared(Variable.Kind kind) {
    return variables.stream()
        .filter(variable -> variable.kind() == kind)
        .map(variable -> new Declaration(variable, initialiser(variable.sort()), span()))
        .toList();
  }

  private static Optional<Term> initialiser(Sort sort) {
    return switch (sort.kind()) {
      case INT -> Optional.of(Terms.ZERO);
      case BOOL -> Optional.of(Terms.FALSE);
      case TID -> Optional.of(Terms.NO_THREAD);
      default -> Optional.empty();
    };
  }

  private Statement statement(Kind kind) {
    Statement.Head head = head();
    return switch (kind) {
      case IF -> new Statement.If(head, new Statement.Test(condition()), block(0), block(0));
      case WHILE -> new Statement.While(head, new Statement.Test(condition()), block(1));
      case CHOICE -> new Statement.Choice(head, List.of(block(1), block(1)));
      case CALL ->
          new Statement.Call(
              head, CALLEE, List.of(value(Sort.INT)), Optional.of(variable(Sort.INT)));
      default -> new Statement.Simple(head, command(kind));
    };
  }

  private Statement.Head head() {
    List<Command> ghost = dice.oneIn(6) ? List.of(command(Kind.ASSIGN)) : List.of();
    return new Statement.Head(++statements, span(), ghost);
  }

  private List<Statement> block(int least) {
    return dice.several(least, 1, () -> statement(dice.pick(COMMANDS)));
  }

  private Command command(Kind kind) {
    return switch (kind) {
      case AWAIT -> new Command.Await(condition());
      case ASSERT -> new Command.Assert(condition(), span());
      case ASSIGN -> assign(partOf(Terms.own(dice.pick(variables))));
      case WRITE_SUCCESSOR -> assign(Terms.successor(cell(), terms.index(Sort.ADDR_ARRAY, 0)));
      case WRITE_FIELD -> assign(partOf(cell()));
      case HAVOC -> new Command.Havoc(variable(dice.oneIn(2) ? Sort.INT : Sort.ELEM));
      case ALLOCATE ->
          new Command.Allocate(
              variable(Sort.ADDR),
              value(Sort.ELEM),
              dice.oneIn(2) ? Terms.NULL : value(Sort.ADDR),
              dice.oneIn(2) ? Terms.NO_THREAD : value(Sort.TID),
              value(Sort.INT));
      case LOCK -> new Command.Lock(lock(), Terms.ME);
      case UNLOCK -> new Command.Unlock(lock());
      case BRANCH -> new Command.Branch(condition(), commands(1), commands(0));
      case SIMULTANEOUS -> new Command.Simultaneous(commands(2));
      case SEQUENCE -> new Command.Sequence(commands(2));
      default -> throw new IllegalArgumentException(kind + " is no command");
    };
  }

  private List<Command> commands(int least) {
    return dice.several(least, least + 1, () -> command(dice.pick(BASIC)));
  }

  private Command assign(Term place) {
    return new Command.Assign(place, value(place.sort()));
  }

  /** The place itself if terms of its sort can be made, or one of its fields or entries. */
  private Term partOf(Term place) {
    Sort sort = place.sort();
    if (variables.stream().anyMatch(variable -> variable.sort() == sort) && dice.oneIn(2)) {
      return place;
    }
    return switch (sort.kind()) {
      case MAP -> partOf(Terms.apply(Op.SELECT, place, terms.index(sort, 0)));
      case TUPLE -> partOf(new Term.Get(dice.pick(sort.fields()), place));
      default -> place;
    };
  }

  private Term lock() {
    return dice.oneIn(3)
        ? variable(Sort.TID)
        : Terms.lockOwner(cell(), terms.index(Sort.TID_ARRAY, 0));
  }

  private Term cell() {
    return Terms.cellAt(terms.term(Sort.ADDR, dice.between(0, 1)));
  }

  private Term variable(Sort sort) {
    return Terms.own(dice.pick(variables.stream().filter(v -> v.sort() == sort).toList()));
  }

  private Term condition() {
    return terms.term(Sort.BOOL, 1);
  }

  private Term value(Sort sort) {
    return terms.term(sort, 1);
  }
}
