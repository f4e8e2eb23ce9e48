package myriad.engine.progress;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Method;
import myriad.engine.task.Runs;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Proves lock-freedom and wait-freedom. In a run in which calls stop returning, a thread takes each
 * step that is on no cycle only finitely often. A sequence of {@link TerminationArgument}s rules
 * out more steps, until no call has a cycle left. For wait-freedom, none may depend on what the
 * other threads do.
 */
public final class Termination {
  private static final int THREADS = 3;

  private Termination() {}

  /** A result that is proved or unknown. */
  public static Result prove(Task.Temporal claim, Runs.Busy runs, MethodContext known) {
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
    TransitionSystem system = known.task().system();
    Optional<SampleRuns> samples;
    Loops loops;
    try (Workers workers = known.workers()) {
      samples = SampleRuns.of(known.task(), workers, THREADS, List.of(), true);
      loops = Loops.ofCalls(system, runs.operations());
    } catch (UnsupportedFormulaException e) {
      return unknown.apply("The program " + e.getMessage() + " for this proof.");
    }
    if (samples.isEmpty()) {
      return unknown.apply("The proof needs sample runs of a few threads, and there are none.");
    }
    LoopArguments arguments = new LoopArguments(system, samples.get(), loops, runs.isWaitFree());
    if (!samples.get().alwaysHolds(runs.neverWaits())) {
      return unknown.apply("A call may have to wait.");
    } else if (!arguments.endsAll(step -> false)) {
      return unknown.apply(
          "No reason was found why the loop at line " + arguments.endless().line() + " ends.");
    }
    return new Lemmas(known)
        .derive(arguments.instrumented(claim.span()), claim.name(), List.of(runs.neverWaits()))
        .map(
            it ->
                new Result(property, Status.PROVED, Method.INFER, List.of(), List.of(), "")
                    .with(arguments.proof())
                    .derivedBy(List.of(it)))
        .orElseGet(
            () ->
                unknown.apply(
                    known.options().methods().contains(Method.INFER)
                        ? "Inference did not find the invariants that its proof needs. Write some, and it looks for the rest."
                        : "Its proof needs inference."));
  }
}
