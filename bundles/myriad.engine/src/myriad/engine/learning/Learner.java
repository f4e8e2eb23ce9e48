package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.engine.invariance.Induction;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Budget;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Learns auxiliary invariants for some properties. It starts with a narrow vocabulary and small
 * structures. It widens the vocabulary when no lemma separates a counterexample to induction from
 * the samples, and enlarges the structures when the unbounded proof fails.
 */
public final class Learner {
  private static final int FEWEST_RECORDS = 3;

  /** Up to so many records, every obligation is checked before the prover is asked. */
  private static final int SMALL_HEAP = 4;

  private static final int MOST_RECORDS = 6;
  private static final int MOST_REPAIRS = 12;
  private static final int MOST_NODES_FOR_EXISTENTIALS = 40;

  /** The outcome of learning. */
  public sealed interface Answer {}

  /** Checks formulas for all sizes, as further invariants of the task. */
  public interface Prover {
    /** The verification conditions that have no quick proof. */
    List<Induction.Gap> gaps(List<Term> formulas);

    /** Whether they prove all properties, however long that takes. */
    boolean proves(List<Term> formulas);
  }

  /** The prover has proved the properties with the formulas that it saw last. */
  public record Proved() implements Answer {}

  /** Learning failed, perhaps with a counterexample to induction that no lemma could exclude. */
  public record GaveUp(Optional<Result> deadEnd) implements Answer {}

  private final Task task;
  private final Prover prover;
  private final Budget budget;

  /**
   * Prepares a learner.
   *
   * @param budget is renewed for each size of structure, and whenever the proved obligations have
   *     grown by a quarter
   */
  public Learner(Task task, Prover prover, Budget budget) {
    this.task = task;
    this.prover = prover;
    this.budget = budget;
  }

  public Answer learn(List<Property> open) {
    Answer answer = new GaveUp(Optional.empty());
    try {
      LearningProblem plain = LearningProblem.of(task, open);
      for (Supplier<LemmaVocabulary> vocabulary : vocabularies(plain)) {
        Answer next = learn(vocabulary.get());
        if (!(next instanceof GaveUp gaveUp)) {
          return next;
        }
        answer = gaveUp.deadEnd().isPresent() ? next : answer;
        if (budget.isSpent()) {
          break;
        }
      }
    } catch (UnsupportedFormulaException e) {
      // The program has no circuit encoding.
      return answer;
    }
    return answer;
  }

  /**
   * The vocabularies to try, in order. Counting needs all threads in a structure, which is
   * expensive with a heap. So there it comes last, and elsewhere first if the samples satisfy
   * equations with counts.
   */
  private static List<Supplier<LemmaVocabulary>> vocabularies(LearningProblem plain) {
    List<List<Term>> equations = CountEquations.of(plain);
    List<List<Term>> withoutCounts =
        equations.stream()
            .filter(
                sides ->
                    sides.stream().noneMatch(it -> Terms.has(it, Term.Count.class::isInstance)))
            .toList();
    boolean counts = withoutCounts.size() < equations.size();
    boolean hasHeap = !plain.system().records().isEmpty();
    List<Supplier<LemmaVocabulary>> all = new ArrayList<>();
    List<Supplier<LemmaVocabulary>> counting = new ArrayList<>();
    for (LemmaVocabulary.Width width : widths(plain)) {
      boolean isExistential = !hasHeap && width == LemmaVocabulary.Width.WIDEST;
      if (!isExistential) {
        all.add(() -> new LemmaVocabulary(plain, width, withoutCounts));
      }
      if (counts || isExistential) {
        counting.add(() -> new LemmaVocabulary(plain.counting(), width, equations));
      }
    }
    all.addAll(counts && !hasHeap ? 0 : all.size(), counting);
    return all;
  }

  private static List<LemmaVocabulary.Width> widths(LearningProblem problem) {
    boolean isWidestWorthIt =
        problem.system().records().isEmpty()
            ? problem.flow().size() <= MOST_NODES_FOR_EXISTENTIALS
                && !problem.threads().equals(Threads.ONE)
            : !problem.speaksOfChains()
                && problem.system().globals().stream().anyMatch(Gaps::isLink);
    return Stream.of(LemmaVocabulary.Width.values())
        .filter(it -> isWidestWorthIt || it != LemmaVocabulary.Width.WIDEST)
        .filter(it -> !problem.hasSubstructures() || it != LemmaVocabulary.Width.NARROW)
        .toList();
  }

