package myriad.engine.nets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Budget;
import myriad.engine.work.SolverContext;
import myriad.engine.work.Workers;

/** The proof method for Petri nets, which users select as {@code --method views}. */
public final class Nets implements Decider {
  private static final int FEW_GOALS = 6;

  @Override
  public Method method() {
    return Method.VIEWS;
  }

  @Override
  public Optional<Objection> objection(Task task) {
    try {
      Net net = NetReader.net(task.system());
      task.invariants().forEach(invariant -> NetReader.target(net, invariant));
      return Optional.empty();
    } catch (NetReader.NotLinearException e) {
      return Optional.of(e.objection());
    }
  }

  @Override
  public Report decide(MethodContext context) {
    try (Workers workers = context.workers()) {
      List<Result> results =
          workers.ask(Threads.NET, smt -> results(smt, context)).orElse(List.of());
      return new Report(results, List.of(), List.of());
    }
  }

  private static List<Result> results(SolverContext smt, MethodContext context) {
    TransitionSystem system = context.task().system();
    Net net = NetReader.net(system);
    try (StateEquation equation = new StateEquation(net, smt)) {
      NetProver prover = new NetProver(system, net, equation, context.budget(), context.executor());
      return context.openInvariants().stream().map(prover::decide).toList();
    }
  }

  /** The first goals of a net that a short search proves. */
  public static List<Invariant> provedAmong(SolverContext smt, Task task, Budget budget) {
    List<Invariant> proved = new ArrayList<>();
    try {
      Net net = NetReader.net(task.system());
      try (StateEquation equation = new StateEquation(net, smt)) {
        NetProver prover = new NetProver(task.system(), net, equation, budget, Runnable::run);
        task.invariants().stream()
            .limit(FEW_GOALS)
            .filter(prover::provesBriefly)
            .forEach(proved::add);
      }
    } catch (NetReader.NotLinearException | ArithmeticException e) {
      // What has been proved stands.
    }
    return proved;
  }
}
