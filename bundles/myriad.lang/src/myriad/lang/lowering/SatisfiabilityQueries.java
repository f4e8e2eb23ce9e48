package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Span;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.system.Waits;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.model.Expression;
import myriad.lang.model.Query;
import myriad.lang.scope.FreeScope;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Turns a formula, or a verification condition with its goal negated, into a system without steps
 * whose initial states are the models.
 */
public final class SatisfiabilityQueries {
  private final Query query;
  private final Reporter reporter;
  private final FreeScope scope;
  private final Expressions expressions;
  private final List<Clause> initial = new ArrayList<>();

  /** The terms that stand for threads, and so are not {@code #}. */
  private final Set<Term> threads = new LinkedHashSet<>();

  private int lastLocation;

  public SatisfiabilityQueries(Query query, Reporter reporter) {
    this.query = query;
    this.reporter = reporter;
    this.scope = FreeScope.ofQuery(query.getVariables(), reporter);
    this.expressions = new Expressions(scope);
  }

  /** The task, or nothing if an error has been reported. */
  public Optional<Task> task() {
    if (reporter.hasErrors()) {
      return Optional.empty();
    }
    int declared = scope.variables().size();
    for (Expression assumption : query.getAssumptions()) {
      for (Expression conjunct : Expressions.conjuncts(assumption)) {
        reporter.attempt(() -> add(expressions.clause(conjunct)));
      }
    }
    if (query.getGoal() != null) {
      reporter.attempt(() -> add(negation(expressions.clause(query.getGoal()))));
      reporter.attempt(() -> threads.add(expressions.term(query.getThread(), Sort.TID)));
    }
    List<VariableSymbol> variables = scope.variables();
    for (VariableSymbol undeclared : variables.subList(declared, variables.size())) {
      threads.add(Terms.own(undeclared.variable()));
    }
    return reporter.hasErrors()
        ? Optional.empty()
        : Optional.of(new Task(system(variables), List.of(), List.of(), Threads.ANY));
  }

  private static Clause negation(Clause goal) {
    return new Clause(Terms.not(goal.formula()), goal.span());
  }

  private boolean add(Clause clause) {
    Terms.visit(Programs.ofNoThread(clause).formula(), this::noteLocation);
    return initial.add(clause);
  }

  private void noteLocation(Term term) {
    if (term instanceof Term.At at) {
      lastLocation = Math.max(lastLocation, at.last());
      threads.add(at.thread());
    }
  }

  private TransitionSystem system(List<VariableSymbol> variables) {
    Span start = Spans.firstToken(query);
    List<Variable> globals = new ArrayList<>(List.of(Variable.HEAP));
    for (VariableSymbol symbol : variables) {
      globals.add(symbol.variable());
    }
    List<Term> wellFormed = new ArrayList<>(List.of(new Term.At(Terms.ME, 1, lastLocation + 1)));
    for (Term thread : threads) {
      if (thread instanceof Term.Named) {
        wellFormed.add(Terms.notEqual(thread, Terms.NO_THREAD));
      }
    }
    return new TransitionSystem(
        start,
        globals,
        List.of(Variable.LOCATION),
        initial,
        List.of(),
        wellFormed,
        Collections.nCopies(lastLocation, start),
        List.of(),
        List.of(new ProcedureRange("", 1, lastLocation, List.of())),
        Waits.NONE,
        ThreadSetup.uniform(1));
  }
}
