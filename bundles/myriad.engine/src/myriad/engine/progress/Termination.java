package myriad.engine.progress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.analysis.Footprint;
import myriad.engine.method.Assignment;
import myriad.engine.result.LoopProof;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Method;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Proves lock-freedom and wait-freedom. In a run in which calls stop returning, a thread takes each
 * step that is on no cycle only finitely often. One {@link Argument} after another rules out more,
 * until no call has a cycle left. For wait-freedom, none may count on what the other threads do.
 */
public final class Termination {
  private static final int THREADS = 3;

  private final TransitionSystem system;
  private final Runs.Busy runs;
  private final SampleRuns samples;
  private final Map<Step, Integer> indices = new IdentityHashMap<>();
  private final Loops loops;
  private final List<Argument> arguments = new ArrayList<>();

  private Termination(TransitionSystem system, Runs.Busy runs, SampleRuns samples) {
    this.system = system;
    this.runs = runs;
    this.samples = samples;
    system.steps().forEach(step -> indices.put(step, indices.size()));
    this.loops = new Loops(system, runs.operations(), indices);
  }

  /** A result that is proved or unknown. */
  public static Result prove(Task.Temporal claim, Runs.Busy runs, Assignment known) {
    Property property = Property.of(claim, known.task().threads());
    Function<String, Result> unknown =
        why ->
            new Result(
                property,
                Status.UNKNOWN,
                Method.INFER,
                List.of(),
                List.of(),
                known.budget().isSpent() ? known.budget().excuse() : why);
    Optional<Termination> found;
    try (Workers workers = known.workers()) {
      found =
          SampleRuns.of(known.task(), workers, THREADS, List.of(), true)
              .map(it -> new Termination(known.task().system(), runs, it));
    } catch (UnsupportedFormulaException e) {
      return unknown.apply("The program " + e.getMessage() + " for this proof.");
    }
    if (found.isEmpty()) {
      return unknown.apply("The proof needs sample runs of a few threads, and there are none.");
    }
    Termination proof = found.get();
    if (!proof.samples.alwaysHolds(runs.neverWaits())) {
      return unknown.apply("A call may have to wait.");
    } else if (!proof.endsAllLoops()) {
      return unknown.apply(
          "No reason was found why the loop at line "
              + proof.spans(proof.loops.stepsOfCalls()).get(0).line()
              + " ends.");
    }
    Result proved =
        new Result(property, Status.PROVED, Method.INFER, List.of(), List.of(), "")
            .with(
                new LoopProof(
                    proof.spans(it -> it.rank().isEmpty()),
                    proof.spans(it -> it.rank().isPresent())));
    return new Lemmas(known)
        .prove(proof.instrumented(claim.span()), claim.name(), List.of(runs.neverWaits()))
        .map(it -> proved)
        .orElseGet(
            () ->
                unknown.apply(
                    known.options().methods().contains(Method.INFER)
                        ? "Inference did not find the invariants that its proof needs. Write some, and it looks for the rest."
                        : "Its proof needs inference."));
  }

  private boolean endsAllLoops() {
    while (!loops.stepsOfCalls().isEmpty()) {
      BitSet live = loops.steps();
      List<Term> ranks = Ranks.of(system, live.stream().mapToObj(system.steps()::get).toList());
      Optional<Argument> next =
          byRank(
                  ranks.stream().filter(it -> !runs.isWaitFree() && Terms.parameters(it).isEmpty()),
                  live)
              .or(() -> byRetries(live))
              .or(() -> byRank(ranks.stream().filter(it -> isOwn(it, live)), live));
      if (next.isEmpty()) {
        return false;
      }

      arguments.add(next.get());
      loops.remove(next.get().ending());
    }
    return true;
  }

  /** Whether a rank reads locals, and no other thread can change it for ever. */
  private boolean isOwn(Term rank, BitSet live) {
    Set<Variable> read = Terms.variables(rank);
    return read.contains(Variable.ME)
        && indices.entrySet().stream()
            .filter(it -> runs.isWaitFree() || live.get(it.getValue()))
            .allMatch(it -> Collections.disjoint(read, sharedWrites(it.getKey())));
  }

  private static Set<Variable> sharedWrites(Step step) {
    return Footprint.writesOf(step.actions()).shared();
  }

  private Argument argument(BitSet live, BitSet ending, Optional<Term> rank) {
    BitSet disturbing = new BitSet();
    indices.forEach(
        (step, index) ->
            disturbing.set(
                index, !runs.isWaitFree() && !live.get(index) && !sharedWrites(step).isEmpty()));
    return new Argument(live, (BitSet) ending.clone(), rank, disturbing);
  }

  private Optional<Argument> byRetries(BitSet live) {
    BitSet ending = new BitSet();
    loops.backEdges().stream()
        .forEach(
            step -> {
              ending.set(step);
              ending.set(
                  step,
                  argument(live, ending, Optional.empty()).firstMisfit(samples, indices).isEmpty());
            });
    return Optional.of(argument(live, ending, Optional.empty())).filter(it -> !ending.isEmpty());
  }

  private Optional<Argument> byRank(Stream<Term> ranks, BitSet live) {
    return ranks.flatMap(rank -> byRank(rank, live).stream()).findFirst();
  }

  /** Of the steps that can change a rank, as many as the samples allow are to lower it. */
  private Optional<Argument> byRank(Term rank, BitSet live) {
    BitSet ending = new BitSet();
    Footprint reads = Footprint.readsOf(rank);
    live.stream().filter(it -> !reads.isUntouchedBy(system.steps().get(it))).forEach(ending::set);
    BitSet seen = new BitSet();
    samples.moves().forEach(it -> seen.set(indices.get(it.step())));
    seen.and(loops.stepsOfCalls());
    while (ending.intersects(seen)) {
      Argument argument = argument(live, ending, Optional.of(rank));
      OptionalInt misfit = argument.firstMisfit(samples, indices);
      if (misfit.isEmpty()) {
        return Optional.of(argument);
      } else if (!ending.get(misfit.getAsInt())) {
        break;
      }
      ending.clear(misfit.getAsInt());
    }
    return Optional.empty();
  }

  private TransitionSystem instrumented(Span span) {
    Map<Variable, Term> flags = new LinkedHashMap<>();
    List<Step> steps = new ArrayList<>(system.steps());
    for (int level = 0; level < arguments.size(); level++) {
      Argument argument = arguments.get(level);
      Variable flag = Variable.local("", "calm " + level, Sort.BOOL);
      if (!argument.isShared()) {
        flags.put(flag, Terms.FALSE);
      }
      for (int index = 0; index < steps.size(); index++) {
        steps.set(index, argument.instrumented(index, steps.get(index), flag, span));
      }
    }
    return system.withGhosts(flags, steps);
  }

  private List<Span> spans(Predicate<Argument> wanted) {
    return arguments.stream().filter(wanted).flatMap(it -> spans(it.ending()).stream()).toList();
  }

  private List<Span> spans(BitSet steps) {
    return steps.stream().mapToObj(it -> system.steps().get(it).span()).toList();
  }
}
