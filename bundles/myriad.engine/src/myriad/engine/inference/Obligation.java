package myriad.engine.inference;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * A verification condition: a {@link Question}, with the locations of its threads before the step.
 *
 * @param locations first that of the thread that moves
 * @param givens where the others are, and which of them the step chooses
 */
record Obligation(Question question, List<Integer> locations, List<FactInstance> givens) {
  /**
   * The verification conditions of a fact: initiation, and consecution for steps of its own threads
   * and of one other thread.
   */
  static List<Obligation> of(Fact fact, Task task) {
    TransitionSystem system = task.system();
    List<Integer> locations = fact.locations();
    List<Integer> roles = Roles.first(locations.size());
    List<Obligation> own = new ArrayList<>();
    List<Obligation> others = new ArrayList<>();
    if (system.threadSetup().starts().containsAll(locations)) {
      own.add(at(new Question.Starts(new FactInstance(fact.body(), roles)), locations));
    }
    for (int index = 0; index < system.steps().size(); index++) {
      Step step = system.steps().get(index);
      for (int role : roles) {
        if (locations.get(role) == step.target()) {
          own.addAll(after(index, step, fact, role).byPartner(step, task));
        }
      }
      if (roles.size() < task.threads().most() && fact.body().isOpenTo(step)) {
        others.addAll(after(index, step, fact, roles.size()).byPartner(step, task));
      }
    }
    own.addAll(others);
    return own;
  }

  /** The verification conditions for a check, given by the indices of its step and action. */
  static List<Obligation> ofCheck(int index, int action, Task task) {
    Step step = task.system().steps().get(index);
    return at(new Question.Passes(index, action), List.of(step.statement())).byPartner(step, task);
  }

  /** The number of the statement that is executed, or 0 for the start. */
  int statement() {
    return question instanceof Question.Starts ? 0 : locations.get(0);
  }

  /** The obligation in which the thread of this role moves, or another if it is no role. */
  private static Obligation after(int index, Step step, Fact fact, int mover) {
    List<Integer> before = new ArrayList<>(List.of(step.statement()));
    List<Integer> threads = new ArrayList<>();
    for (int role = 0; role < fact.locations().size(); role++) {
      threads.add(role == mover ? 0 : before.size());
      if (role != mover) {
        before.add(fact.locations().get(role));
      }
    }
    return at(new Question.Keeps(index, new FactInstance(fact.body(), threads)), before);
  }

  private static Obligation at(Question question, List<Integer> locations) {
    List<FactInstance> places = new ArrayList<>();
    for (int thread = 1; thread < locations.size(); thread++) {
      Term at = new Term.At(Roles.term(0), locations.get(thread), locations.get(thread));
      places.add(new FactInstance(new Body(at), List.of(thread)));
    }
    return new Obligation(question, locations, places);
  }

  /** Splits on the thread that the step chooses: one of these, or a further one at any location. */
  private List<Obligation> byPartner(Step step, Task task) {
    for (Action action : step.actions()) {
      if (action instanceof Action.Choose choose && choose.variable().sort() == Sort.TID) {
        Body chosen = new Body(Terms.equal(new Term.Named(choose.variable()), Roles.term(0)));
        List<Obligation> cases = new ArrayList<>();
        int count = locations.size();
        Roles.first(count).forEach(thread -> cases.add(given(chosen, thread)));
        int last = count < task.threads().most() ? task.system().stopLocation() : 0;
        for (int location = 1; location <= last; location++) {
          List<Integer> more = new ArrayList<>(locations);
          more.add(location);
          cases.add(at(question, more).given(chosen, count));
        }
        return cases;
      }
    }
    return List.of(this);
  }

  private Obligation given(Body body, int thread) {
    List<FactInstance> more = new ArrayList<>(givens);
    more.add(new FactInstance(body, List.of(thread)));
    return new Obligation(question, locations, more);
  }
}
