package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.program.Command;
import myriad.engine.program.Statement;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Annotation;
import myriad.lang.model.Atomic;
import myriad.lang.model.Await;
import myriad.lang.model.Body;
import myriad.lang.model.Call;
import myriad.lang.model.Choice;
import myriad.lang.model.Exchange;
import myriad.lang.model.Expression;
import myriad.lang.model.For;
import myriad.lang.model.If;
import myriad.lang.model.Instruction;
import myriad.lang.model.Invocation;
import myriad.lang.model.Jump;
import myriad.lang.model.Label;
import myriad.lang.model.Quantified;
import myriad.lang.model.Reaction;
import myriad.lang.model.Return;
import myriad.lang.model.Rules;
import myriad.lang.model.Update;
import myriad.lang.model.While;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Population;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Grouping;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import org.eclipse.emf.ecore.EObject;

/**
 * Lowers the body of one procedure to numbered statements. Invalid ones are reported and left out.
 */
final class Statements {
  private final Code code;
  private final ProcedureSymbol procedure;
  private final CallGraph calls;
  private final Reporter reporter;
  private final List<Clause> invariants = new ArrayList<>();
  private int loops;

  Statements(Code code, ProcedureSymbol procedure, CallGraph calls, Reporter reporter) {
    this.code = code;
    this.procedure = procedure;
    this.calls = calls;
    this.reporter = reporter;
  }

  /** A statement without its ghost code, and without the body of a compound one. */
  static Span head(Instruction statement) {
    if (statement instanceof Choice || statement instanceof Rules) {
      return Spans.firstToken(statement);
    }
    return Spans.until(
        statement,
        statement instanceof Atomic || statement instanceof Exchange
            ? Set.of("$")
            : Set.of(";", "$", "then", "do"));
  }

  /** The formulas of the inline invariants so far, each about any thread {@code me}. */
  List<Clause> invariants() {
    return invariants;
  }

  List<Statement> of(Body body) {
    List<Statement> statements = new ArrayList<>();
    List<Annotation> unplaced = new ArrayList<>();
    for (Instruction instruction : body == null ? List.<Instruction>of() : body.getInstructions()) {
      if (instruction instanceof Annotation invariant) {
        unplaced.add(invariant);
        claim(invariant);
      } else if (Locations.targetOf(instruction).isPresent()) {
        Span span = Spans.of(instruction);
        statements.add(
            new Statement.Goto(
                new Statement.Head(
                    code.symbols()
                        .locations()
                        .resolve(Locations.targetOf(instruction).get(), () -> span)
                        .first(),
                    span,
                    List.of())));
      } else if (!(instruction instanceof Label)) {
        unplaced.clear();
        reporter.attempt(() -> statements(instruction)).ifPresent(statements::addAll);
      }
    }
    // The end of a for loop is a statement, so an invariant may stand before it.
    unplaced.removeIf(last -> body.eContainer() instanceof For);
    for (Annotation last : unplaced) {
      reporter.error(
          head(last),
          "an invariant holds before the next statement, but none follows in this block");
    }
    return statements;
  }

  private void claim(Annotation invariant) {
    int next = code.symbols().locations().number(invariant);
    for (Expression conjunct : Expressions.conjuncts(invariant.getFormula())) {
      reporter
          .attempt(
              () ->
                  Terms.implies(
                      new Term.At(Terms.ME, next, next), code.expressions().formula(conjunct)))
          .ifPresent(formula -> invariants.add(new Clause(formula, Spans.of(conjunct))));
    }
  }

  private List<Statement> statements(Instruction instruction) {
    List<Command> ghost =
        new Commands(code.asGhost(), reporter).simultaneous(instruction.getGhost());
    int number = code.symbols().locations().number(instruction);
    Statement.Head head = new Statement.Head(number, head(instruction), ghost);
    if (Locations.isPrimitive(instruction, Primitive.WAIT.text())) {
      return new Primitives(code).waiting(head, ((Update) instruction).getTarget());
    }
    return List.of(
        scanOf(instruction)
            .map(scan -> scanning(head, instruction, scan))
            .orElseGet(() -> statement(head, instruction)));
  }

  private Statement statement(Statement.Head head, Instruction instruction) {
    if (instruction instanceof Rules rules) {
      return new Statement.Rules(head, rules(rules));
    }
    if (instruction instanceof If test) {
      return new Statement.If(
          head, test(test.getCondition()), of(test.getThen()), of(test.getOtherwise()));
    }
    if (instruction instanceof While loop) {
      return new Statement.While(head, test(loop.getCondition()), inLoop(loop.getBody()));
    }
    if (instruction instanceof For loop) {
      return counting(head, loop);
    }
    if (instruction instanceof Jump jump) {
      if (loops == 0) {
        throw new InputError(head.span(), quoted(head.span().text()) + " can only stand in a loop");
      }
      return new Statement.Jump(head, jump.isLeaves());
    }
    if (instruction instanceof Choice choice) {
      return new Statement.Choice(head, choice.getAlternatives().stream().map(this::of).toList());
    }
    if (instruction instanceof Call call) {
      return call(head, call.getInvocation(), Optional.empty());
    }
    if (instruction instanceof Update update && update.getInvocation() != null) {
      return call(head, update.getInvocation(), Optional.of(update.getTarget()));
    }
    if (instruction instanceof Return leave) {
      return new Statement.Return(
          head, Optional.ofNullable(leave.getValue()).map(Grouping::bare).map(this::result));
    }
    return new Statement.Simple(
        head, new Commands(code, reporter).alone(instruction), assumes(instruction));
  }

  private List<Statement> inLoop(Body body) {
    loops++;
    List<Statement> statements = of(body);
    loops--;
    return statements;
  }

