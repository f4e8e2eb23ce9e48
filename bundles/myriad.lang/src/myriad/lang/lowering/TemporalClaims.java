package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.engine.task.Task;
import myriad.lang.model.Binary;
import myriad.lang.model.Diagram;
import myriad.lang.model.Equivalence;
import myriad.lang.model.Expression;
import myriad.lang.model.Junction;
import myriad.lang.model.PropertyDefinition;
import myriad.lang.model.Unary;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbol;
import myriad.lang.scope.Symbols;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/** Checks the diagrams and temporal properties of a run, and lists them for the engine. */
final class TemporalClaims {
  /** The name of a property that is given on its own. It is a keyword, so no other has it. */
  private static final String UNNAMED = "property";

  private final Symbols symbols;
  private final Reporter reporter;
  private final Namespace<Task.Temporal> claims = new Namespace<>("diagram or property");
  private final Set<String> nodeNames = new HashSet<>();
  private final List<Symbol> diagramThreads = new ArrayList<>();

  TemporalClaims(Symbols symbols, Reporter reporter) {
    this.symbols = symbols;
    this.reporter = reporter;
  }

  void add(Diagram diagram) {
    DiagramCheck check = new DiagramCheck(diagram, symbols, reporter);
    check.check();
    nodeNames.addAll(check.nodeNames());
    diagramThreads.addAll(check.variables());
    define(diagram.getName(), Spans.name(diagram));
  }

  /** Adds a property. One without a name may use the threads of the diagrams added before it. */
  void add(PropertyDefinition property) {
    ClaimScope scope = new ClaimScope(symbols, property.getVariables(), false, reporter);
    if (property.getName() == null) {
      diagramThreads.forEach(thread -> scope.thread(thread.variable().name(), thread.span()));
      define(UNNAMED, Spans.of(property));
    } else {
      define(property.getName(), Spans.name(property));
    }
    checkAtoms(property.getFormula(), new Expressions(scope));
  }

  private void define(String name, Span span) {
    reporter.attempt(() -> claims.define(name, span, new Task.Temporal(name, span)));
  }

  private void checkAtoms(Expression written, Expressions expressions) {
    Expression formula = Expressions.bare(written);
    if (isConnective(formula)) {
      for (EObject operand : formula.eContents()) {
        checkAtoms((Expression) operand, expressions);
      }
    } else {
      reporter.attempt(() -> expressions.formula(formula));
    }
  }

  private static boolean isConnective(Expression formula) {
    return formula instanceof Junction
        || formula instanceof Equivalence
        || formula instanceof Unary unary && !unary.getOperator().equals("-")
        || formula instanceof Binary binary && Set.of("->", "U").contains(binary.getOperator());
  }

  Set<String> nodeNames() {
    return nodeNames;
  }

  List<Task.Temporal> all() {
    return List.copyOf(claims.values());
  }
}
