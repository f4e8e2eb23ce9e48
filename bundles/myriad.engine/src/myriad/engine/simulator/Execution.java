package myriad.engine.simulator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.search.LocalSearch;
import myriad.engine.search.Schedule;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A run of a program, and a place in it. Going back keeps the later steps until another is taken.
 */
public final class Execution {
  /** A step that a thread can take. One that faults leaves the state as it was. */
  public record Choice(Trace.Move move, Optional<Action.Check> falseCheck) {
    static Optional<Choice> of(Schedule.Attempt attempt, State before, Outcome outcome) {
      State after = outcome instanceof Outcome.Moved moved ? moved.after() : before;
      Trace.Move move = new Trace.Move(attempt.thread(), attempt.step(), attempt.choices(), after);
      return outcome instanceof Outcome.Disabled
          ? Optional.empty()
          : Optional.of(
              new Choice(
                  move,
                  outcome instanceof Outcome.Faulted faulted
                      ? Optional.of(faulted.check())
                      : Optional.empty()));
    }
  }

  /**
   * An invariant in one state. If it is false, the witness has the values for which the clause is.
   */
  public record Claim(String name, Clause clause, Optional<Map<Variable, Value>> witness) {
    public boolean holds() {
      return witness.isEmpty();
    }
  }

  /** The result of a search, with the run extended to the violation if it has found one. */
  public record Search(Optional<Execution> violation, String extent) {}

  private final SimulatedProgram instance;
  private final boolean isReal;
  private final State start;
  private final List<Choice> taken;
  private final int position;

  private Execution(
      SimulatedProgram instance, boolean isReal, State start, List<Choice> taken, int position) {
    this.instance = instance;
    this.isReal = isReal;
    this.start = start;
    this.taken = List.copyOf(taken);
    this.position = position;
  }

  /** Starts in any state of a task. */
  public static Execution from(Task task, State state) {
    boolean isReal = Interpreter.isInitial(task.system(), state);
    SimulatedProgram instance = new SimulatedProgram(task, state.universe().threads(), isReal);
    return new Execution(instance, isReal, instance.startAt(state), List.of(), 0);
  }

  /** Takes the steps of a trace, as far as the program can. */
  public static Execution along(Task task, Trace trace) {
    return from(task, trace.start()).following(trace.moves());
  }

  private Execution following(List<Trace.Move> moves) {
    List<Choice> all = new ArrayList<>(taken.subList(0, position));
    State state = state();
    for (Trace.Move move : moves) {
      Optional<Choice> next = instance.like(move, state);
      next.ifPresent(all::add);
      if (next.isEmpty() || next.get().falseCheck().isPresent()) {
        break;
      }
      state = next.get().move().after();
    }
    return new Execution(instance, isReal, start, all, all.size());
  }

  /** Whether it starts in an initial state. */
  public boolean isReal() {
    return isReal;
  }

  /** How many steps lie behind. */
  public int position() {
    return position;
  }

  public int length() {
    return taken.size();
  }

  public int threads() {
    return start.universe().threads();
  }

  public State state() {
    return position == 0 ? start : taken.get(position - 1).move().after();
  }

  /** The same run after so many steps, or as near to that as it gets. */
  public Execution at(int steps) {
    return new Execution(instance, isReal, start, taken, Math.max(0, Math.min(steps, length())));
  }

  /** The check that the last step has found false, which ends a run. */
  public Optional<Action.Check> falseCheck() {
    return position == 0 ? Optional.empty() : taken.get(position - 1).falseCheck();
  }

  /** What can happen next, thread by thread. */
  public List<Choice> choices() {
    return IntStream.rangeClosed(1, falseCheck().isEmpty() ? threads() : 0)
        .mapToObj(it -> instance.choices(new Value.Tid(it), state()))
        .flatMap(List::stream)
        .toList();
  }

  /** Takes one of the {@link #choices}. */
  public Execution then(Choice choice) {
    List<Choice> all = new ArrayList<>(taken.subList(0, position));
    all.add(choice);
    return new Execution(instance, isReal, start, all, all.size());
  }

