package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.program.Starts;
import myriad.engine.program.Statement;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Threads;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.Invocation;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.ObjectClaim;
import myriad.lang.scope.Population;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.ProgramScope;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Lowers a parsed program to the engine's. The result is valid only if no error is reported. */
final class Programs {
  private final Document document;
  private final Symbols symbols;
  private final Reporter reporter;
  private final CallGraph calls = new CallGraph();
  private final Map<String, List<Clause>> invariants = new LinkedHashMap<>();

  Programs(Document document, Symbols symbols, Reporter reporter) {
    this.document = document;
    this.symbols = symbols;
    this.reporter = reporter;
  }

  Program lower() {
    Code outside = code(Optional.empty());
    Map<String, Program.Declaration> globals = new LinkedHashMap<>();
    List<Clause> assumptions = new ArrayList<>();
    for (Declaration global : accepted(document.getGlobals(), symbols.globals())) {
      globals.put(global.getName(), declaration(global, symbols.globals(), outside));
      if (global.getRelation() != null) {
        reporter.attempt(() -> constraint(global, outside)).ifPresent(assumptions::add);
      }
    }
    for (Expression assumption : document.getAssumptions()) {
      for (Expression conjunct : Expressions.conjuncts(assumption)) {
        reporter
            .attempt(() -> ofNoThread(outside.expressions().clause(conjunct)))
            .ifPresent(assumptions::add);
      }
    }
    List<Program.Procedure> procedures = new ArrayList<>();
    for (ProcedureSymbol procedure : symbols.procedures().values()) {
      procedures.add(procedure(procedure));
    }
    Map<String, Boolean> operations = new LinkedHashMap<>();
    for (ObjectClaim.Offer offer : symbols.claim().map(ObjectClaim::offers).orElse(List.of())) {
      operations.put(offer.procedure().name(), offer.operation().result().isPresent());
    }
    calls.checkOperations(operations.keySet(), symbols, reporter);
    symbols
        .claim()
        .filter(claim -> symbols.hasClient())
        .map(this::client)
        .ifPresent(procedures::add);
    for (VariableSymbol global : symbols.globals().values()) {
      globals.putIfAbsent(
          global.variable().name(),
          new Program.Declaration(global.variable(), Optional.empty(), global.span()));
    }
    calls.check(reporter);

    Span start = Spans.firstToken(document);
    Entries entries = new Entries(outside, reporter);
    Starts starts = entries.of(document);
    InitialValues.check(
        globals.values(), procedures, symbols.population().starts(), entries.all(), reporter);
    Set<String> entered = new HashSet<>(operations.keySet());
    document
        .getProcedures()
        .forEach(
            it ->
                EcoreUtil2.getAllContentsOfType(it, Invocation.class)
                    .forEach(call -> entered.add(call.getName())));
    procedures.stream()
        .filter(it -> entered.contains(it.name()))
        .forEach(it -> InitialValues.checkEntered(it, reporter));
    Population population = symbols.population();
    Program.Semantics semantics =
        Source.isLeap(document) ? Program.Semantics.LEAP : Program.Semantics.MYR;
    return new Program(
        start,
        semantics,
        List.copyOf(globals.values()),
        assumptions,
        procedures,
        new Program.Population(starts, population.topology(), population.isDynamic()),
        symbols.types().records(),
        operations);
  }

  /** The most general client. Its span is that of the {@code linearizable} claim. */
  private Program.Procedure client(ObjectClaim claim) {
    Span span = Spans.firstToken(claim.written());
    Function<String, Statement.Head> head =
        text -> new Statement.Head(symbols.locations().count(), span.saying(text), List.of());
    List<Statement.Call> offered = new ArrayList<>();
    for (ObjectClaim.Offer offer : claim.offers()) {
      ProcedureSymbol callee = offer.procedure();
      String text =
          callee.parameters().stream()
              .map(Variable::name)
              .collect(Collectors.joining(", ", "call " + callee.name() + "(", ")"));
      offered.add(new Statement.Call(head.apply(text), callee.name(), List.of(), Optional.empty()));
    }
    return new Program.Procedure(
        Compiler.MAIN,
        span,
        List.of(),
        List.of(),
        List.of(new Statement.Client(head.apply("any call"), offered)));
  }

  /** The inline invariants, as one invariant for each procedure that has any. */
  List<Invariant> invariants(Threads threads) {
    List<Invariant> all = new ArrayList<>();
    invariants.forEach(
        (procedure, clauses) ->
            all.add(
                new Invariant(
                    "in-" + procedure,
                    clauses.get(0).span(),
                    clauses,
                    Invariant.Role.GOAL,
                    threads)));
    return all;
  }

