package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Ltl;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.lang.model.Diagram;
import myriad.lang.model.Document;
import myriad.lang.model.Fairness;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Node;
import myriad.lang.model.PropertyDefinition;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Lowers the temporal properties of a run, each with the diagram that is to prove it. */
final class TemporalClaims {
  /** The name of a property that is given on its own. It is a keyword, so no other has it. */
  private static final String UNNAMED = "property";

  /** A property and its scope. */
  private record Claim(PropertyDefinition written, ClaimScope scope) {}

  private final Symbols symbols;
  private final Reporter reporter;
  private final Namespace<Claim> properties;
  private final Namespace<Diagram> diagrams;
  private final Map<Claim, myriad.engine.task.Diagram> proofs = new HashMap<>();
  private final Namespace<Node> nodes;
  private final Map<Span, Variable> drivers = new LinkedHashMap<>();

  TemporalClaims(Symbols symbols, Reporter reporter) {
    this.symbols = symbols;
    this.reporter = reporter;
    this.properties = new Namespace<>("property", reporter);
    this.diagrams = new Namespace<>("diagram", reporter);
    this.nodes = new Namespace<>("node", reporter);
  }

  /**
   * Lowers the properties of some files.
   *
   * @param invariants the names that results have already
   */
  List<Task.Temporal> lower(List<Document> documents, Set<String> invariants, Runs runs) {
    for (Document document : documents) {
      document.getProperties().forEach(property -> declare(property, invariants));
    }
    documents.forEach(document -> document.getDiagrams().forEach(this::add));
    return properties.values().stream().map(it -> lower(it, runs)).toList();
  }

  /** The executions that satisfy the {@code fairness} declarations. */
  Runs.Fair fairRuns(List<Document> documents) {
    Set<Integer> strong = new HashSet<>();
    for (Fairness line : documents.stream().flatMap(it -> it.getFairness().stream()).toList()) {
      if (!line.getKind().equals("strong")) {
        reporter.error(
            Spans.of(line, Literals.FAIRNESS__KIND),
            "every statement has weak fairness, so only 'strong' is written");
      }
      for (int i = 0; i < line.getLabels().size(); i++) {
        String label = line.getLabels().get(i);
        Span span = Spans.of(line, Literals.FAIRNESS__LABELS, i);
        reporter
            .attempt(() -> symbols.locations().resolve(label, () -> span))
            .ifPresent(
                range -> IntStream.rangeClosed(range.first(), range.last()).forEach(strong::add));
      }
    }
    return new Runs.Fair(strong);
  }

  /** The nodes of all diagrams: of several with one name, the first. */
  Namespace<Node> nodes() {
    return nodes;
  }

  /** A fairness label must name a fixed thread, and not a variable whose value can change. */
  void checkDrivers(TransitionSystem system) {
    drivers.forEach(
        (span, thread) -> {
          Term isFixed = Terms.notEqual(Terms.own(thread), Terms.NO_THREAD);
          if (thread.kind() == Variable.Kind.GLOBAL && !system.wellFormed().contains(isFixed)) {
            reporter.error(
                span,
                quoted(thread.name())
                    + " is given a value, so it is no fixed thread; put the node in a box, and say"
                    + " in its formula that the parameter equals it");
          }
        });
  }

  private void declare(PropertyDefinition property, Set<String> invariants) {
    String name = name(property);
    if (invariants.contains(name)) {
      reporter.error(span(property), quoted(name) + " is already the name of an invariant");
    }
    ClaimScope scope = new ClaimScope(symbols, property.getVariables(), false, reporter);
    reporter.attempt(() -> properties.define(name, span(property), new Claim(property, scope)));
  }

  private void add(Diagram diagram) {
    reporter.attempt(() -> diagrams.define(diagram.getName(), Spans.name(diagram), diagram));
    for (Node node : diagram.getNodes()) {
      if (nodes.find(node.getName()).isEmpty()) {
        nodes.define(node.getName(), Spans.name(node), node);
      }
    }
    ClaimScope scope = new ClaimScope(symbols, diagram.getVariables(), false, reporter);
    Optional<Claim> claim = reporter.attempt(() -> claimOf(diagram));
    claim.ifPresent(property -> shareVariables(property.scope(), scope));
    Diagrams lowering = new Diagrams(diagram, scope, symbols.locations(), reporter);
    myriad.engine.task.Diagram lowered = lowering.lower();
    drivers.putAll(lowering.drivers());
    claim.ifPresent(property -> proofs.put(property, lowered));
    claim
        .filter(property -> property.written().getName() == null)
        .ifPresent(property -> shareVariables(scope, property.scope()));
  }

  private Claim claimOf(Diagram diagram) {
    Claim claim =
        diagram.getProperty() == null
            ? onlyClaim(diagram)
            : properties.resolve(
                diagram.getProperty(), () -> Spans.of(diagram, Literals.DIAGRAM__PROPERTY));
    if (proofs.containsKey(claim)) {
      throw new InputError(
          Spans.name(diagram),
          "the property of this diagram already has the diagram "
              + quoted(proofs.get(claim).name()));
    }
    return claim;
  }

  private Claim onlyClaim(Diagram diagram) {
    if (properties.values().size() == 1) {
      return properties.values().iterator().next();
    }
    String advice;
    if (!properties.values().isEmpty()) {
      advice = "name one with 'diagram " + diagram.getName() + " proves NAME:'";
    } else {
      advice = Source.isLeap(diagram) ? "give one with --property" : "add 'property NAME: ...'";
    }
    throw new InputError(Spans.name(diagram), "this diagram has no property; " + advice);
  }

  private void shareVariables(ClaimScope from, ClaimScope to) {
    for (VariableSymbol symbol : from.variables()) {
      reporter.attempt(() -> to.share(symbol));
    }
  }

  private Task.Temporal lower(Claim claim, Runs runs) {
    PropertyDefinition property = claim.written();
    Ltl formula =
        new TemporalFormulas(new Expressions(claim.scope()), reporter).lower(property.getFormula());
    for (VariableSymbol symbol : claim.scope().variables()) {
      Variable variable = symbol.variable();
      if (variable.range().isPresent()) {
        Ltl inRange = new Ltl.Atom(variable.range().get().contains(Terms.own(variable)));
        formula = Ltl.implies(inRange, formula);
      }
    }
    return new Task.Temporal(
        name(property),
        span(property),
        formula,
        Spans.of(property.getFormula()),
        proofs.get(claim),
        runs);
  }

  private static String name(PropertyDefinition property) {
    return property.getName() == null ? UNNAMED : property.getName();
  }

  private static Span span(PropertyDefinition property) {
    return property.getName() == null ? Spans.of(property) : Spans.name(property);
  }
}
