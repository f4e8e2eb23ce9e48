package myriad.engine.nets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import myriad.engine.analysis.Linear;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.NetProof;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.work.Budget;

/** Decides the invariants of one net. Views and place invariants are shared between them. */
final class NetProver {
  /** A search that grows past this many boxes starts again, with the help of a forward cover. */
  private static final int FEW_BOXES = 3000;

  /** Markings of so many bytes for each rule cost about as much as to read the net. */
  private static final long BYTES_PER_RULE = 2000;

  private static final int VERY_FEW_BOXES = 40;
  private static final int MOST_BOXES = 400_000;
  private static final int MOST_COUNTED = 4;

  private final TransitionSystem system;
  private final Net net;
  private final StateEquation equation;
  private final Budget budget;
  private final Executor executor;
  private NetViews views = NetViews.none();

  NetProver(
      TransitionSystem system, Net net, StateEquation equation, Budget budget, Executor executor) {
    this.executor = executor;
    this.system = system;
    this.net = net;
    this.equation = equation;
    this.budget = budget;
  }

  /** Searches forwards for a moment, and then in both directions side by side. */
  Result decide(Invariant invariant) {
    List<Box> target = NetReader.target(net, invariant);
    ForwardSearch forward = new ForwardSearch(net, target);
    Optional<FiringSequence> near = forward.find(BYTES_PER_RULE * net.rules().size(), budget);
    if (near.isPresent()) {
      return violated(invariant, near.get()).orElseThrow();
    }
    Budget race = budget.part(budget.remaining());
    CompletableFuture<Optional<FiringSequence>> far =
        CompletableFuture.supplyAsync(
            () -> {
              Optional<FiringSequence> run = forward.find(Long.MAX_VALUE, race);
              run.ifPresent(it -> race.cancellation().request());
              return run;
            },
            executor);
    try {
      Result backward = backward(invariant, target, race);
      return backward.status() == Status.UNKNOWN
          ? far.join().flatMap(run -> violated(invariant, run)).orElse(backward)
          : backward;
    } finally {
      race.cancellation().request();
    }
  }

  private Result backward(Invariant invariant, List<Box> target, Budget race) {
    try {
      enlargeViews(target, race);
      return search(invariant, target, false, race)
          .or(() -> search(invariant, target, true, race))
          .orElseThrow();
    } catch (ArithmeticException e) {
      return unknown(invariant, "The numbers of tokens grew too large");
    }
  }

  private Optional<Result> violated(Invariant invariant, FiringSequence run) {
    return NetRuns.replay(system, net, invariant, run)
        .map(failure -> result(invariant, Status.VIOLATED, List.of(failure), ""));
  }

  /** Whether a very short search proves an invariant. */
  boolean provesBriefly(Invariant invariant) {
    List<Box> target = NetReader.target(net, invariant);
    return new BackwardSearch(net, views, equation, Optional.empty(), false)
                .from(target, VERY_FEW_BOXES, budget)
            instanceof BackwardSearch.Closed closed
        && certified(invariant, target, closed.boxes()).status() == Status.PROVED;
  }

  private void enlargeViews(List<Box> target, Budget race) {
    while (views.size() == 0
        || !target.stream().allMatch(new BoxSet(net.places().size(), views.excluded())::covers)) {
      Optional<NetViews> larger = views.larger(net, race);
      if (larger.isEmpty()) {
        return;
      }
      views = larger.get();
    }
  }

  /** Empty if the path that it finds is spurious, which never happens in an exact search. */
  private Optional<Result> search(
      Invariant invariant, List<Box> target, boolean exact, Budget race) {
    BackwardSearch.End end =
        new BackwardSearch(net, views, equation, Optional.empty(), exact)
            .from(target, FEW_BOXES, race);
    if (end instanceof BackwardSearch.Stopped && !race.isSpent()) {
      end =
          new BackwardSearch(net, views, equation, cover(target, race), exact)
              .from(target, MOST_BOXES, race);
    }
    if (end instanceof BackwardSearch.Reached way) {
      return violated(invariant, way.run());
    }
    if (end instanceof BackwardSearch.Closed closed) {
      return Optional.of(certified(invariant, target, closed.boxes()));
    }
    String cause = budget.isSpent() ? "The time is up" : "The search has filled its memory";
    return Optional.of(
        unknown(
            invariant,
            cause + " after " + Counts.of(((BackwardSearch.Stopped) end).boxes(), "region")));
  }

  /** The coarsest cover that misses the target, or else the finest that is small enough. */
  private Optional<ForwardCover> cover(List<Box> target, Budget race) {
    Optional<ForwardCover> best = Optional.empty();
    for (int few = 1; few <= MOST_COUNTED; few *= 2) {
      Optional<ForwardCover> cover = ForwardCover.of(net, few, race);
      if (cover.isEmpty() || target.stream().allMatch(cover.get()::excludes)) {
        return cover.isPresent() ? cover : best;
      }
      best = cover;
    }
    return best;
  }

  private Result certified(Invariant invariant, List<Box> target, List<Box> regions) {
    List<Box> boxes = new ArrayList<>(views.excluded());
    boxes.addAll(regions);
    List<Linear<Integer>> sums = equation.found();
    if (!new NetCertificate(net, sums, boxes).proves(target)) {
      return unknown(invariant, "The certificate was not accepted");
    }
    return result(invariant, Status.PROVED, List.of(), "")
        .with(
            new NetProof(
                views.size(),
                views.count(),
                sums.stream().map(this::text).toList(),
                regions.size()));
  }

  private Result unknown(Invariant invariant, String cause) {
    return result(
        invariant, Status.UNKNOWN, List.of(), cause + ". Views reached k = " + views.size() + ".");
  }

  private String text(Linear<Integer> sum) {
    StringBuilder text = new StringBuilder();
    sum.factors()
        .forEach(
            (place, weight) -> {
              String sign = weight.signum() < 0 ? " - " : " + ";
              text.append(text.isEmpty() ? sign.replace("+", "").strip() : sign)
                  .append(weight.abs().equals(BigInteger.ONE) ? "" : weight.abs() + " * ")
                  .append(net.places().get(place).name());
            });
    return text + " <= " + sum.constant().negate();
  }

  private static Result result(
      Invariant invariant, Status status, List<Failure> runs, String reason) {
    return new Result(Property.of(invariant), status, Method.VIEWS, List.of(), runs, reason);
  }
}
