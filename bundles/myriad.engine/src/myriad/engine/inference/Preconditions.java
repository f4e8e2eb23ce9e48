package myriad.engine.inference;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.engine.symbolic.Effect;
import myriad.engine.system.Action;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Weakest preconditions as candidate facts, if they are small and can be written as source. */
final class Preconditions {
  private static final int LARGEST = 48;

  private Preconditions() {}

  /** What must hold before the step of an obligation: without the step's guard, then with it. */
  static List<Fact> of(Obligation obligation, Task task) {
    TransitionSystem system = task.system();
    if (obligation.question() instanceof Question.Passes passes) {
      List<Action> actions = system.steps().get(passes.step()).actions();
      Term condition = ofMover(actions.get(passes.action()).terms().get(0));
      return before(actions.subList(0, passes.action()), condition, obligation.locations());
    }
    if (obligation.question() instanceof Question.Keeps keeps
        && obligation.locations().size() <= 2) {
      Term goal = Roles.cast(keeps.goal().body().formula(), keeps.goal().threads());
      return before(system.steps().get(keeps.step()).actions(), goal, obligation.locations());
    }
    return List.of();
  }

  private static List<Fact> before(List<Action> actions, Term goal, List<Integer> locations) {
    return Effect.of(actions, Preconditions::ofMover)
        .map(effect -> before(effect, goal, locations))
        .orElse(List.of());
  }

  private static List<Fact> before(Effect effect, Term goal, List<Integer> locations) {
    Term carried = effect.before(goal);
    Term guard =
        Terms.and(
            Terms.conjuncts(effect.guard()).stream()
                .filter(CandidateFormulas::isPlain)
                .toArray(Term[]::new));
    return Stream.of(carried, Terms.implies(guard, carried))
        .map(CandidateFormulas::simplified)
        .filter(
            formula ->
                CandidateFormulas.isPlain(formula) && CandidateFormulas.size(formula) <= LARGEST)
        .map(formula -> new Fact(locations, new Body(formula)))
        .toList();
  }

  private static Term ofMover(Term term) {
    return Terms.substitute(term, Map.of(Variable.ME, Roles.term(0)));
  }
}
