package myriad.engine.learning;

import myriad.engine.work.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import myriad.engine.result.Property;
import myriad.engine.task.Task;
import myriad.logic.Term;
import myriad.smt.formula.UnsupportedFormulaException;

/** Learns the invariants that some properties lack. It widens its vocabulary and its bounds as it must. */
public final class Learner {
  private static final int MOST_GROWTH = 1;

  private final Task task;
  private final List<Property> open;
  private final Budget budget;

  /** The budget is renewed whenever the proved obligations have doubled. */
  public Learner(Task task, List<Property> open, Budget budget) {
    this.task = task;
    this.open = open;
    this.budget = budget;
  }

  public static void log(String s) {
    if (Boolean.getBoolean("log")) System.err.println("L " + java.lang.management.ManagementFactory.getRuntimeMXBean().getUptime() + " " + s);
  }

  public static String show(Object state) {
    return !Boolean.getBoolean("st") ? "" : state.toString().replaceAll("Variable\\[kind=\\w+, procedure=(\\w*), name=([^,]*), declared=.*?\\]+(=|,)", "$1:$2$3").replaceAll("\\w+\\[(index|rank|value)=([-\\w]+)\\]", "$2").replaceAll("Table|FiniteSet|members=|entries=|fallback=|Apply|Named|variable=|operands=|op=|sort=.*?\\],", "");
  }

  /**
   * Offers formulas until they are accepted, and gives those.
   *
   * @param isAccepted whether the properties are inductive with some, for any size
   */
  public Optional<List<Term>> learn(Predicate<List<Term>> isAccepted) {
    try {
      log("start");
      Problem problem = Problem.of(task, open);
      List<List<Term>> equations = Equations.of(problem);
      problem = problem.counting(equations);
      log("equations " + equations.size() + show(equations));
      for (boolean isWide : List.of(false, true)) {
        Vocabulary vocabulary = new Vocabulary(problem, isWide, equations);
        for (int growth = 0; growth <= MOST_GROWTH; growth++) {
          Bounds bounds = Bounds.of(problem, vocabulary.arity(), growth);
          List<Bounds> sizes = bounds.andSmaller(problem);
List<Transition> transitions = sizes.stream().flatMap(it -> new Transitions(vocabulary, it).all().stream()).toList();
          log("encoded " + bounds.threads() + " " + bounds.leavesThreadsOut());
          Refinement.Outcome outcome = new Refinement(transitions, new Teacher(vocabulary, sizes, budget), budget).run();
          log(outcome.getClass().getSimpleName() + " solves " + Refinement.solves + " ctis " + Refinement.ctis + " backs " + Refinement.backs + (outcome instanceof Refinement.Inductive it ? " lemmas " + it.lemmas().size() : outcome instanceof Refinement.Stuck st ? " at " + st.transition().edge().map(e -> e.step().span().line() + " " + e.step().span().text()) + show(st.state()) : ""));
          if (outcome instanceof Refinement.Abandoned) {
            return Optional.empty();
          }
          if (!(outcome instanceof Refinement.Inductive inductive)) {
            break;
          }
          List<Term> formulas = new LemmaFormulas(vocabulary).of(inductive.lemmas());
          boolean ok = isAccepted.test(formulas);
          log("accepted " + ok);
          if (ok) {
            return Optional.of(formulas);
          }
        }
      }
    } catch (UnsupportedFormulaException e) {
      log("unsupported " + e.getMessage());
    }
    return Optional.empty();
  }
}
