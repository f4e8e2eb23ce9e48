package myriad.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import myriad.engine.execution.Outcome;
import myriad.engine.method.Assignment;
import myriad.engine.result.Trace;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Workers;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Value;

/** A program with a few threads: some of its initial states, and the moves from any state. */
public final class SmallInstance {
  /** Repeated squaring would soon make one multiplication outlast the budget. */
  private static final int MOST_BITS = 4096;

  private final Subject subject;
  private final Attempts attempts;
  private final List<State> initial;

  /**
   * Finds initial states with so many threads.
   *
   * @param observed formulas whose variables and integers are worth varying
   */
  public SmallInstance(Assignment assignment, Workers workers, int threads, List<Term> observed) {
    Task task = assignment.task();
    Span span = task.system().span();
    List<Clause> clauses = observed.stream().map(formula -> new Clause(formula, span)).toList();
    Invariant watched = new Invariant("", span, clauses, Invariant.Role.GOAL, task.threads());
    subject = new Subject(task.system(), List.of(watched), task.threads(), threads);
    attempts = new Attempts(subject);
    initial =
        new SeedVariations(subject, new Relevance(subject), assignment.budget().cancellation())
            .from(BugHunt.seeds(task, workers, threads)).stream()
                .filter(start -> subject.wrongValueIn(start).isEmpty())
                .toList();
  }

  /** The instance whose initial states stand for all. */
  public SmallInstance(FiniteInstance finite, Threads threads) {
    subject = new Subject(finite.system(), List.of(), threads, threads.least());
    attempts = new Attempts(subject);
    initial = finite.initial();
  }

  /** Whether {@link #moves} tries every value of every choice. */
  public boolean triesAllChoices() {
    return attempts.areAll();
  }

  /** The numbers of threads that are searched for a claim about these. */
  public static List<Integer> sizes(Threads threads) {
    return List.copyOf(ViolationSearch.threadCounts(threads));
  }

  /** Whether a state has a number that makes it too dear to follow. */
  public static boolean hasHugeNumber(State state) {
    return Stream.concat(Stream.of(state.globals()), state.locals().stream())
        .flatMap(values -> values.values().stream())
        .anyMatch(it -> it instanceof Value.Int number && number.value().bitLength() > MOST_BITS);
  }

  public List<State> initial() {
    return initial;
  }

  /** The moves that do not fault, with a few values for each choice. */
  public List<Trace.Move> moves(State state) {
    List<Trace.Move> moves = new ArrayList<>();
    for (Run.Attempt each : attempts.in(state)) {
      if (each.in(state) instanceof Outcome.Moved moved) {
        moves.add(new Trace.Move(each.thread(), each.step(), each.choices(), moved.after()));
      }
    }
    return moves;
  }
}
