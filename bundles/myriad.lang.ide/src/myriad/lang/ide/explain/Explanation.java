package myriad.lang.ide.explain;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import myriad.engine.display.Evidence;
import myriad.engine.display.Frame;
import myriad.engine.display.FramePage;
import myriad.engine.display.HistoryChart;
import myriad.engine.display.Lane;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.system.Clause;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.Run;
import myriad.lang.print.TermPrinter;
import myriad.logic.Op;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A counterexample as a sequence of frames, each with a caption and the values of the claim's
 * subformulas.
 */
public final class Explanation {
  private final Run run;
  private final Failure failure;
  private final Evidence evidence;
  private final int pageLength;
  private volatile FramePage page;

  public Explanation(Run run, Failure failure) {
    this(run, failure, FramePage.LENGTH);
  }

  /** An explanation with at most this many frames on a page. Short pages are quick to build. */
  public Explanation(Run run, Failure failure, int pageLength) {
    this.pageLength = pageLength;
    this.run = run;
    this.failure = failure;
    this.evidence = new Evidence(run.task().orElseThrow(), failure);
    this.page = evidence.pageOf(evidence.lastFrame(), pageLength);
  }

  public Failure failure() {
    return failure;
  }

  public ValueText values() {
    return evidence.values();
  }

  /** The values of the claim's variables, by name. */
  public Map<String, String> witness() {
    return evidence.witness();
  }

  /** In a trace from an initial state, frame n is step n. */
  public Frame frame(int number) {
    return pageOf(number).frame(number);
  }

  public FramePage pageOf(int frame) {
    FramePage known = page;
    FramePage wanted = known.has(frame) ? known : evidence.pageOf(frame, pageLength);
    page = wanted;
    return wanted;
  }

  /** The step of a frame of a trace, which is cheaper to build than the frame. */
  public Optional<StepView> step(int frame) {
    return frame == 0 ? Optional.empty() : Optional.of(evidence.steps().get(frame - 1));
  }

  public int lastFrame() {
    return evidence.lastFrame();
  }

  /** The calls of the run, if it has a history. */
  public Optional<HistoryChart> history() {
    return evidence.history();
  }

  /** The columns of a table of the steps. */
  public List<Lane> lanes() {
    return Lane.of(page.frames().get(0).before().snapshot());
  }

  /** What a list of the steps calls a frame. */
  public String label(int frame) {
    return frame == 0 ? "start" : frame + (repeats(frame) ? " (loop)" : "");
  }

  private boolean repeats(int frame) {
    OptionalInt loop = failure.trace().loop();
    return loop.isPresent() && frame > loop.getAsInt();
  }

  /** What kind of counterexample this is, and what to do about it. */
  public String advice() {
    OptionalInt loop = failure.trace().loop();
    if (loop.isPresent()) {
      return repeats(lastFrame())
          ? "A real run does this, and repeats everything from step "
              + (loop.getAsInt() + 1)
              + " for ever."
          : "A real run does this, and then no thread can move any more.";
    }
    if (failure.flaw().isPresent()) {
      return TemporalParts.advice(failure.flaw().get());
    }
    if (failure.history().isPresent()) {
      return "A real run does this, and no order of its calls fits the object.";
    } else if (target().isPresent()) {
      return "A real run does this, and so reaches the state that is claimed.";
    }
    if (failure.reachable()) {
      return "A real run does this, so the program or the claim is wrong.";
    }
    return failure.trace().moves().isEmpty()
        ? "The claim is false in this state."
        : "Every assumed invariant holds before the step. If no run can reach that state, add an invariant that rules it out.";
  }

  /** Who does what in a frame. */
  public String caption(int frame) {
    Optional<StepView> step = frame(frame).step();
    if (step.isEmpty()) {
      return failure.reachable() ? "The run starts in this state" : "No step is taken";
    }
    return "%s%s %s line %s: %s"
        .formatted(
            lastFrame() > 0 ? "Step " + frame + " of " + lastFrame() + ": " : "",
            step.get().mover(),
            falseCheck(frame).isPresent() ? "tries" : "executes",
            step.get().span().line(),
            step.get().span().text());
  }

