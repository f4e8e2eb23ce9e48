package myriad.engine.executor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.execution.States;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Contents;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Concretises a path of reduced states into a run of the interpreter, by undoing the renaming of
 * symmetry reduction at each step.
 */
public final class RealRun {
  private final Machine machine;
  private final State start;
  private final List<Trace.Move> moves = new ArrayList<>();
  private State state;
  private int[] reduced;

  /** The real thread, and the real address, for each one of the reduced state. */
  private Map<Value, Value> real = new HashMap<>();

  public RealRun(Machine machine, State start) {
    this.machine = machine;
    this.start = start;
    this.state = start;
    IntStream.rangeClosed(1, start.universe().threads())
        .mapToObj(Value.Tid::new)
        .forEach(it -> real.put(it, it));
    IntStream.rangeClosed(1, start.universe().addresses())
        .mapToObj(Value.Addr::new)
        .forEach(it -> real.put(it, it));
    this.reduced = machine.encode(start).orElseThrow();
    this.real = renamed(real);
  }

  /** The run along a path whose first state is the reduced form of a real one. */
  public static RealRun along(Machine machine, State start, List<int[]> path) {
    RealRun run = new RealRun(machine, start);
    path.subList(1, path.size()).forEach(next -> run.goTo(next, thread -> true));
    return run;
  }

  public Trace trace() {
    return new Trace(start, moves);
  }

  /** Lets one of some threads take a step that leads to a reduced state. */
  public void goTo(int[] next, IntPredicate mayMove) {
    take(after -> mayMove.test(machine.thread()) && Arrays.equals(after, next), check -> false);
    reduced = next;
  }

  /** Attempts a step that fails a check. */
  public void fail(Action.Check wanted) {
    take(after -> false, check -> check == wanted);
  }

  private void take(Predicate<int[]> leadsThere, Predicate<Action.Check> failsThat) {
    int length = moves.size();
    machine.expandAll(
        reduced,
        new Machine.Listener() {
          @Override
          public void moved(int step, int[] after) {
            if (moves.size() == length && leadsThere.test(after)) {
              machine.running().forEach(each -> repeat(each, Optional.empty()));
              real = renamed(real);
            }
          }

          @Override
          public void faulted(int step, Action.Check check) {
            if (moves.size() == length && failsThat.test(check)) {
              repeat(machine.running().get(0), Optional.of(check));
            }
          }
        });
    if (moves.size() == length) {
      throw new IllegalStateException("the executor cannot repeat a step");
    }
  }

  /** Adds a move that the machine is making. */
  private void repeat(CompiledStep compiled, Optional<Action.Check> failed) {
    Step step = compiled.step();
    Map<Variable, Value> chosen = compiled.choices(failed);
    for (Action action : step.actions()) {
      if (action instanceof Action.Allocate allocate && chosen.containsKey(allocate.variable())) {
        real.computeIfAbsent(
            chosen.get(allocate.variable()), it -> fresh(allocate.variable().sort()));
      }
    }
    Value.Tid thread = (Value.Tid) real.get(new Value.Tid(machine.thread()));
    Map<Variable, Value> choices = Contents.replace(chosen, it -> real.getOrDefault(it, it));
    if (failed.isEmpty()) {
      if (!(Interpreter.run(state, step, thread, choices) instanceof Outcome.Moved moved)) {
        throw new IllegalStateException("the interpreter refuses a step of the executor");
      }
      state = moved.after();
    }
    moves.add(new Trace.Move(thread, step, choices, state));
  }

  /** The reduced states have one set of addresses for all sorts. */
  private Value fresh(Sort sort) {
    Stream<Value.Addr> beyond =
        Stream.iterate(state.universe().addresses() + 2, it -> it + 1).map(Value.Addr::new);
    return Stream.concat(States.freshAddresses(state, sort).stream(), beyond)
        .filter(it -> !real.containsValue(it))
        .findFirst()
        .orElseThrow();
  }

  private Map<Value, Value> renamed(Map<Value, Value> before) {
    Map<Value, Value> after = new HashMap<>();
    before.forEach(
        (old, its) ->
            after.put(
                old instanceof Value.Tid thread
                    ? new Value.Tid(machine.symmetry().threadName(thread.index()))
                    : new Value.Addr(machine.symmetry().addressName(((Value.Addr) old).index())),
                its));
    after.remove(Value.NULL);
    return after;
  }
}
