package myriad.lang.scope;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.lang.model.Location;
import myriad.lang.model.Reference;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The names in a procedure, whose variables hide the globals, or outside all procedures. */
public final class ProgramScope implements Scope {
  private final Symbols symbols;
  private final Optional<Namespace<Symbol>> locals;
  private final Reporter reporter;

  public ProgramScope(Symbols symbols, Optional<ProcedureSymbol> procedure, Reporter reporter) {
    this.symbols = symbols;
    this.locals = procedure.map(ProcedureSymbol::variables);
    this.reporter = reporter;
  }

  @Override
  public Term variable(Reference reference) {
    if (reference.getProcedure() != null) {
      throw foreignLocal(reference);
    }
    String name = reference.getName();
    return Terms.own(
        locals
            .flatMap(variables -> variables.find(name))
            .or(() -> symbols.globals().find(name))
            .orElseGet(() -> undeclared(reference))
            .variable());
  }

  private Symbol undeclared(Reference reference) {
    List<Variable> elsewhere = symbols.localsNamed(reference.getName());
    String hint =
        elsewhere.isEmpty() ? "" : "; only '" + elsewhere.get(0).procedure() + "' has such a local";
    Set<String> visible = locals.map(Namespace::names).orElse(Set.of());
    return Undeclared.declare(
        reference, Variable.Kind.GLOBAL, symbols.globals(), visible, hint, reporter);
  }

  @Override
  public boolean isIndexedLocal(Reference reference) {
    return reference.getProcedure() != null;
  }

  @Override
  public Term local(Reference reference, Term thread) {
    throw foreignLocal(reference);
  }

  private static InputError foreignLocal(Reference reference) {
    return new InputError(reference, "a program can name only its own locals, without '::'");
  }

  @Override
  public Term location(Location location, Optional<Term> thread) {
    throw new InputError(location, "a program cannot test a location; an invariant can");
  }
}
