package myriad.engine.views;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.method.Objection;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Detects the constructs that view abstraction does not handle, and limits its memory. */
final class ViewLimits {
  private static final Set<Sort> FINITE =
      Set.of(Sort.BOOL, Sort.INT, Sort.TID, Sort.MARK, Sort.LOCK);
  private static final Set<Construct> HANDLED =
      EnumSet.complementOf(EnumSet.of(Construct.DATA_QUANTIFIER, Construct.COUNT));
  private static final int BYTES_FOR_A_VIEW = 1024;
  private static final int BYTES_FOR_A_PAIR = 24;
  private static final int CHECK_EVERY = 1024;
  private static final int MOST_VIEWS = 1_000_000;
  private static final int FEW_STATES = 10_000;
  private static final String NEEDS = "views need finite data, but ";

  private ViewLimits() {}

  /** The most views or states of so many threads that are kept at a time. */
  static int room(int threads) {
    int bytes = BYTES_FOR_A_VIEW + BYTES_FOR_A_PAIR * threads * threads;
    return (int) Math.min(MOST_VIEWS, Runtime.getRuntime().maxMemory() / bytes);
  }

  static void checkRoom(ViewSet views) {
    int count = views.all().size();
    if (count % CHECK_EVERY == 0 && count >= room(views.precision().size())) {
      throw new BeyondViewsException(BeyondViewsException.MEMORY_IS_FULL);
    }
  }

  static List<Invariant> goals(Task task) {
    return task.invariants().stream().filter(it -> it.role() == Invariant.Role.GOAL).toList();
  }

  static Optional<Objection> objection(Task task) {
    return plainObjection(task).or(() -> tryOut(task, uses(task)));
  }

  /** What can be seen without running anything. */
  static Optional<Objection> plainObjection(Task task) {
    Span program = task.system().span();
    if (!task.plan().skipped().isEmpty()) {
      return Optional.of(new Objection(program, "views do not handle a run that skips statements"));
    } else if (task.system().threadSetup().named().size() >= PartialState.MOST) {
      return Optional.of(new Objection(program, "views do not handle so many named threads"));
    }
    List<Clause> uses = uses(task);
    return uses.stream()
        .flatMap(use -> unbounded(use).stream())
        .findFirst()
        .or(() -> uses.stream().flatMap(use -> unboundedTerm(use).stream()).findFirst())
        .or(() -> arbitraryValue(task))
        .or(
            () ->
                Constructs.of(task)
                    .firstBeyond(HANDLED)
                    .map(
                        use ->
                            new Objection(
                                use.span(),
                                "views do not handle " + use.construct().description())));
  }

  /** Whether a claim speaks of finite data alone. */
  static boolean isFinite(Invariant goal) {
    return goal.clauses().stream()
        .allMatch(
            clause ->
                unbounded(clause).isEmpty()
                    && unboundedTerm(clause).isEmpty()
                    && !Terms.has(clause.formula(), ViewLimits::bindsOrCounts)
                    && Terms.parameters(clause.formula()).stream()
                        .noneMatch(ViewLimits::isArbitrary));
  }

  private static boolean bindsOrCounts(Term term) {
    return term instanceof Term.Count
        || term instanceof Term.ForAll all && all.variable().sort() != Sort.TID;
  }

  private static boolean isArbitrary(Variable parameter) {
    return isPlainInteger(parameter) || parameter.sort() == Sort.LOCK;
  }

  /** Each term and each variable that is written, with its place. */
  private static List<Clause> uses(Task task) {
    List<Clause> uses = new ArrayList<>(task.system().initial());
    for (Step step : task.system().steps()) {
      for (Action action : step.actions()) {
        action.written().stream()
            .filter(variable -> variable.kind() != Variable.Kind.LOGICAL)
            .forEach(variable -> uses.add(new Clause(Terms.own(variable), step.span())));
        action.terms().forEach(term -> uses.add(new Clause(term, step.span())));
      }
    }
    goals(task).forEach(goal -> uses.addAll(goal.clauses()));
    uses.addAll(task.system().initialChecks());
    task.system().wellFormed().forEach(fact -> uses.add(new Clause(fact, task.system().span())));
    return uses;
  }

  private static Optional<Objection> unbounded(Clause use) {
    return Terms.variables(use.formula()).stream()
        .filter(variable -> !FINITE.contains(variable.sort()) && !variable.name().contains("."))
        .min(Comparator.comparing(Variable.HEAP::equals))
        .map(
            it ->
                new Objection(
                    use.span(),
                    NEEDS + "`" + it.name() + "` is of sort " + it.declared().keyword()));
  }

  private static Optional<Objection> unboundedTerm(Clause use) {
    List<Sort> sorts = new ArrayList<>();
    Terms.visit(use.formula(), term -> sorts.add(term.sort()));
    return sorts.stream()
        .filter(sort -> !FINITE.contains(sort))
        .findFirst()
        .map(
            sort -> new Objection(use.span(), NEEDS + "this has a term of sort " + sort.keyword()));
  }

  /** Runs a small instance for a moment, to see whether the plain integers stay small. */
  private static Optional<Objection> tryOut(Task task, List<Clause> uses) {
    if (task.system().variables().stream().noneMatch(ViewLimits::isPlainInteger)) {
      return Optional.empty();
    }
    try {
      CompiledSystem model = new CompiledSystem(task, goals(task));
      InitialViews initialViews =
          new InitialViews(model, new Budget(Duration.ofSeconds(1), new Cancellation()));
      initialViews.firstStates(task.threads().least(), FEW_STATES);
      return Optional.empty();
    } catch (UnboundedException e) {
      Span span =
          uses.stream()
              .filter(use -> Terms.variables(use.formula()).contains(e.variable()))
              .map(Clause::span)
              .findFirst()
              .orElse(task.system().span());
      return Optional.of(new Objection(span, NEEDS + e.getMessage() + ". Give it a bounded type"));
    } catch (BeyondViewsException e) {
      // The run meets the same limit, and reports it.
      return Optional.empty();
    }
  }

  private static boolean isPlainInteger(Variable variable) {
    return variable.sort() == Sort.INT
        && variable.range().isEmpty()
        && !variable.equals(Variable.LOCATION)
        && !variable.equals(Processes.LETTER);
  }

  /** A step that chooses any integer or lock, or a claim about every one. */
  private static Optional<Objection> arbitraryValue(Task task) {
    for (Step step : task.system().steps()) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Choose choose && isArbitrary(choose.variable())) {
          Sort sort = choose.variable().sort();
          String target =
              step.actions().stream()
                  .flatMap(each -> each.written().stream())
                  .filter(it -> it.kind() != Variable.Kind.LOGICAL && it.sort() == sort)
                  .map(it -> "`" + it.name() + "`")
                  .findFirst()
                  .orElse("this");
          String value = sort == Sort.INT ? "integer" : sort.keyword();
          return Optional.of(new Objection(step.span(), NEEDS + target + " gets any " + value));
        }
      }
    }
    for (Invariant goal : goals(task)) {
      for (Clause clause : goal.clauses()) {
        for (Variable it : Terms.parameters(clause.formula())) {
          if (isArbitrary(it)) {
            return Optional.of(
                new Objection(
                    clause.span(),
                    NEEDS + "`" + it.name() + "` stands for any " + it.sort().keyword()));
          }
        }
      }
    }
    return Optional.empty();
  }
}