  public List<Claim> claims() {
    return instance.claims(state());
  }

  /**
   * Lets threads move at random. It stops early at a fault, when a claim becomes false, when no
   * thread can move, and when the one that has moved comes to a breakpoint.
   */
  public Execution run(Random random, int mostSteps, IntPredicate isBreakpoint) {
    Execution now = this;
    long broken = brokenClaims();
    for (int count = 0; count < mostSteps; count++) {
      Optional<Choice> next = now.any(random);
      if (next.isEmpty()) {
        break;
      }
      now = now.then(next.get());
      if (now.brokenClaims() > broken || isBreakpoint.test(next.get().move().step().target())) {
        break;
      }
    }
    return now;
  }

  private long brokenClaims() {
    return claims().stream().filter(it -> !it.holds()).count();
  }

  /** Each thread has the same chance, however many values it can choose from. */
  private Optional<Choice> any(Random random) {
    List<Integer> order =
        new ArrayList<>(
            IntStream.rangeClosed(1, falseCheck().isEmpty() ? threads() : 0).boxed().toList());
    Collections.shuffle(order, random);
    return order.stream()
        .map(
            thread ->
                instance.choices(new Value.Tid(thread), state()).stream()
                    .filter(it -> !it.move().step().waits())
                    .toList())
        .filter(choices -> !choices.isEmpty())
        .findFirst()
        .map(choices -> choices.get(random.nextInt(choices.size())));
  }

  /** Looks for steps from here to a fault, or to a state in which one more claim is false. */
  public Search search(Budget budget) {
    if (falseCheck().isPresent()) {
      return new Search(Optional.empty(), "nothing, since the run has ended");
    }
    LocalSearch.Finding finding = instance.search(state(), budget);
    return new Search(finding.way().map(it -> following(it.moves())), finding.extent());
  }

  /**
   * The same run with one more thread, as far as that lets it go. Nothing if the program has no
   * more.
   */
  public Optional<Execution> withThread(StartFinder starts) {
    Task task = instance.given();
    Predicate<State> fits =
        state ->
            isReal
                ? Interpreter.isInitial(task.system(), state)
                : Interpreter.isWellFormed(task.system(), state);
    return Optional.of(withLastThreadOf(start))
        .filter(it -> isReal && fits.test(it))
        .or(
            () ->
                starts.withThreads(threads() + 1).stream()
                    .limit(1)
                    .flatMap(
                        it ->
                            isReal
                                ? Stream.of(withLastThreadOf(it), it)
                                : Stream.of(withLastThreadOf(it)))
                    .filter(fits)
                    .findFirst())
        .filter(it -> task.threads().allows(threads() + 1))
        .map(
            it ->
                along(task, new Trace(it, taken.stream().map(Choice::move).toList())).at(position));
  }

  private State withLastThreadOf(State other) {
    List<Map<Variable, Value>> locals = new ArrayList<>(start.locals());
    locals.add(other.locals().get(other.locals().size() - 1));
    Universe old = start.universe();
    return instance.plain(
        new State(
            new Universe(locals.size(), old.addresses(), old.hashCodes(), old.errorData()),
            start.globals(),
            locals));
  }

  /** The whole run in the form that is displayed, with its history if that has a call. */
  public Failure shown() {
    Trace trace = new Trace(start, taken.stream().map(Choice::move).toList());
    Span program = instance.given().system().span();
    Failure run =
        new Failure(
            0,
            program,
            program,
            "",
            true,
            instance.monitor().map(it -> it.shown(trace)).orElse(trace),
            Map.of());
    Trace performed =
        new Trace(
            start,
            taken.stream().filter(it -> it.falseCheck().isEmpty()).map(Choice::move).toList());
    return instance
        .monitor()
        .map(it -> it.history(performed))
        .filter(it -> !it.calls().isEmpty())
        .map(run::with)
        .orElse(run);
  }
}
