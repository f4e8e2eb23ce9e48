package myriad.engine.learning;

import java.util.stream.IntStream;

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
Teacher teacher = new Teacher(vocabulary, sizes, budget);
          Refinement.Outcome outcome = new Refinement.Inductive(List.of());
          for (int records = problem.system().records().isEmpty() ? bounds.records() : Integer.getInteger("r0", 3); records <= Integer.getInteger("r1", bounds.records()) && outcome instanceof Refinement.Inductive known; records += Integer.getInteger("rs", 1)) {
            int count = records;
            List<Transition> transitions = sizes.stream().flatMap(it -> new Transitions(vocabulary, it.withRecords(count)).all().stream()).toList();
            outcome = new Refinement(transitions, teacher, known.lemmas(), budget).run();
            log(" records " + records + " solves " + Refinement.solves + " ctis " + Refinement.ctis + " backs " + Refinement.backs + (outcome instanceof Refinement.Inductive it ? " lemmas " + it.lemmas().size() : ""));
          }
          log(outcome.getClass().getSimpleName() + " solves " + Refinement.solves + " ctis " + Refinement.ctis + " backs " + Refinement.backs + (outcome instanceof Refinement.Inductive it ? " lemmas " + it.lemmas().size() : outcome instanceof Refinement.Stuck st ? " at " + st.transition().edge().map(e -> e.step().span().line() + " " + e.step().span().text()) + show(st.state()) : ""));
          if (outcome instanceof Refinement.Abandoned) {
            return Optional.empty();
          }
          if (Boolean.getBoolean("fin") && outcome instanceof Refinement.Inductive it) it.lemmas().forEach(x -> log(text(vocabulary, x))); if (Integer.getInteger("r1") != null) System.exit(0); if (!(outcome instanceof Refinement.Inductive inductive)) {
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

static String s(Term t){ if(t instanceof Term.Named n) return n.variable().name().replaceAll("@.*\\.0|\\.\\d$|Node\\.", ""); if (t instanceof Term.Numeral n) return "" + n.value(); var o = t.operands().stream().map(Learner::s).toList();
  if (t instanceof Term.Apply a) return switch (a.op()) { case SELECT -> o.get(1) + "." + o.get(0); case EQUAL -> o.get(0) + "=" + o.get(1); case LESS -> o.get(0) + "<" + o.get(1); case MEMBER -> o.get(0) + " in " + o.get(1); case CHAIN -> o.get(1) + "*"; default -> a.op().toString().toLowerCase() + (o.isEmpty() ? "" : o); };
  return t instanceof Term.Get ? o.get(0) : t.getClass().getSimpleName() + o; }
  static String text(Vocabulary v, Lemma l) { return l.places().cardinality() + ":" + IntStream.range(0, l.cube().size()).mapToObj(i -> (l.cube().isPositive(i) ? "" : "!") + s(v.atoms().get(l.cube().atom(i)).term())).toList(); }
}
