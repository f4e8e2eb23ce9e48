package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.For;
import myriad.lang.model.Instruction;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Query;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.FreeScope;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Scope;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.logic.Term;
import myriad.logic.Variable;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Error-tolerant lowering for editors: lowers all it can of a run, only to feed a {@link Recorder}.
 */
public final class Exploration {
  /** Drops all diagnostics, but always claims to have errors, so that nothing is compiled. */
  private record Listener(Recorder recorder, boolean wantsSuggestions) implements Reporter {
    @Override
    public void error(Span span, String message) {}

    @Override
    public void warning(Span span, String message) {}

    @Override
    public boolean hasErrors() {
      return true;
    }
  }

  private final Reporter reporter;
  private final Symbols symbols;

  /** Explores the documents of a run, which need not have a program. */
  public Exploration(List<Document> documents, Recorder recorder) {
    reporter = new Listener(recorder, false);
    symbols = new Lowering(documents, reporter).explore();
    for (Document document : documents) {
      for (InvariantDefinition claim : document.getInvariants()) {
        // A run looks only at the items and axioms that it cites.
        Hints.items(claim, reporter);
        if (claim.isAxiom()) {
          Invariants.clauses(
              claim, new Expressions(FreeScope.ofAxiom(claim.getVariables(), reporter)), reporter);
        }
      }
      Query query = document.getQuery();
      if (query != null) {
        explore(query, FreeScope.ofQuery(query.getVariables(), reporter));
      }
    }
  }

  private void explore(Query query, Scope scope) {
    for (Expression formula : EcoreUtil2.typeSelect(query.eContents(), Expression.class)) {
      reporter.attempt(() -> new Expressions(scope).formula(formula));
    }
  }

  /** The statements in the order of their numbers, each without its ghost code and its body. */
  public List<Span> statements() {
    List<Span> spans = new ArrayList<>();
    for (Instruction statement : symbols.locations().statements()) {
      boolean endsLoop =
          statement instanceof For && symbols.locations().number(statement) <= spans.size();
      spans.add(endsLoop ? Spans.lastToken(statement) : Statements.head(statement));
    }
    return List.copyOf(spans);
  }

  /** The names of the locals that every thread has without a declaration. */
  public List<String> builtInLocals() {
    return symbols.population().builtIns().stream().map(Variable::name).toList();
  }

  public Map<String, Locations.Range> labels() {
    return symbols.locations().labels();
  }

  /**
   * Reads a term as a claim would, where a local without a thread is that of {@code me}. Those of
   * the variables whose names are taken are left out.
   *
   * @throws InputError at its first mistake
   */
  public Term term(Expression expression, Collection<Variable> variables) {
    Reporter suggesting = new Listener(reporter.recorder(), true);
    ClaimScope scope = new ClaimScope(symbols, List.of(), true, suggesting);
    for (Variable variable : variables) {
      reporter.attempt(
          () -> scope.declare(new VariableSymbol(variable, false, Spans.of(expression))));
    }
    return new Expressions(scope).term(expression);
  }
}
