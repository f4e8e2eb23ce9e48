package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Sorts;
import myriad.lang.model.Declaration;
import myriad.lang.model.Location;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Reference;
import myriad.lang.source.Definition;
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
import org.eclipse.emf.ecore.EObject;

/**
 * The scope of an invariant, a diagram or a property: the program's names, and its own variables.
 */
public final class ClaimScope implements Scope {
  private final Symbols symbols;
  private final Reporter reporter;
  private final Namespace<VariableSymbol> variables;
  private final boolean oneThread;
  private final Set<Variable> hidden = new HashSet<>();
  private Optional<EObject> unindexed = Optional.empty();

  /**
   * A scope with these universal variables. Those that are wrong are reported.
   *
   * @param oneThread whether the graph says that the claim is about one thread. Only then is the
   *     bare name of a local accepted, so that a forgotten index cannot weaken a claim.
   */
  public ClaimScope(
      Symbols symbols, List<Declaration> declarations, boolean oneThread, Reporter reporter) {
    this.oneThread = oneThread;
    this.symbols = symbols;
    this.reporter = reporter;
    this.variables = new Namespace<>("variable", reporter);
    for (Declaration declaration : declarations) {
      if (!(Source.isLeap(declaration) && isIdle(declaration))) {
        reporter.attempt(
            () ->
                declare(
                    VariableSymbol.declared(
                        declaration, Variable.Kind.LOGICAL, "", symbols.types())));
      }
    }
  }

  /** Whether LEAP accepts a declaration but ignores it. */
  private boolean isIdle(Declaration declaration) {
    String name = declaration.getName();
    String sort = String.valueOf(declaration.getSort().getName());
    Supplier<Span> place = () -> Spans.name(declaration);
    if (symbols.globals().find(name, place).isPresent()) {
      reporter.warning(
          place.get(),
          quoted(name) + " is the program's global, so this declaration has no effect");
      return true;
    }
    return sort.equals("array")
        || name.equals(Variable.ME.name())
        || name.equals(Variable.HEAP.name())
        || variables
            .find(name, place)
            .filter(v -> Sorts.named(sort).equals(Optional.of(v.variable().sort())))
            .isPresent();
  }

  /** Adds a universal variable. If its name is taken, that throws an {@link InputError}. */
  public VariableSymbol declare(VariableSymbol symbol) {
    String name = symbol.variable().name();
    if (symbols.globals().find(name).isPresent()) {
      throw new InputError(symbol.span(), quoted(name) + " is already a global of the program");
    }
    return variables.define(name, symbol.span(), symbol);
  }

  /** A thread that needs no declaration, such as the parameter of a box. */
  public Term thread(String name, Span span) {
    Variable variable =
        findOrDeclare(VariableSymbol.thread(name, span, symbols.types())).variable();
    if (variable.sort() != Sort.TID) {
      throw new InputError(span, quoted(name) + " is not a thread");
    }
    return Terms.own(variable);
  }

  /** Takes over a variable of another claim. If this one declares it too, the types must agree. */
  public VariableSymbol share(VariableSymbol theirs) {
    VariableSymbol own = findOrDeclare(theirs);
    Variable variable = own.variable();
    if (variable.declared() != theirs.variable().declared()) {
      throw new InputError(
          own.span(), quoted(variable.name()) + " has another type in the property");
    }
    return own;
  }

  private VariableSymbol findOrDeclare(VariableSymbol symbol) {
    return variables.find(symbol.variable().name(), symbol::span).orElseGet(() -> declare(symbol));
  }

  /** The claim's own variables, declared or not. */
  public List<VariableSymbol> variables() {
    return List.copyOf(variables.values());
  }

  /**
   * The first local or location without a thread index, which makes the claim one about a single
   * thread.
   */
  public Optional<EObject> unindexed() {
    return unindexed;
  }

  /** A formula of the claim, guarded by the ranges of its variables. */
  public Term restricted(Term formula) {
    return restricted(formula, Terms.variables(formula));
  }

  /** The same for some variables, which it need not mention. */
  public Term restricted(Term formula, Collection<Variable> ranging) {
    Term premise = Terms.TRUE;
    for (Variable variable : ranging) {
      if (variable.kind() == Variable.Kind.LOGICAL && variable.sort() == Sort.TID) {
        premise = Terms.and(premise, symbols.population().isPresent(Terms.own(variable)));
      } else if (variable.kind() == Variable.Kind.LOGICAL) {
        premise = Terms.and(premise, symbols.types().range(variable));
      }
    }
    return Terms.implies(premise, formula);
  }

  @Override
  public Optional<Symbols> program() {
    return Optional.of(symbols);
  }

  @Override
  public boolean declares(String name) {
    return symbols.globals().find(name).isPresent() || variables.find(name).isPresent();
  }

  @Override
  public List<Definition<?>> visible() {
    List<Definition<?>> visible = new ArrayList<>(variables.definitions());
    visible.addAll(symbols.globals().definitions());
    for (ProcedureSymbol procedure : symbols.procedures().values()) {
      visible.addAll(procedure.variables().definitions());
    }
    return visible;
  }

  @Override
  public Reporter reporter() {
    return reporter;
  }

  @Override
  public Term variable(Reference reference) {
    if (reference.getProcedure() != null) {
      return symbols
          .ghost(reference.getProcedure(), reference.getName())
          .filter(ghost -> ghost.kind() == Variable.Kind.GLOBAL)
          .map(Terms::own)
          .orElseGet(() -> new Term.Local(local(reference), onlyThread(reference)));
    }
    String name = reference.getName();
    Optional<VariableSymbol> declared = symbols.globals().find(name).or(() -> variables.find(name));
    if (declared.isEmpty()
        && oneThread
        && !Source.isLeap(reference)
        && !symbols.localsNamed(name).isEmpty()) {
      return new Term.Local(local(reference), onlyThread(reference));
    }
    declared.ifPresent(symbol -> warnIfHidden(symbol.variable(), reference));
    return Terms.own(declared.orElseGet(() -> undeclared(reference)).variable());
  }

