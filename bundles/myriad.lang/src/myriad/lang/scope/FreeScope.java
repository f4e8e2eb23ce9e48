package myriad.lang.scope;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.lang.model.Declaration;
import myriad.lang.model.Location;
import myriad.lang.model.Reference;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The scope of a formula that belongs to no program: its own variables, and a heap of its own. */
public final class FreeScope implements Scope {
  /** A system lists a statement for every location up to the last that is named. */
  private static final int LAST_LOCATION = 100_000;

  private final Variable.Kind kind;
  private final boolean hasLocations;
  private final Reporter reporter;
  private final Namespace<VariableSymbol> variables;

  private FreeScope(
      Variable.Kind kind, boolean hasLocations, List<Declaration> declarations, Reporter reporter) {
    this.kind = kind;
    this.hasLocations = hasLocations;
    this.reporter = reporter;
    this.variables = new Namespace<>("variable", reporter);
    for (Declaration declaration : declarations) {
      boolean heap =
          declaration.getName().equals(Variable.HEAP.name())
              && Sort.MEM.keyword().equals(declaration.getSort().getName());
      if (!heap) {
        reporter.attempt(
            () -> declare(VariableSymbol.declared(declaration, kind, "", new Types(reporter))));
      }
    }
  }

  /** All variables of an axiom are universal. */
  public static FreeScope ofAxiom(List<Declaration> declarations, Reporter reporter) {
    return new FreeScope(Variable.Kind.LOGICAL, false, declarations, reporter);
  }

  /** The variables of a query are a state, in which threads may have numbered locations. */
  public static FreeScope ofQuery(List<Declaration> declarations, Reporter reporter) {
    return new FreeScope(Variable.Kind.GLOBAL, true, declarations, reporter);
  }

  private VariableSymbol declare(VariableSymbol symbol) {
    return variables.define(symbol.variable().name(), symbol.span(), symbol);
  }

  /** The variables but the heap, declared or not. */
  public List<VariableSymbol> variables() {
    return new ArrayList<>(variables.values());
  }

  @Override
  public Optional<Symbols> program() {
    return Optional.empty();
  }

  @Override
  public boolean declares(String name) {
    return variables.find(name).isPresent();
  }

  @Override
  public Term heap() {
    return new Term.Named(new Variable(kind, "", Variable.HEAP.name(), Sort.MEM));
  }

  @Override
  public List<Definition<?>> visible() {
    return List.copyOf(variables.definitions());
  }

  @Override
  public Reporter reporter() {
    return reporter;
  }

  @Override
  public Term variable(Reference reference) {
    if (reference.getProcedure() != null) {
      throw noLocals(reference);
    }
    return Terms.own(
        variables
            .find(reference.getName())
            .orElseGet(
                () -> Undeclared.declare(reference, kind, variables, List.of(), "", reporter))
            .variable());
  }

  @Override
  public boolean isIndexedLocal(Reference reference) {
    return reference.getProcedure() != null;
  }

  @Override
  public Variable local(Reference reference) {
    throw noLocals(reference);
  }

  private static InputError noLocals(Reference reference) {
    return new InputError(reference, "this formula belongs to no program, so it has no locals");
  }

  @Override
  public Term location(Location location, Optional<Term> thread) {
    if (!hasLocations) {
      throw new InputError(location, "an axiom belongs to no program, so it has no locations");
    }
    if (location.getStatement() == null || thread.isEmpty()) {
      throw new InputError(location, "without a program, a location is a number with a thread");
    }
    int number = Locations.value(location.getStatement());
    if (number < 1 || number > LAST_LOCATION) {
      throw new InputError(location, "locations run from 1 to " + LAST_LOCATION);
    }
    return new Term.At(thread.get(), number, number);
  }
}
