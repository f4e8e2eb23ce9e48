package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Invariant.Role;
import myriad.engine.task.Threads;
import myriad.lang.model.Citation;
import myriad.lang.model.Expression;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Item;
import myriad.lang.model.ProofRule;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbols;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import org.eclipse.emf.ecore.EObject;

/** Lowers the invariants of a run, each with the role and the threads that the graph gives it. */
final class Invariants {
  private final Symbols symbols;
  private final ProofGraph graph;
  private final Threads threads;
  private final Reporter reporter;

  /** The threads are those of the run as a whole. */
  Invariants(Symbols symbols, ProofGraph graph, Threads threads, Reporter reporter) {
    this.symbols = symbols;
    this.graph = graph;
    this.threads = threads;
    this.reporter = reporter;
  }

  List<Invariant> lower(Namespace<InvariantDefinition> definitions) {
    List<Invariant> invariants = new ArrayList<>();
    Set<String> forOneThread = new HashSet<>();
    for (String name : definitions.names()) {
      InvariantDefinition definition = definitions.find(name).orElseThrow();
      // Every invariant of a .myr file is a goal, so that no false one goes unnoticed.
      Role role = graph.hasGoal(name) || !Source.isLeap(definition) ? Role.GOAL : Role.CANDIDATE;
      Reporter own = role == Role.GOAL ? reporter : new LeavingOut(name, reporter);
      Invariant invariant = lower(name, definition, role, own);
      if (role == Role.GOAL || !own.hasErrors()) {
        invariants.add(invariant);
      }
      if (!invariant.threads().covers(threads)) {
        forOneThread.add(name);
      }
    }
    warnOfUselessSupports(forOneThread);
    return invariants;
  }

  private Invariant lower(String name, InvariantDefinition definition, Role role, Reporter own) {
    boolean oneThread =
        graph.isSequential() || graph.isSequentialGoal(name) && !graph.isConcurrentGoal(name);
    ClaimScope scope = new ClaimScope(symbols, definition.getVariables(), oneThread, own);
    List<Clause> clauses = clauses(definition, new Expressions(scope), own);
    Span span = Spans.name(definition);
    // Checked for one thread, a claim with a forgotten index would say far less than was meant.
    boolean forMany = !oneThread && !Source.isLeap(definition) && threadVariables(scope) > 0;
    Threads claimed = threads(name, role, forMany, scope.unindexed(), own);
    if (role == Role.GOAL
        && graph.isSequentialGoal(name)
        && !graph.isConcurrentGoal(name)
        && threadVariables(scope) > 1) {
      own.warning(
          span,
          quoted(name)
              + " relates several threads, but a '->' rule proves it for one; write '=>' for many");
    }
    if (!threads.covers(claimed)) {
      own.error(
          scope.unindexed().map(Spans::of).orElse(span),
          quoted(name) + " is about one thread, but the run is for exactly " + threads.least());
    }
    return new Invariant(name, span, clauses, role, claimed);
  }

  static List<Clause> clauses(
      InvariantDefinition definition, Expressions expressions, Reporter reporter) {
    Namespace<Item> items = new Namespace<>("item", reporter);
    List<Clause> clauses = new ArrayList<>();
    for (Item item : definition.getItems()) {
      // Only hints cite items, so a LEAP file is not refused over their names.
      if (item.getName() != null && !Source.isLeap(item)) {
        reporter.attempt(() -> items.define(item.getName(), Spans.name(item), item));
      }
      for (Expression conjunct : Expressions.conjuncts(item.getFormula())) {
        reporter.attempt(() -> expressions.clause(conjunct)).ifPresent(clauses::add);
      }
    }
    return clauses;
  }

  private static long threadVariables(ClaimScope scope) {
    return scope.variables().stream().filter(each -> each.variable().sort() == Sort.TID).count();
  }

  private Threads threads(
      String name, Role role, boolean forMany, Optional<EObject> unindexed, Reporter own) {
    if (graph.isConcurrentGoal(name) || forMany) {
      String reason =
          graph.isConcurrentGoal(name)
              ? "a '=>' rule proves " + quoted(name) + " for many threads"
              : quoted(name) + " has a variable for threads";
      unindexed.ifPresent(
          use -> own.error(Spans.of(use), reason + ", so this needs a thread in parentheses"));
      return threads;
    }
    if (graph.isSequentialGoal(name)) {
      return Threads.ONE;
    }
    if (unindexed.isPresent() && role == Role.GOAL && threads.equals(Threads.ANY)) {
      own.warning(
          Spans.of(unindexed.get()),
          "this names no thread, so " + quoted(name) + " is checked for one thread only");
    }
    return unindexed.isPresent() ? Threads.ONE : threads;
  }

  private void warnOfUselessSupports(Set<String> forOneThread) {
    for (ProofRule rule : graph.rules()) {
      Set<String> warned = new HashSet<>();
      for (Citation support : ProofGraph.supports(rule)) {
        String name = support.getInvariant();
        if (!rule.isSequential() && forOneThread.contains(name) && warned.add(name)) {
          reporter.warning(
              Spans.of(support),
              quoted(name) + " is about one thread, so this '=>' rule is checked without it");
        }
      }
    }
  }

  /** Nothing cites a candidate, so one that does not fit the program is dropped with a warning. */
  private static final class LeavingOut implements Reporter {
    private final String name;
    private final Reporter reporter;
    private boolean leftOut;

    LeavingOut(String name, Reporter reporter) {
      this.name = name;
      this.reporter = reporter;
    }

    @Override
    public void error(Span span, String message) {
      warning(span, quoted(name) + " is not a goal, and is left out: " + message);
      leftOut = true;
    }

    @Override
    public void warning(Span span, String message) {
      if (!leftOut) {
        reporter.warning(span, message);
      }
    }

    @Override
    public boolean hasErrors() {
      return leftOut;
    }

    @Override
    public boolean wantsSuggestions() {
      return !leftOut && reporter.wantsSuggestions();
    }

    @Override
    public Recorder recorder() {
      return reporter.recorder();
    }
  }
}
