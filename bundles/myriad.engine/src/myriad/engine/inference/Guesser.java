package myriad.engine.inference;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import myriad.engine.inference.numeric.NumericFacts;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.Relevance;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.SolverContext;
import myriad.engine.work.Workers;
import myriad.logic.Term;
import myriad.smt.formula.UnsupportedFormulaException;

/** Sets up candidates and goals for the open properties, and runs {@link Houdini} on them. */
record Guesser(MethodContext context, Workers workers, Duration patience) {
  /** Once a gap stays open, a goal has this fraction of the patience. */
  private static final int BRIEFLY = 8;

  Optional<Guess> guess() {
    Task task = context.task();
    List<InferenceGoal> goals = goals(context.open(), task.threads()::equals);
    if (goals.isEmpty()) {
      return Optional.empty();
    }
    Candidates candidates = candidates();
    return workers
        .ask(task.threads(), smt -> prove(smt, goals, candidates))
        .filter(proof -> !proof.goals().isEmpty())
        .map(
            proof ->
                new Guess(
                    proof.goals().stream().map(goal -> goal.property().name()).toList(),
                    Clauses.of(proof.facts(), task.system())));
  }

  private Houdini.Proof prove(SolverContext smt, List<InferenceGoal> goals, Candidates candidates) {
    Task task = context.task();
    List<Property> proved =
        context.soFar().results().stream()
            .filter(Result::isLemma)
            .map(Result::property)
            .filter(property -> property.kind() != Property.Kind.AXIOM)
            .toList();
    Set<Fact> lemmas =
        goals(proved, threads -> threads.covers(task.threads())).stream()
            .flatMap(goal -> goal.facts().stream())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    SupportSearch supports = new SupportSearch(new Consecution(smt, task.system()));
    try {
      return startsFromGaps(goals, candidates)
          ? fillGaps(goals, lemmas, candidates, supports)
          : new Houdini(
                  task,
                  candidates,
                  supports,
                  StallDetector.byFacts(context.budget().clock(), patience),
                  lemmas)
              .prove(goals);
    } catch (UnsupportedFormulaException e) {
      // Induction has reported the formula where it stands.
      return new Houdini.Proof(List.of(), Set.of());
    }
  }

  /**
   * Whether induction's proofs can be reused. They assume all open properties, so each of those
   * must be a goal here and hold on the samples.
   */
  private boolean startsFromGaps(List<InferenceGoal> goals, Candidates candidates) {
    return context.options().methods().contains(Method.INDUCTION)
        && goals.size() == context.open().size()
        && goals.stream().flatMap(goal -> goal.facts().stream()).allMatch(candidates::mayHold);
  }

  /** Proves only the conditions that induction could not, with all goals assumed. */
  private Houdini.Proof fillGaps(
      List<InferenceGoal> goals, Set<Fact> lemmas, Candidates candidates, SupportSearch supports) {
    Task task = context.task();
    Set<Fact> assumed = new LinkedHashSet<>(lemmas);
    goals.forEach(goal -> assumed.addAll(goal.facts()));
    List<InferenceGoal> gaps = new ArrayList<>();
    for (InferenceGoal goal : goals) {
      gaps.add(goal.gaps(context.soFar().resultOf(goal.property()).conditions(), task));
    }
    Houdini.Proof filled =
        new Houdini(
                task,
                candidates,
                supports,
                StallDetector.byFacts(context.budget().clock(), patience),
                assumed)
            .prove(gaps);
    if (filled.goals().size() == goals.size()) {
      return filled;
    }
    // The run stays unproved, so the goals that might do without the others get little time.
    List<Property> hopeful = filled.goals().stream().map(InferenceGoal::property).toList();
    StallDetector brief =
        StallDetector.byClock(context.budget().clock(), patience.dividedBy(BRIEFLY));
    return new Houdini(task, candidates, supports, brief, lemmas)
        .prove(goals.stream().filter(goal -> hopeful.contains(goal.property())).toList());
  }

  private List<InferenceGoal> goals(List<Property> properties, Predicate<Threads> fits) {
    return properties.stream()
        .filter(property -> fits.test(property.threads()))
        .flatMap(property -> InferenceGoal.of(property, context.task()).stream())
        .toList();
  }

  private Candidates candidates() {
    Task task = context.task();
    TransitionSystem system = task.system();
    List<Term> claims =
        task.invariants().stream()
            .filter(invariant -> invariant.role() == Invariant.Role.GOAL)
            .flatMap(invariant -> invariant.clauses().stream())
            .map(Clause::formula)
            .toList();
    FiniteInstance instance =
        new FiniteInstance(system, task.invariants(), task.threads(), task.threads().least());
    Templates templates =
        new Templates(
            new Lexicon(system, claims),
            new Relevance(instance),
            Constructs.of(task).has(Construct.ORDER));
    SampleIndex samples = Sampling.sample(task, workers, claims, context.budget().part(patience));
    NumericFacts bounds =
        new NumericFacts(task, Roles.ALL, context.budget(), patience.dividedBy(4));
    return new Candidates(templates, samples, bounds::at);
  }
}
