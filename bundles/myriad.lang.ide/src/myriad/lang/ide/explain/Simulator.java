package myriad.lang.ide.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import myriad.engine.display.Evidence;
import myriad.engine.display.ShownState;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.simulator.Execution;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Specification;
import myriad.lang.Run;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A simulated execution of a run's program, with the texts that the workbench and the terminal
 * show.
 */
public final class Simulator {
  /** A random run stops after so many steps, so that it ends without a breakpoint too. */
  public static final int LONGEST_RUN = 200;

  /**
   * Records keep their positions in the picture for this many steps. Longer pages would slow each
   * step down.
   */
  private static final int PAGE = 6;

  /** An enabled step. */
  public record Offer(String thread, Span statement, String effect) {}

  private final Run run;
  private final Execution execution;
  private final Explanation explanation;
  private final List<Execution.Choice> choices;
  private final List<Execution.Claim> claims;

  public Simulator(Run run, Execution execution) {
    this.run = run;
    this.execution = execution;
    this.explanation = new Explanation(run, execution.shown(), PAGE);
    this.choices = execution.choices();
    this.claims = execution.claims();
  }

  /** Replays a failure up to one of its frames. A counter-model starts before its step. */
  public static Simulator of(Run run, Failure failure, int frame) {
    return new Simulator(run, Execution.along(run.task().orElseThrow(), failure.trace()).at(frame));
  }

  public Run run() {
    return run;
  }

  public Execution execution() {
    return execution;
  }

  /** Its frame n is the state after n steps. */
  public Explanation explanation() {
    return explanation;
  }

  public ShownState snapshot() {
    return explanation.frame(execution.position()).after().snapshot();
  }

  public List<Execution.Choice> choices() {
    return choices;
  }

  /** The first few enabled steps of each thread. */
  public List<Execution.Choice> someChoices(int mostOfAThread) {
    Map<Value.Tid, Integer> counts = new HashMap<>();
    return choices.stream()
        .filter(it -> counts.merge(it.move().thread(), 1, Integer::sum) <= mostOfAThread)
        .toList();
  }

  public Offer describe(Execution.Choice choice) {
    Span statement = choice.move().step().span();
    Failure alone =
        new Failure(
            0,
            statement,
            statement,
            "",
            true,
            new Trace(execution.state(), List.of(choice.move())),
            Map.of());
    StepView step = new Evidence(run.task().orElseThrow().withoutObject(), alone).steps().get(0);
    return new Offer(
        step.mover(),
        statement,
        choice
            .falseCheck()
            .map(Simulator::fault)
            .orElseGet(() -> effect(step, choice.move().step())));
  }

  private static String effect(StepView step, Step taken) {
    String changes = ValueText.equations(step.changes());
    return !changes.isEmpty()
        ? changes
        : step.after()
            .threads()
            .get(step.thread() - 1)
            .at()
            .map(
                next ->
                    taken.waits()
                        ? "for no reason, goes to line " + next.line()
                        : "goes to line " + next.line())
            .orElse("stops");
  }

  private static String fault(Action.Check check) {
    return check.fault() == Fault.ASSERTION
        ? check.fault().description()
        : "`" + check.span().text() + "` " + check.fault().description();
  }

  /** What has gone wrong in this state, if anything. */
  public Optional<String> violation() {
    List<String> broken =
        claims.stream().filter(it -> !it.holds()).map(Execution.Claim::name).toList();
    return execution
        .falseCheck()
        .map(it -> "The run ends here: " + fault(it) + ".")
        .or(
            () ->
                Optional.of(
                        Counts.listed(broken, "and")
                            + (broken.size() == 1 ? " is" : " are")
                            + " false here.")
                    .filter(it -> !broken.isEmpty()));
  }

  /** Whether threads can move, and whether the execution starts in an initial state. */
  public String advice() {
    boolean isStuck =
        execution.falseCheck().isEmpty()
            && choices.stream().allMatch(it -> it.move().step().waits());
    return ((isStuck ? "No thread can move. " : "")
            + (execution.isReal() ? "" : "It starts in a counter-model, which no run may reach."))
        .strip();
  }

  /** Each invariant, with the parts of those that are false. */
  public List<Subformula> parts() {
    int frame = execution.position();
    List<Execution.Claim> before = execution.at(frame - 1).claims();
    List<Subformula> parts = new ArrayList<>();
    for (int i = 0; i < claims.size(); i++) {
      Execution.Claim claim = claims.get(i);
      List<Subformula> reasons =
          claim.witness().filter(it -> !claim.name().equals(Specification.PROPERTY)).stream()
              .map(
                  witness ->
                      explanation.part(
                          claim.clause().span().text() + instance(witness),
                          claim.clause().formula(),
                          witness,
                          frame))
              .toList();
      parts.add(
          new Subformula(
              claim.name(),
              String.valueOf(before.get(i).holds()),
              String.valueOf(claim.holds()),
              !claim.holds(),
              reasons));
    }
    return parts;
  }

  private String instance(Map<Variable, Value> witness) {
    Map<String, String> values = new TreeMap<>();
    witness.forEach(
        (variable, value) -> values.put(variable.name(), explanation.values().of(value, variable)));
    return values.isEmpty() ? "" : ", for " + ValueText.equations(values);
  }

  /** Takes random steps until a thread reaches a statement that satisfies the predicate. */
  public Execution run(Random random, int mostSteps, Predicate<Span> isBreakpoint) {
    List<Span> statements = run.task().orElseThrow().system().statements();
    return execution.run(
        random,
        mostSteps,
        it -> 0 < it && it <= statements.size() && isBreakpoint.test(statements.get(it - 1)));
  }
}
