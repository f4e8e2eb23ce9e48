package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.program.Compiler;
import myriad.engine.system.Span;
import myriad.lang.builtin.Predeclared;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Implementation;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.ObjectDefinition;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.SortName;
import myriad.lang.model.ThreadDefinition;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Variable;

/** The symbol table of a program. */
public final class Symbols {
  private final Namespace<VariableSymbol> globals;
  private final Namespace<ProcedureSymbol> procedures;
  private final Namespace<Abbreviation> abbreviations;
  private final Expansions expansions = new Expansions();
  private final Set<Variable> threadNames = new HashSet<>();
  private final Map<String, List<Variable>> localsByName = new HashMap<>();
  private final Types types;
  private final Population population;
  private final Locations locations;
  private final Namespace<ObjectSymbol> objects;
  private final Optional<ObjectClaim> claim;
  private final boolean hasClient;

  /**
   * Collects the declarations of a program, and reports those that are wrong.
   *
   * @param documents all those of the run, any of which may declare types
   */
  public Symbols(Document program, List<Document> documents, Reporter reporter) {
    globals = new Namespace<>("variable", reporter);
    procedures = new Namespace<>("procedure", reporter);
    abbreviations = new Namespace<>("abbreviation", reporter);
    types = new Types(reporter);
    population = new Population(program, reporter);
    types.declare(
        documents.stream().flatMap(document -> document.getTypes().stream()).toList(),
        population.frees());
    for (Declaration global : program.getGlobals()) {
      reporter.attempt(() -> declare(globals, global, Variable.Kind.GLOBAL, ""));
    }
    for (ProcedureDefinition procedure : program.getProcedures()) {
      reporter.attempt(() -> declare(procedure, reporter));
    }
    for (ProcedureSymbol procedure : procedures.values()) {
      for (Definition<VariableSymbol> local : procedure.variables().definitions()) {
        localsByName
            .computeIfAbsent(local.name(), name -> new ArrayList<>())
            .add(local.value().variable());
      }
    }
    for (ThreadDefinition thread : program.getThreads()) {
      reporter.attempt(() -> declare(thread)).ifPresent(threadNames::add);
    }

    objects = new Namespace<>("object", reporter);
    for (ObjectDefinition object :
        documents.stream().flatMap(it -> it.getObjects().stream()).toList()) {
      reporter.attempt(
          () ->
              objects.define(
                  object.getName(), Spans.name(object), ObjectSymbol.of(object, types, reporter)));
    }
    List<Implementation> claims =
        documents.stream().flatMap(it -> it.getImplementations().stream()).toList();
    claims.stream()
        .skip(1)
        .forEach(extra -> reporter.error(Spans.of(extra), "a program implements one object"));
    claim =
        claims.stream()
            .findFirst()
            .flatMap(first -> reporter.attempt(() -> claim(first, reporter)));
    hasClient =
        !claims.isEmpty()
            && procedures.find(Compiler.MAIN).isEmpty()
            && program.getThreads().isEmpty()
            && program.getRows().isEmpty();
    locations = new Locations(program, population.starts(), hasClient, reporter);
  }

  private ObjectClaim claim(Implementation written, Reporter reporter) {
    Span place = Spans.of(written, Literals.IMPLEMENTATION__OBJECT);
    String name = String.valueOf(written.getObject());
    List<String> known =
        Stream.concat(objects.names().stream(), Predeclared.NAMES.stream()).toList();
    ObjectSymbol object =
        objects
            .find(name, () -> place)
            .or(
                () ->
                    Predeclared.of(written)
                        .map(
                            it ->
                                ObjectSymbol.of(
                                    it,
                                    new Types(Reporter.OF_PREDECLARED),
                                    Reporter.OF_PREDECLARED)))
            .orElseThrow(() -> new InputError(place, Wording.unknown("object", name, known)));
    Predicate<String> isTaken =
        word -> globals.find(word).isPresent() || types.ofConstant(word).isPresent();
    return new ObjectClaim(written, object, procedures, isTaken, reporter);
  }

  /** The objects that the run declares. */
  public Collection<ObjectSymbol> objects() {
    return objects.values();
  }

  public Optional<ObjectClaim> claim() {
    return claim;
  }

  /** Whether the threads are those of the most general client. */
  public boolean hasClient() {
    return hasClient;
  }