  /** The counter never goes past the limit, so it may have a bounded type. */
  private Statement counting(Statement.Head head, For loop) {
    List<Statement> body = inLoop(loop.getBody());
    Term counter = code.place(loop.getCounter());
    new Enumerations(code.expressions().scope())
        .require(loop.getCounter(), counter, Sort.INT, Optional.empty());
    Term start = code.value(code.expressions().term(loop.getStart(), Sort.INT), loop.getStart());
    Term limit = code.expressions().term(loop.getLimit(), Sort.INT);
    Term next = Terms.apply(loop.isDown() ? Op.SUBTRACT : Op.ADD, counter, Terms.number(1));
    Term enters =
        Terms.apply(Op.LESS_EQUAL, loop.isDown() ? List.of(limit, start) : List.of(start, limit));
    Term goesOn = loop.isDown() ? Terms.less(limit, counter) : Terms.less(counter, limit);
    Statement.Head end =
        new Statement.Head(code.symbols().locations().end(loop), Spans.lastToken(loop), List.of());
    body.add(
        new Statement.Next(
            end,
            new Statement.Test(goesOn, List.of(new Command.Assign(counter, next)), List.of())));
    return new Statement.For(
        head,
        new Statement.Test(enters, List.of(new Command.Assign(counter, start)), List.of()),
        body);
  }

  private static boolean assumes(EObject part) {
    return part instanceof Await
        ? Spans.firstToken(part).text().equals("assume")
        : !(part instanceof Expression) && part.eContents().stream().anyMatch(Statements::assumes);
  }

  private List<Statement.Rule> rules(Rules rules) {
    Namespace<Reaction> names = new Namespace<>("rule", reporter);
    List<Statement.Rule> lowered = new ArrayList<>();
    for (Reaction rule : rules.getRules()) {
      reporter.attempt(() -> names.define(rule.getName(), Spans.name(rule), rule));
      lowered.add(
          new Statement.Rule(
              Spans.name(rule),
              new Commands(code, reporter).sequence(rule.getBody()),
              new Commands(code.asGhost(), reporter).simultaneous(rule.getGhost())));
    }
    return lowered;
  }

  /** The condition of a statement, if it is a non-atomic scan of the threads. */
  private static Optional<Quantified> scanOf(Instruction statement) {
    Expression condition = null;
    if (statement instanceof Await await) {
      condition = await.getCondition();
    } else if (statement instanceof If test) {
      condition = test.getCondition();
    } else if (statement instanceof While loop) {
      condition = loop.getCondition();
    }
    return Grouping.bare(condition) instanceof Quantified formula && Population.isScan(formula)
        ? Optional.of(formula)
        : Optional.empty();
  }

  private Statement scanning(Statement.Head plain, Instruction statement, Quantified formula) {
    /** The order of a scan, and the condition that it tests for each thread. */
    record Question(Statement.Scan scan, Term condition) {}

    if (formula.getBinder() == null) {
      throw new InputError(
          formula,
          quoted(formula.getQuantifier()) + " goes through the threads, and takes no sorts");
    } else if (statement.getGhost() != null) {
      throw new InputError(statement.getGhost(), "ghost code needs a statement of one step");
    }
    code.symbols().population().order(formula);
    boolean universal = formula.getQuantifier().equals("foreach");
    Question question =
        code.expressions()
            .binders()
            .choosing(
                formula.getBinder(),
                bound ->
                    new Question(
                        new Statement.Scan(bound.thread(), bound.range(), universal),
                        condition(formula.getBody())));
    Statement.Head head =
        new Statement.Head(plain.number(), plain.span(), List.of(), Optional.of(question.scan()));
    if (statement instanceof If test) {
      return new Statement.If(
          head,
          new Statement.Test(question.condition()),
          of(test.getThen()),
          of(test.getOtherwise()));
    }
    return statement instanceof While loop
        ? new Statement.While(
            head, new Statement.Test(question.condition()), inLoop(loop.getBody()))
        : new Statement.Simple(head, new Command.Await(question.condition()));
  }

  /** A wrong condition does not keep the statements under it from being checked. */
  private Term condition(Expression condition) {
    return reporter.attempt(() -> code.expressions().formula(condition)).orElse(Terms.FALSE);
  }

  private Statement.Test test(Expression condition) {
    return reporter
        .attempt(() -> new Primitives(code).test(condition))
        .orElse(new Statement.Test(Terms.FALSE));
  }

  private Statement call(Statement.Head head, Invocation call, Optional<Expression> target) {
    String name = call.getName();
    ProcedureSymbol callee = code.symbols().procedures().resolve(name, () -> Spans.name(call));
    if (code.symbols().population().starts().contains(name)) {
      throw new InputError(
          Spans.name(call), quoted(name) + " is where threads start, and cannot be called");
    }
    calls.add(procedure.name(), call);
    List<Term> arguments = code.arguments(call, callee);
    Optional<Term> place = target.map(code::place);
    if (place.isPresent()) {
      String wanted = Enumerations.noun(place.get());
      String result =
          callee.result().map(each -> Enumerations.noun(Terms.own(each))).orElse("nothing");
      if (!wanted.equals(result)) {
        throw new InputError(
            call, "expected " + wanted + ", but " + quoted(name) + " returns " + result);
      }
    }
    return new Statement.Call(head, name, arguments, place);
  }

  private Term result(Expression value) {
    if (procedure.result().isEmpty()) {
      throw new InputError(
          value,
          quoted(procedure.name()) + " declares no result; put ': sort' after its parameters");
    }
    return code.value(
        code.expressions().valueFor(Terms.own(procedure.result().get()), value), value);
  }
}
