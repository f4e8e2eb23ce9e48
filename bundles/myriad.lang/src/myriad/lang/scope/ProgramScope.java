package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import myriad.engine.task.Specification;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.model.Location;
import myriad.lang.model.Reference;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The scope of a procedure, whose variables shadow the globals, or of code outside all procedures.
 */
public final class ProgramScope implements Scope {
  private final Symbols symbols;
  private final Namespace<VariableSymbol> globals;
  private final Optional<Namespace<VariableSymbol>> locals;
  private final String owner;
  private final Reporter reporter;

  public ProgramScope(Symbols symbols, Optional<ProcedureSymbol> procedure, Reporter reporter) {
    this(
        symbols,
        symbols.globals(),
        procedure.map(ProcedureSymbol::variables),
        procedure.map(ProcedureSymbol::name).orElse(""),
        reporter);
  }

  /** The scope of an object, or of one of its operations. */
  public ProgramScope(
      Symbols symbols,
      ObjectSymbol object,
      Optional<ObjectSymbol.Operation> operation,
      Reporter reporter) {
    this(
        symbols,
        object.variables(),
        operation.map(ObjectSymbol.Operation::variables),
        "",
        reporter);
  }

  private ProgramScope(
      Symbols symbols,
      Namespace<VariableSymbol> globals,
      Optional<Namespace<VariableSymbol>> locals,
      String owner,
      Reporter reporter) {
    this.symbols = symbols;
    this.globals = globals;
    this.locals = locals;
    this.owner = owner;
    this.reporter = reporter;
  }

  @Override
  public Optional<Symbols> program() {
    return Optional.of(symbols);
  }

  @Override
  public boolean declares(String name) {
    return globals.find(name).isPresent()
        || locals.isPresent() && locals.get().find(name).isPresent();
  }

  @Override
  public List<Definition<?>> visible() {
    List<Definition<?>> visible = new ArrayList<>();
    locals.ifPresent(variables -> visible.addAll(variables.definitions()));
    visible.addAll(globals.definitions());
    return visible;
  }

  @Override
  public Reporter reporter() {
    return reporter;
  }

  @Override
  public Term variable(Reference reference) {
    String name = reference.getName();
    Optional<Variable> ghost =
        symbols.ghost(Objects.requireNonNullElse(reference.getProcedure(), owner), name);
    if (ghost.isPresent()) {
      return Terms.own(ghost.get());
    } else if (reference.getProcedure() != null) {
      throw foreignLocal(reference);
    }
    return Terms.own(
        locals
            .flatMap(variables -> variables.find(name))
            .or(() -> globals.find(name))
            .orElseGet(() -> undeclared(reference))
            .variable());
  }

  /**
   * The ghosts of the call, if a name is the word {@code mayReturn} in an operation's procedure.
   */
  public Optional<Specification.CallGhosts> asksForResult(Reference reference) {
    String name = reference.getName();
    boolean isWord =
        name.equals("mayReturn")
            && reference.getProcedure() == null
            && symbols.localsNamed(name).isEmpty();
    return symbols.claim().filter(claim -> isWord).flatMap(claim -> claim.ghostsOf(owner));
  }

  private VariableSymbol undeclared(Reference reference) {
    List<Variable> elsewhere = symbols.localsNamed(reference.getName());
    String hint =
        elsewhere.isEmpty()
            ? ""
            : elsewhere.get(0).procedure().isEmpty()
                ? "; write " + quoted(reference.getName() + "(me)")
                : "; only '" + elsewhere.get(0).procedure() + "' has such a local";
    List<Set<String>> visible =
        List.of(
            locals.map(Namespace::names).orElse(Set.of()),
            symbols.types().constantNames(),
            symbols.abbreviations().names());
    return Undeclared.declare(reference, Variable.Kind.GLOBAL, globals, visible, hint, reporter);
  }

  @Override
  public boolean isIndexedLocal(Reference reference) {
    String name = reference.getName();
    return reference.getProcedure() != null
        || !Source.isLeap(reference)
            && OperatorTable.named(name).isEmpty()
            && (!symbols.localsNamed(name).isEmpty() || Population.needs(name).isPresent());
  }

  @Override
  public Variable local(Reference reference) {
    if (Source.isLeap(reference)) {
      throw foreignLocal(reference);
    }
    if (reference.getProcedure() == null
        && locals.isPresent()
        && locals.get().find(reference.getName()).isPresent()) {
      return locals.get().resolve(reference.getName(), () -> Spans.name(reference)).variable();
    }
    return asInAClaim().local(reference);
  }

  private static InputError foreignLocal(Reference reference) {
    return new InputError(reference, "a program can name only its own locals, without '::'");
  }

  @Override
  public Term location(Location location, Optional<Term> thread) {
    if (Source.isLeap(location)) {
      throw new InputError(location, "a program cannot test a location; an invariant can");
    }
    if (thread.isEmpty()) {
      throw new InputError(location, "in a program, a location needs a thread in parentheses");
    }
    return asInAClaim().location(location, thread);
  }

  /** Other threads' locals and locations are named as they are in invariants. */
  private ClaimScope asInAClaim() {
    return new ClaimScope(symbols, List.of(), false, reporter);
  }
}
