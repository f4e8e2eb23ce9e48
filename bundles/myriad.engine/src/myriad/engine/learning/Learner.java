package myriad.engine.learning;

import myriad.engine.work.Budget;
import java.util.function.Function;
import java.util.HashMap;
import myriad.engine.invariance.Induction;
import java.util.function.IntFunction;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.task.Task;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.engine.task.Threads;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Learns the invariants that some properties lack. It starts with a narrow vocabulary and small
 * structures. It widens the one when no lemma separates, and the others when the prover has gaps.
 */
public final class Learner {
  private static final int FEWEST_RECORDS = 3;

  /** Up to so many records, every obligation is checked before the prover is asked. */
  private static final int SMALL_HEAP = 4;
  private static final int MOST_RECORDS = 7;
  private static final int MOST_REPAIRS = 12;
  private static final int MOST_NODES_FOR_EXISTENTIALS = 40;

  /** How it has ended. */
  public sealed interface Answer {}

  /**
   * Formulas with which the properties are inductive in small structures.
   *
   * @param hasGaps whether some condition has no quick proof for all sizes
   */
  public record Learnt(List<Term> formulas, boolean hasGaps) implements Answer {}

  /** It has given up, perhaps with a property that fails after a state which it could not tell from a reachable one. */
  public record GaveUp(Optional<Result> deadEnd) implements Answer {}

  private final Task task;
  private final Function<List<Term>, List<Induction.Gap>> prover;
  private final Budget budget;

  /**
   * Prepares a learner.
   *
   * @param prover gives the conditions that it cannot prove for all sizes, with some more invariants
   * @param budget is renewed whenever the proved obligations have doubled
   */
  public Learner(Task task, Function<List<Term>, List<Induction.Gap>> prover, Budget budget) {
    this.task = task;
    this.prover = prover;
    this.budget = budget;
  }

  public static void log(String s) { if (Boolean.getBoolean("log")) System.err.println("L " + java.lang.management.ManagementFactory.getRuntimeMXBean().getUptime() + " " + s); }

  public Answer learn(List<Property> open) {
    Answer answer = new GaveUp(Optional.empty());
    try {
      log("start");
      Problem plain = Problem.of(task, open);
      List<List<Term>> equations = Equations.of(plain);
      boolean counts = equations.stream().flatMap(List::stream).anyMatch(it -> Terms.has(it, Term.Count.class::isInstance));
      for (Vocabulary.Width width : widths(plain)) {
        Problem problem = counts || width == Vocabulary.Width.EXISTENTIAL ? plain.counting() : plain;
        Answer next = learn(new Vocabulary(problem, width, equations));
        if (next instanceof Learnt) {
          return next;
        } else if (((GaveUp) next).deadEnd().isPresent()) {
          answer = next;
        }
        if (budget.isSpent()) {
          break;
        }
      }
    } catch (UnsupportedFormulaException e) {
      log("unsupported " + e.getMessage());
      // The program is beyond the circuits.
      return answer;
    }
    return answer;
  }

  private static List<Vocabulary.Width> widths(Problem problem) {
    boolean isSmall = problem.system().records().isEmpty() && problem.flow().size() <= MOST_NODES_FOR_EXISTENTIALS && !problem.threads().equals(Threads.ONE);
    return Stream.of(Vocabulary.Width.values()).filter(it -> isSmall || it != Vocabulary.Width.EXISTENTIAL).toList();
  }

  /** Lemmas that lean on there being only three threads get one more. */
  private Answer learn(Vocabulary vocabulary) {
    Problem problem = vocabulary.problem();
    Answer answer = learn(vocabulary, Bounds.of(problem, vocabulary.arity(), 0));
    boolean mayGrow = problem.needsAllThreads() && !problem.threads().isFixed();
    if (mayGrow && answer instanceof Learnt learnt && learnt.hasGaps()) {
      Answer larger = learn(vocabulary, Bounds.of(problem, vocabulary.arity(), 1));
      return larger instanceof Learnt ? larger : answer;
    }
    return answer;
  }

  private Answer learn(Vocabulary vocabulary, Bounds bounds) {
    List<Bounds> sizes = bounds.andSmaller(vocabulary.problem());
    Refinement refinement = new Refinement(new Teacher(vocabulary, sizes, budget), budget);
    log("atoms " + vocabulary.atoms().size());
    LemmaFormulas formulas = new LemmaFormulas(vocabulary);
    Map<Integer, List<Transition>> steps = new HashMap<>();
    IntFunction<List<Transition>> withRecords = records -> steps.computeIfAbsent(records, it -> sizes.stream().flatMap(size -> new Transitions(vocabulary, size.withRecords(records)).all().stream()).toList());
    boolean hasHeap = !vocabulary.problem().system().records().isEmpty();
    Refinement.Outcome outcome = new Refinement.Inductive(List.of());
    int records = hasHeap ? FEWEST_RECORDS : SMALL_HEAP;
    for (; records <= SMALL_HEAP && outcome instanceof Refinement.Inductive; records++) {
      outcome = refinement.run(withRecords.apply(records), (statement, lemma) -> true);
      log("records " + records + " " + outcome.getClass().getSimpleName());
    }
    for (int round = 0; outcome instanceof Refinement.Inductive inductive; round++) {
      List<Term> offered = formulas.of(inductive.lemmas());
      List<Induction.Gap> gaps = prover.apply(offered);
      log("lemmas " + inductive.lemmas().size() + " gaps " + gaps.size() + " " + gaps.stream().map(Induction.Gap::statement).distinct().toList());
      boolean mayRepair = !gaps.isEmpty() && hasHeap && round < MOST_REPAIRS;
      while (mayRepair && outcome == inductive && records <= MOST_RECORDS) {
        outcome = refinement.run(withRecords.apply(records), formulas.behind(gaps, inductive.lemmas()));
        log("records " + records + " " + outcome.getClass().getSimpleName());
        outcome = outcome instanceof Refinement.Inductive same && Set.copyOf(formulas.of(same.lemmas())).equals(Set.copyOf(offered)) ? inductive : outcome;
        records += outcome == inductive ? 1 : 0;
      }
      if (outcome == inductive) {
        return new Learnt(offered, !gaps.isEmpty());
      }
    }
    return new GaveUp(outcome instanceof Refinement.Stuck stuck ? new DeadEnd(task, stuck.transition(), stuck.model()).result() : Optional.empty());
  }
}
