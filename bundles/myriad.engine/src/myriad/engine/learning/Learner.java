package myriad.engine.learning;

import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.function.Function;
import java.util.HashMap;
import myriad.engine.invariance.Induction;
import java.util.Map;
import java.util.Set;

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
  private static final int FEWEST_RECORDS = Integer.getInteger("r0", 3);

  /** Up to so many records, every obligation is checked before the prover is asked. */
  private static final int SMALL_HEAP = Integer.getInteger("r1", 4);
  private static final int MOST_RECORDS = 7;
  private static final int MOST_GROWTH = 1;
  private static final int MOST_REPAIRS = 12;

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
   * Gives formulas with which the properties are inductive in small structures, if it finds some.
   *
   * @param prover gives the conditions that it cannot prove for any size, with some formulas
   */
  public Optional<List<Term>> learn(Function<List<Term>, List<Induction.Gap>> prover) {
    try {
      log("start");
      Problem problem = Problem.of(task, open);
      List<List<Term>> equations = Equations.of(problem);
      problem = problem.counting(equations);
      log("equations " + equations.stream().map(e -> e.stream().map(Learner::s).toList()).toList());
      for (boolean isWide : List.of(false, true)) {
        Vocabulary vocabulary = new Vocabulary(problem, isWide, equations);
        Refinement.Outcome outcome = null;
        for (int growth = 0; growth <= (problem.needsAllThreads() && !problem.threads().isFixed() ? MOST_GROWTH : 0); growth++) {
          outcome = attempt(vocabulary, Bounds.of(problem, vocabulary.arity(), growth), prover);
          if (!(outcome instanceof Refinement.Inductive) || gaps.isEmpty()) break;
        }
        log(outcome.getClass().getSimpleName() + (outcome instanceof Refinement.Stuck st ? " at " + st.transition().edge().map(e -> e.step().span().line() + " " + e.step().span().text()) + show(st.state()) : ""));
        if (outcome instanceof Refinement.Inductive it) {
          if (Boolean.getBoolean("fin")) it.lemmas().forEach(x -> log(text(vocabulary, x)));
          return Optional.of(new LemmaFormulas(vocabulary).of(it.lemmas()));
        } else if (outcome instanceof Refinement.Abandoned) {
          break;
        }
      }
    } catch (UnsupportedFormulaException e) {
      log("unsupported " + e.getMessage());
    }
    return Optional.empty();
  }

public static String s(Term t){ if (t instanceof Term.At a) return "@" + a.first() + "-" + a.last(); if (t instanceof Term.Local l) return l.variable().name(); if(t instanceof Term.Named n) return n.variable().name().replaceAll("@.*\\.0|\\.\\d$|Node\\.", ""); if (t instanceof Term.Numeral n) return "" + n.value(); var o = t.operands().stream().map(Learner::s).toList();
  if (t instanceof Term.Apply a) return switch (a.op()) { case SELECT -> o.get(1) + "." + o.get(0); case EQUAL -> o.get(0) + "=" + o.get(1); case LESS -> o.get(0) + "<" + o.get(1); case MEMBER -> o.get(0) + " in " + o.get(1); case CHAIN -> o.get(1) + "*"; default -> a.op().toString().toLowerCase() + (o.isEmpty() ? "" : o); };
  return t instanceof Term.Get ? o.get(0) : t.getClass().getSimpleName() + o; }
  static String text(Vocabulary v, Lemma l) { return l.places().cardinality() + ":" + IntStream.range(0, l.cube().size()).mapToObj(i -> (l.cube().isPositive(i) ? "" : "!") + s(v.atoms().get(l.cube().atom(i)).term())).toList(); }

List<Induction.Gap> gaps;
  private Refinement.Outcome attempt(Vocabulary vocabulary, Bounds bounds, Function<List<Term>, List<Induction.Gap>> prover) {
    Problem problem = vocabulary.problem();
    List<Bounds> sizes = bounds.andSmaller(problem);
    Refinement refinement = new Refinement(new Teacher(vocabulary, sizes, budget), budget);
    LemmaFormulas formulas = new LemmaFormulas(vocabulary);
    boolean hasHeap = !problem.system().records().isEmpty();
    int records = hasHeap ? FEWEST_RECORDS : SMALL_HEAP;
    BiPredicate<Integer, Optional<Lemma>> isInDoubt = (statement, lemma) -> true;
    List<Term> offered = null;
    Map<Integer, List<Transition>> steps = new HashMap<>();
    for (int round = 0; ; round++) {
      Refinement.Outcome outcome = refinement.run(steps.computeIfAbsent(records, count -> sizes.stream().flatMap(it -> new Transitions(vocabulary, it.withRecords(count)).all().stream()).toList()), isInDoubt);
      log(" records " + records + " solves " + Refinement.solves + " ctis " + Refinement.ctis + " backs " + Refinement.backs + (outcome instanceof Refinement.Inductive it ? " lemmas " + it.lemmas().size() : ""));
      if (!(outcome instanceof Refinement.Inductive inductive)) {
        return outcome;
      } else if (records < SMALL_HEAP) {
        records++;
        continue;
      }
      List<Term> now = formulas.of(inductive.lemmas());
      if (!now.equals(offered)) {
        gaps = prover.apply(now);
        log("gaps " + gaps.size() + (Boolean.getBoolean("gp") ? gaps.stream().map(g -> "\nL " + g.statement() + " " + s(g.formula())).toList() : ""));
      }
      if (now.equals(offered) || records == SMALL_HEAP) {
        records++;
      }
      offered = now;
      if (gaps.isEmpty() || !hasHeap || records > MOST_RECORDS || round > MOST_REPAIRS) {
        return outcome;
      }
      Map<Term, Lemma> lemmas = new HashMap<>();
      inductive.lemmas().forEach(lemma -> formulas.conjuncts(lemma).forEach(it -> lemmas.put(it, lemma)));
      Set<List<Object>> doubtful = gaps.stream().map(it -> List.<Object>of(it.statement(), Optional.ofNullable(lemmas.get(it.formula())))).collect(Collectors.toSet());
      isInDoubt = (statement, lemma) -> doubtful.contains(List.of(statement, lemma));
    }
  }
}