  /** The ghost of a proof of linearizability that has a qualified name. */
  Optional<Variable> ghost(String owner, String name) {
    return claim.flatMap(it -> it.ghost(owner, name));
  }

  private ProcedureSymbol declare(ProcedureDefinition procedure, Reporter reporter) {
    String name = procedure.getName();
    Namespace<VariableSymbol> variables = new Namespace<>("variable", reporter);
    List<Variable> parameters = new ArrayList<>();
    for (Declaration parameter : procedure.getParameters()) {
      reporter
          .attempt(() -> declare(variables, parameter, Variable.Kind.LOCAL, name))
          .ifPresent(parameters::add);
    }
    for (Declaration local : procedure.getLocals()) {
      reporter.attempt(() -> declare(variables, local, Variable.Kind.LOCAL, name));
    }
    Optional<Variable> result =
        procedure.getResult() == null
            ? Optional.empty()
            : reporter.attempt(() -> result(procedure));
    return procedures.define(
        name, Spans.name(procedure), new ProcedureSymbol(procedure, parameters, variables, result));
  }

  private Variable result(ProcedureDefinition procedure) {
    SortName written = procedure.getResult();
    Variable result = Variable.logical(procedure.getName(), types.sort(written));
    if (result.declared().hasBounds()) {
      throw new InputError(
          written, "a result cannot have bounds; return an 'int' to a variable that has them");
    }
    return result;
  }

  private Variable declare(ThreadDefinition thread) {
    if (types.ofConstant(thread.getName()).isPresent()) {
      throw new InputError(Spans.name(thread), quoted(thread.getName()) + " is already a constant");
    }
    VariableSymbol symbol =
        new VariableSymbol(
            Variable.global(thread.getName(), Sort.TID),
            false,
            VariableSymbol.nameOf(thread, thread.getName()));
    return globals.define(thread.getName(), symbol.span(), symbol).variable();
  }

  private Variable declare(
      Namespace<VariableSymbol> namespace,
      Declaration declaration,
      Variable.Kind kind,
      String procedure) {
    VariableSymbol symbol = VariableSymbol.declared(declaration, kind, procedure, types);
    if (kind == Variable.Kind.LOCAL && builtIn(declaration.getName()).isPresent()) {
      throw new InputError(
          symbol.span(),
          "every thread of this program has " + quoted(declaration.getName()) + " built in");
    }
    return namespace.define(declaration.getName(), symbol.span(), symbol).variable();
  }

  /** The globals but the heap. A LEAP program adds to them by using a name it never declares. */
  public Namespace<VariableSymbol> globals() {
    return globals;
  }

  public Namespace<ProcedureSymbol> procedures() {
    return procedures;
  }

  public Namespace<Abbreviation> abbreviations() {
    return abbreviations;
  }

  public Expansions expansions() {
    return expansions;
  }

  public Types types() {
    return types;
  }

  public Population population() {
    return population;
  }

  private Optional<Variable> builtIn(String name) {
    for (Variable local : population.builtIns()) {
      if (local.name().equals(name)) {
        return Optional.of(local);
      }
    }
    return Optional.empty();
  }

  public boolean namesThread(Variable variable) {
    return threadNames.contains(variable);
  }

  public Locations locations() {
    return locations;
  }

  /**
   * The parameters and locals with this name, in all procedures or built in, or else the ghosts of
   * calls.
   */
  public List<Variable> localsNamed(String name) {
    List<Variable> locals = new ArrayList<>();
    builtIn(name).ifPresent(locals::add);
    locals.addAll(localsByName.getOrDefault(name, List.of()));
    return locals.isEmpty() ? claim.map(it -> it.ghostsNamed(name)).orElse(locals) : locals;
  }

  public boolean isGhost(Variable variable) {
    if (RecordType.isStore(variable)) {
      return types
          .fields(variable.sort().keys())
          .find(RecordType.fieldName(variable))
          .orElseThrow()
          .ghost();
    }
    Optional<Namespace<VariableSymbol>> home =
        variable.kind() == Variable.Kind.GLOBAL
            ? Optional.of(globals)
            : procedures.find(variable.procedure()).map(ProcedureSymbol::variables);
    return home.flatMap(names -> names.find(variable.name()))
        .map(VariableSymbol::ghost)
        .orElse(false);
  }
}