  /** Retries with one more thread if the lemmas hold only for the bounded number. */
  private Answer learn(LemmaVocabulary vocabulary) {
    LearningProblem problem = vocabulary.problem();
    int mostGrowth = problem.needsAllThreads() && !problem.threads().isFixed() ? 1 : 0;
    Optional<Answer> answer = Optional.empty();
    for (int growth = 0; growth <= mostGrowth && answer.isEmpty(); growth++) {
      answer = learn(vocabulary, StructureBounds.of(problem, vocabulary.arity(), growth));
    }
    return answer.orElse(new GaveUp(Optional.empty()));
  }

  /** Empty if the lemmas are inductive within the bounds, but the unbounded proof fails. */
  private Optional<Answer> learn(LemmaVocabulary vocabulary, StructureBounds bounds) {
    List<StructureBounds> sizes = bounds.withOtherSizes(vocabulary.problem());
    Refinement refinement = new Refinement(new Teacher(vocabulary, sizes, budget), budget);
    LemmaFormulas formulas = new LemmaFormulas(vocabulary);
    Map<Integer, List<EncodedTransition>> steps = new HashMap<>();
    IntFunction<List<EncodedTransition>> withRecords =
        records -> steps.computeIfAbsent(records, it -> transitions(vocabulary, sizes, records));
    boolean hasHeap = !vocabulary.problem().system().records().isEmpty();
    Refinement.Outcome outcome = new Refinement.Inductive(List.of());
    int records = hasHeap ? FEWEST_RECORDS : SMALL_HEAP;
    for (; records <= SMALL_HEAP && outcome instanceof Refinement.Inductive; records++) {
      outcome = refinement.run(withRecords.apply(records), (statement, lemma) -> true, !hasHeap);
    }
    for (int round = 0; outcome instanceof Refinement.Inductive inductive; round++) {
      List<Term> offered = formulas.of(inductive.lemmas());
      budget.renew();
      List<Induction.Gap> gaps = prover.gaps(offered);
      budget.renew();
      if (!gaps.isEmpty() && formulas.leavesOutDeadCode()) {
        formulas = new LemmaFormulas(vocabulary, true);
        continue;
      }
      BiPredicate<Integer, Optional<Lemma>> isInDoubt = formulas.behind(gaps, inductive.lemmas());
      boolean mayRepair = !gaps.isEmpty() && hasHeap && round < MOST_REPAIRS;
      while (mayRepair && outcome == inductive && records <= MOST_RECORDS) {
        outcome = refinement.run(withRecords.apply(records), isInDoubt, false);
        if (isUnchanged(outcome, offered, formulas)) {
          outcome = inductive;
          records++;
        }
      }
      if (outcome == inductive) {
        return prover.proves(offered) ? Optional.of(new Proved()) : Optional.empty();
      }
    }
    return Optional.of(new GaveUp(deadEnd(outcome)));
  }

  private Optional<Result> deadEnd(Refinement.Outcome outcome) {
    return outcome instanceof Refinement.Stuck stuck
        ? new DeadEnd(task, stuck.transition(), stuck.model()).result()
        : Optional.empty();
  }

  private static boolean isUnchanged(
      Refinement.Outcome outcome, List<Term> offered, LemmaFormulas formulas) {
    return outcome instanceof Refinement.Inductive same
        && Set.copyOf(formulas.of(same.lemmas())).equals(Set.copyOf(offered));
  }

  private static List<EncodedTransition> transitions(
      LemmaVocabulary vocabulary, List<StructureBounds> sizes, int records) {
    // The witness of an existential lemma could be any thread.
    boolean hasBystanders =
        vocabulary.problem().counts() && vocabulary.plainAtoms() == vocabulary.atoms().size();
    return sizes.stream()
        .filter(size -> size.bystanders() == 0 || hasBystanders)
        .flatMap(size -> new Transitions(vocabulary, size.withRecords(records)).all().stream())
        .toList();
  }
}
