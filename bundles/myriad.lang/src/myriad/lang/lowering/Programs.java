package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.program.Program;
import myriad.engine.program.Starts;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.lang.builtin.Operators;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Population;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.ProgramScope;
import myriad.lang.scope.Symbol;
import myriad.lang.scope.Symbols;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Turns a parsed program into the engine's. The result is of use only if no error is reported. */
final class Programs {
  private final Document document;
  private final Symbols symbols;
  private final Reporter reporter;
  private final CallGraph calls = new CallGraph();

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
    for (Symbol global : symbols.globals().values()) {
      globals.putIfAbsent(
          global.variable().name(),
          new Program.Declaration(global.variable(), Optional.empty(), global.span()));
    }
    calls.check(reporter);
    InitialValues.check(globals.values(), procedures, symbols.population().starts(), reporter);
    Span start = Spans.firstToken(document);
    Starts starts = new Entries(outside, reporter).of(document);
    Population population = symbols.population();
    Program.Semantics semantics =
        Source.isLeap(document) ? Program.Semantics.LEAP : Program.Semantics.MYR;
    return new Program(
        start,
        semantics,
        List.copyOf(globals.values()),
        assumptions,
        procedures,
        new Program.Population(starts, population.topology(), population.isDynamic()));
  }

  /** An {@link Exploration} gets here although some declarations were refused. */
  private static List<Declaration> accepted(List<Declaration> all, Namespace<Symbol> home) {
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

  private Program.Declaration declaration(Declaration source, Namespace<Symbol> home, Code code) {
    Variable variable = home.find(source.getName()).orElseThrow().variable();
    Optional<Term> initialiser =
        source.getInitialiser() == null
            ? Optional.empty()
            : reporter.attempt(() -> initialiser(source, variable, code));
    return new Program.Declaration(variable, initialiser, Spans.of(source), source.isGhost());
  }

  private static Term initialiser(Declaration source, Variable variable, Code code) {
    Expression written = source.getInitialiser();
    Term plain =
        variable.sort() == Sort.INT
            ? code.expressions().valueFor(Terms.own(variable), written)
            : code.expressions().term(written);
    Term value = widened(plain, variable.sort());
    if (value.sort() != variable.sort()) {
      throw Expressions.mismatch(written, Wording.noun(variable.sort()), plain.sort());
    }
    if (variable.kind() == Variable.Kind.GLOBAL) {
      ofNoThread(new Clause(value, Spans.of(written)));
      InitialValues.checkNoLocals(value, Spans.of(written));
    }
    return source.isGhost() ? value : code.value(value, written);
  }

  /** An entry stands for the array that has it everywhere, and an owner for its lock. */
  private static Term widened(Term value, Sort sort) {
    if (sort.shape() == Sort.Shape.ARRAY) {
      Term entry = widened(value, sort.element());
      return entry.sort() == sort.element() ? Terms.apply(Op.FILLED, entry) : value;
    }
    return sort == Sort.LOCK && value.sort() == Sort.TID ? Terms.apply(Op.RECORD, value) : value;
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
    Term formula =
        Overloads.apply(
            global,
            relation,
            Operators.named(relation),
            List.of(global, global.getBound()),
            List.of(own, bound));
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
    return new Program.Procedure(
        procedure.name(),
        Spans.name(definition),
        procedure.parameters(),
        locals,
        new Statements(code, procedure, calls, reporter).of(definition.getBody()));
  }
}