  /** An {@link Exploration} gets here although some declarations were rejected. */
  private static List<Declaration> accepted(List<Declaration> all, Namespace<VariableSymbol> home) {
    List<Declaration> accepted = new ArrayList<>();
    for (Declaration declaration : all) {
      if (home.find(declaration.getName()).isPresent()) {
        accepted.add(declaration);
      }
    }
    return accepted;
  }

  private Code code(Optional<ProcedureSymbol> procedure) {
    return new Code(
        symbols, new Expressions(new ProgramScope(symbols, procedure, reporter)), false);
  }

  private Program.Declaration declaration(
      Declaration source, Namespace<VariableSymbol> home, Code code) {
    Variable variable = home.find(source.getName()).orElseThrow().variable();
    Optional<Program.Initialiser> initialiser =
        source.getInitialiser() == null
            ? implicit(source, variable.declared())
            : reporter.attempt(() -> initialiser(source, variable, code));
    return new Program.Declaration(variable, initialiser, Spans.of(source), source.isGhost());
  }

  /** References start as null, and nobody waits on a condition variable. */
  private static Optional<Program.Initialiser> implicit(Declaration source, Sort declared) {
    return source.getRelation() == null && startsPlain(declared)
        ? Typing.plainValue(declared).map(value -> new Program.Initialiser(value, List.of(), true))
        : Optional.empty();
  }

  private static boolean startsPlain(Sort sort) {
    return switch (sort.kind()) {
      case MAP -> startsPlain(sort.element());
      case TUPLE -> sort.parts().stream().allMatch(Programs::startsPlain);
      default -> sort.isReference() || sort == Sort.CONDITION;
    };
  }

  private static Program.Initialiser initialiser(Declaration source, Variable variable, Code code) {
    Expression written = source.getInitialiser();
    Records records = code.expressions().records();
    Program.Initialiser made =
        records.making(written, () -> records.firstValue(written, variable.declared()));
    if (source.isGhost() && !made.records().isEmpty()) {
      throw new InputError(written, "ghost code cannot make a record");
    }
    List<Term> values =
        new ArrayList<>(
            List.of(source.isGhost() ? made.value() : code.value(made.value(), written)));
    made.records().forEach(record -> values.addAll(record.fields().values()));
    for (Term value : variable.kind() == Variable.Kind.GLOBAL ? values : List.<Term>of()) {
      ofNoThread(new Clause(value, Spans.of(written)));
      InitialValues.checkNoLocals(value, Spans.of(written));
    }
    return made;
  }

  /** A declaration such as {@code int n > 0}. */
  private Clause constraint(Declaration global, Code code) {
    Variable variable = symbols.globals().find(global.getName()).orElseThrow().variable();
    String relation = global.getRelation();
    Term own = Terms.own(variable);
    Expressions expressions = code.expressions();
    Term bound =
        Enumerations.of(variable).isPresent()
            ? expressions.valueFor(own, global.getBound())
            : expressions.term(global.getBound());
    List<EObject> written = List.of(global, global.getBound());
    Term formula =
        Source.isLeap(global) || relation.length() > 2
            ? Overloads.apply(
                global, relation, OperatorTable.named(relation), written, List.of(own, bound))
            : expressions.relation(global, relation, written, own, bound);
    return ofNoThread(new Clause(expressions.noteOrder(formula, global), Spans.of(global)));
  }

  static Clause ofNoThread(Clause clause) {
    if (Terms.variables(clause.formula()).contains(Variable.ME)) {
      throw new InputError(clause.span(), "'me' has no meaning outside a procedure");
    }
    return clause;
  }

  private Program.Procedure procedure(ProcedureSymbol procedure) {
    ProcedureDefinition definition = procedure.definition();
    Code code = code(Optional.of(procedure));
    reporter.recorder().entered(definition, code.expressions());
    List<Program.Declaration> locals = new ArrayList<>();
    for (Declaration local : accepted(definition.getLocals(), procedure.variables())) {
      locals.add(declaration(local, procedure.variables(), code));
      if (local.getRelation() != null) {
        reporter.error(Spans.of(local), "only a global can be declared with a constraint");
      }
    }
    Statements statements = new Statements(code, procedure, calls, reporter);
    List<Statement> body = statements.of(definition.getBody());
    if (!statements.invariants().isEmpty()) {
      invariants.put(procedure.name(), statements.invariants());
    }
    return new Program.Procedure(
        procedure.name(), Spans.name(definition), procedure.parameters(), locals, body);
  }
}
