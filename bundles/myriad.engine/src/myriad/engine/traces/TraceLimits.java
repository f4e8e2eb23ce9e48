package myriad.engine.traces;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.method.Objection;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Detects the constructs that trace abstraction does not handle. Both the search and the checker
 * rely on their absence.
 */
final class TraceLimits {
  private static final int MOST_THREADS = 32;
  private static final Set<Construct> HANDLED =
      Set.of(Construct.NAMED_THREADS, Construct.QUANTIFIER, Construct.READS_OTHERS);

  private final TransitionSystem system;
  private final List<Objection> found = new ArrayList<>();

  private TraceLimits(TransitionSystem system) {
    this.system = system;
  }

  static Optional<Objection> objection(Task task) {
    TraceLimits limits = new TraceLimits(task.system());
    limits.checkThreads(task);
    if (limits.found.isEmpty()) {
      task.system().steps().forEach(limits::check);
      task.system().initial().forEach(limits::check);
      for (Invariant invariant : task.invariants()) {
        invariant.clauses().forEach(limits::check);
      }
    }
    return limits.found.stream().findFirst();
  }

  private void checkThreads(Task task) {
    Span start = system.span();
    if (!task.threads().isFixed()) {
      String message = "proofs from traces need a fixed set of threads";
      found.add(new Objection(start, message + ". Name them with `thread`, or give --threads N"));
    }
    refuse(task.threads().most() > MOST_THREADS, start, "more than " + MOST_THREADS + " threads");
    checkData();
    Constructs.of(task)
        .firstBeyond(HANDLED)
        .ifPresent(use -> refuse(true, use.span(), use.construct().description()));
    refuse(!task.plan().skipped().isEmpty(), start, "a run that skips statements");
  }

  /** Records, and ranges inside collections, come with quantifiers that the user did not write. */
  private void checkData() {
    Set<Variable> quantified = new HashSet<>();
    for (Term fact : system.wellFormed()) {
      if (Terms.has(
          fact, part -> part instanceof Term.ForAll all && all.variable().sort() != Sort.TID)) {
        quantified.addAll(Terms.variables(fact));
      }
    }
    List<Clause> uses = new ArrayList<>(system.initial());
    for (Step step : system.steps()) {
      step.actions()
          .forEach(
              action -> action.terms().forEach(term -> uses.add(new Clause(term, step.span()))));
    }
    for (Clause use : uses) {
      for (Variable it : Terms.variables(use.formula())) {
        if (it.sort().canHold(Sort::isReference)) {
          refuse(true, use.span(), "records");
        } else if (quantified.contains(it) && !it.sort().isFlat()) {
          refuse(true, use.span(), "a variable of sort " + it.declared().keyword());
        }
      }
    }
  }

  private void check(Step step) {
    Span span = step.span();
    for (Action action : step.actions()) {
      for (Term term : action.terms()) {
        check(term, span);
        refuse(
            Terms.variables(term).contains(Variable.LOCATION),
            span,
            "a statement that reads where threads are");
      }
      action.accept(new Unhandled()).ifPresent(construct -> refuse(true, span, construct));
    }
  }

  /** What the method does not handle about an action, apart from its terms. */
  private final class Unhandled implements Action.Visitor<Optional<String>> {
    @Override
    public Optional<String> require(Action.Require require) {
      return Optional.empty();
    }

    @Override
    public Optional<String> check(Action.Check check) {
      return Optional.empty();
    }

    @Override
    public Optional<String> choose(Action.Choose choose) {
      Sort sort = choose.variable().sort();
      return sort == Sort.INT
          ? Optional.empty()
          : Optional.of("the choice of any " + sort.keyword());
    }

    @Override
    public Optional<String> allocate(Action.Allocate allocate) {
      return Optional.of("allocation");
    }

    @Override
    public Optional<String> broadcast(Action.Broadcast broadcast) {
      return Optional.of(Construct.BROADCAST.description());
    }

    @Override
    public Optional<String> assign(Action.Assign assign) {
      return hasKnownThreads(assign.value())
          ? Optional.empty()
          : Optional.of("copying a local of an unknown thread");
    }
  }

  private void check(Clause clause) {
    check(clause.formula(), clause.span());
  }

  private void check(Term term, Span span) {
    Terms.visit(
        term,
        part -> {
          refuse(part.sort() == Sort.MEM, span, "the heap");
          refuse(
              part instanceof Term.Local local && local.variable().equals(Variable.LOCATION),
              span,
              "a location as a number");
        });
  }

  /** A formula can be split into a case for each thread. Another term cannot. */
  private boolean hasKnownThreads(Term term) {
    if (term.sort() != Sort.BOOL && term instanceof Term.Local local) {
      return local.thread().equals(Terms.ME)
          || local.thread() instanceof Term.Named named
              && system.threadSetup().isName(named.variable());
    }
    return term.sort() == Sort.BOOL || term.operands().stream().allMatch(this::hasKnownThreads);
  }

  private void refuse(boolean present, Span span, String construct) {
    if (present) {
      found.add(new Objection(span, "proofs from traces do not handle " + construct));
    }
  }
}