  private void warnIfHidden(Variable variable, Reference use) {
    List<Variable> locals = new ArrayList<>(symbols.localsNamed(variable.name()));
    locals.removeIf(local -> local.procedure().isEmpty());
    if (variable.kind() == Variable.Kind.GLOBAL && !locals.isEmpty() && hidden.add(variable)) {
      reporter.warning(
          Spans.name(use),
          "this is the global %s, which a local hides in %s; rename one, or write %s for the local"
              .formatted(
                  quoted(variable.name()),
                  quoted(locals.get(0).procedure()),
                  quoted(locals.get(0).qualifiedName() + "(i)")));
    }
  }

  private VariableSymbol undeclared(Reference reference) {
    List<Variable> locals = symbols.localsNamed(reference.getName());
    String hint = "";
    if (!locals.isEmpty()) {
      String local = locals.size() == 1 ? reference.getName() : locals.get(0).qualifiedName();
      hint = "; for the local of thread i, write " + quoted(local + "(i)");
    }
    List<Set<String>> globals =
        List.of(
            symbols.globals().names(),
            symbols.types().constantNames(),
            symbols.abbreviations().names());
    return Undeclared.declare(reference, Variable.Kind.LOGICAL, variables, globals, hint, reporter);
  }

  @Override
  public boolean isIndexedLocal(Reference reference) {
    return reference.getProcedure() != null
        || reference.getArguments().size() == 1 && !isUnaryOperator(reference);
  }

  private boolean isUnaryOperator(Reference reference) {
    String name = reference.getName();
    if (OperatorTable.named(name).isEmpty()) {
      return false;
    }
    List<Variable> locals = symbols.localsNamed(name);
    if (!locals.isEmpty() && !Source.isLeap(reference)) {
      throw new InputError(
          Spans.name(reference),
          quoted(name) + " is an operator; for the local, write " + qualified(locals));
    }
    return true;
  }

  @Override
  public Variable local(Reference reference) {
    String name = reference.getName();
    Optional<Variable> ghost =
        symbols
            .ghost(reference.getProcedure(), name)
            .filter(it -> it.kind() == Variable.Kind.LOCAL);
    if (ghost.isPresent()) {
      return ghost.get();
    } else if (reference.getProcedure() != null) {
      return symbols
          .procedures()
          .resolve(
              reference.getProcedure(), () -> Spans.of(reference, Literals.REFERENCE__PROCEDURE))
          .variables()
          .resolve(name, () -> Spans.name(reference))
          .variable();
    }
    List<Variable> locals = symbols.localsNamed(name);
    if (locals.size() == 1) {
      return locals.get(0);
    }
    throw new InputError(
        Spans.name(reference),
        locals.isEmpty()
            ? noSuchLocal(name)
            : "several procedures declare " + quoted(name) + "; write " + qualified(locals));
  }

  private String noSuchLocal(String name) {
    if (declares(name)) {
      return quoted(name) + " is not a local, so it takes no thread";
    }
    Optional<String> missing = Population.needs(name);
    if (missing.isPresent()) {
      return quoted(name) + " needs " + missing.get();
    }
    List<String> known = new ArrayList<>(OperatorTable.names());
    known.addAll(symbols.abbreviations().names());
    if (reporter.wantsSuggestions()) {
      symbols.procedures().values().forEach(each -> known.addAll(each.variables().names()));
    }
    return Wording.unknown("local or operator", name, known);
  }

  private static String qualified(List<Variable> locals) {
    return Wording.either(locals.stream().map(local -> quoted(local.qualifiedName())).toList());
  }

  @Override
  public Term location(Location location, Optional<Term> index) {
    Term thread = index.orElseGet(() -> onlyThread(location));
    Locations locations = symbols.locations();
    if (location.getLabel() != null) {
      Locations.Range range =
          locations.resolve(
              location.getLabel(), () -> Spans.of(location, Literals.LOCATION__LABEL));
      return range.last() < range.first()
          ? nowhere(thread)
          : new Term.At(thread, range.first(), range.last());
    }
    int number = Locations.value(location.getStatement());
    int stopped = locations.count() + 1;
    if (number < 1 || number > stopped) {
      reporter.warning(
          Spans.of(location), "no thread is ever here: locations run from 1 to " + stopped);
      return nowhere(thread);
    }
    return new Term.At(thread, number, number);
  }

  /** It is false, but code that evaluates it may still fault on the thread. */
  private static Term nowhere(Term thread) {
    return Terms.apply(Op.AND, new Term.At(thread, 1, 1), Terms.FALSE);
  }

  /** The formula {@code calling(location)}, from the term of its location. */
  public Term calling(Term location, Location written) {
    return location instanceof Term.At at
        ? symbols.locations().calls().pending(at, written)
        : location;
  }

  /** Whether a name is the operator {@code remaining}, which a local of that name hides. */
  public boolean isRemaining(Reference reference) {
    return reference.getProcedure() == null
        && reference.getName().equals("remaining")
        && symbols.localsNamed(reference.getName()).isEmpty();
  }

  /** The number of statements in the text from a thread's next one to the last. */
  public Term remaining(Term thread) {
    Term stopped = Terms.number(symbols.locations().count() + 1);
    return Terms.apply(Op.SUBTRACT, stopped, new Term.Local(Variable.LOCATION, thread));
  }

  private Term onlyThread(EObject use) {
    unindexed = unindexed.or(() -> Optional.of(use));
    return Terms.ME;
  }
}
