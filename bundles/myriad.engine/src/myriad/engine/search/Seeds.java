package myriad.engine.search;

import java.util.List;
import myriad.engine.executor.Machine;
import myriad.engine.executor.Reductions;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Workers;
import myriad.logic.State;
import myriad.logic.Term;

/** Some initial states of a program with a few threads, and a machine to run it from them. */
public record Seeds(Machine machine, List<State> states) {
  /**
   * Finds initial states with so many threads. The machine keeps every variable and interleaving.
   *
   * @param observed formulas whose variables and integers are worth varying
   * @param keepsAddresses whether the machine tells states apart that differ only in addresses
   */
  public static Seeds of(
      Task task, Workers workers, int threads, List<Term> observed, boolean keepsAddresses) {
    FiniteInstance instance = FiniteInstance.observing(task, observed, threads);
    Relevance relevance = new Relevance(instance);
    Reductions.Addresses addresses =
        keepsAddresses ? Reductions.Addresses.KEPT : relevance.addresses();
    Reductions reductions = Reductions.onlyOf(addresses, task.system());
    return new Seeds(
        new Machine(task.system(), threads, reductions, instance.numerals()),
        states(task, workers, instance, relevance));
  }

  /**
   * The same, with a machine that keeps every interleaving, and forgets what nothing reads.
   *
   * @param run what it runs: the task's system, perhaps with more actions that write its variables
   */
  public static Seeds forgetful(
      Task task, Workers workers, int threads, List<Term> observed, TransitionSystem run) {
    FiniteInstance instance = FiniteInstance.observing(task, observed, threads);
    Relevance relevance = new Relevance(instance);
    Relevance ofRun =
        new Relevance(FiniteInstance.observing(task.with(run, List.of()), observed, threads));
    Reductions reductions =
        new Reductions(
            ofRun::matters,
            relevance::localsOf,
            step -> false,
            step -> false,
            false,
            relevance.addresses());
    return new Seeds(
        new Machine(run, threads, reductions, instance.numerals()),
        states(task, workers, instance, relevance));
  }

  private static List<State> states(
      Task task, Workers workers, FiniteInstance instance, Relevance relevance) {
    return new SeedVariations(instance, relevance, workers.budget().cancellation())
        .from(new Seeding(task).some(workers, instance.threads(), 0)).stream()
            .filter(start -> instance.wrongValueIn(start).isEmpty())
            .toList();
  }

  /** The numbers of threads that are searched for a claim about these. */
  public static List<Integer> sizes(Threads threads) {
    return List.copyOf(ViolationSearch.threadCounts(threads));
  }
}