  /** A heading for the subformulas. */
  public String subject() {
    return witness().isEmpty() ? "Claim" : "Claim, for " + ValueText.equations(witness());
  }

  /** The claim in a frame. An assertion or the check of a fault has a value only in the last. */
  public List<Subformula> parts(int frame) {
    Optional<FalseCheck> check = falseCheck(frame);
    if (check.isPresent()) {
      return List.of(check(check.get().condition(), check.get().moment(), check.get().bindings()));
    }
    Task task = run.task().orElseThrow();
    if (failure.history().isPresent()) {
      return List.of();
    } else if (failure.contextOrNull() instanceof Failure.Unwritten goal) {
      return List.of(
          breakdown(TermPrinter.forClaims(run), frame)
              .claim(goal.formula(), failure.claimSpan().text()));
    } else if (target().isPresent()) {
      TermPrinter printer = TermPrinter.forClaims(run);
      return List.of(
          breakdown(printer, frame).claim(target().get(), printer.print(target().get())));
    }
    for (Invariant invariant : task.invariants()) {
      Optional<Term> claim = claimAmong(invariant.clauses());
      if (claim.isPresent()) {
        boolean ofOneThread = invariant.threads().equals(Threads.ONE);
        TermPrinter printer =
            ofOneThread ? TermPrinter.forOneThread(run) : TermPrinter.forClaims(run);
        // The text of an inline invariant does not say where it has to hold.
        boolean isPlaced = invariant.name().startsWith("in-");
        String text = isPlaced ? printer.print(claim.get()) : failure.claimSpan().text();
        return List.of(breakdown(printer, frame).claim(claim.get(), text));
      }
    }
    return claimAmong(task.system().initialChecks())
        .map(formula -> List.of(check(formula, failure.trace().start(), Map.of())))
        .orElseGet(
            new TemporalParts(task, failure, breakdown(TermPrinter.forClaims(run), frame))::parts);
  }

  /** A claim in a frame, under a name, with its parts for some values of its variables. */
  public Subformula part(String name, Term formula, Map<Variable, Value> witness, int index) {
    Frame frame = frame(index);
    return new Breakdown(
            TermPrinter.forClaims(run),
            values(),
            frame.before().state(),
            frame.after().state(),
            witness)
        .claim(formula, name);
  }

  /** The formula that the trace reaches, if it witnesses a {@code reachable} claim. */
  private Optional<Term> target() {
    return claimAmong(
            run.task().orElseThrow().targets().stream()
                .flatMap(it -> it.clauses().stream())
                .toList())
        .map(denial -> Terms.is(denial, Op.IMPLIES) ? denial.operands().get(1) : denial)
        .map(negation -> negation.operands().get(0));
  }

  private Breakdown breakdown(TermPrinter printer, int index) {
    Frame frame = frame(index);
    return new Breakdown(
        printer, values(), frame.before().state(), frame.after().state(), failure.witness());
  }

  private Optional<Term> claimAmong(List<Clause> clauses) {
    return clauses.stream()
        .filter(clause -> clause.span().equals(failure.claimSpan()))
        .map(Clause::formula)
        .findFirst();
  }

  private Subformula check(Term condition, State moment, Map<Variable, Value> bindings) {
    TermPrinter printer = TermPrinter.forStatements(run);
    String text =
        Terms.is(condition, Op.DEFINED)
            ? printer.print(condition.operands().get(0)) + " is defined"
            : printer.print(condition);
    return new Breakdown(printer, values(), moment, moment, bindings).claim(condition, text);
  }

  private Optional<FalseCheck> falseCheck(int frame) {
    List<Trace.Move> moves = failure.trace().moves();
    return frame == lastFrame() && frame(frame).step().isPresent()
        ? FalseCheck.in(frame(frame).before().state(), moves.get(moves.size() - 1))
        : Optional.empty();
  }
}
