package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import myriad.engine.analysis.Linear;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.inference.numeric.AbstractValue;
import myriad.engine.inference.numeric.Dimensions;
import myriad.engine.inference.numeric.Intervals;
import myriad.engine.inference.numeric.Octagon;
import myriad.engine.inference.numeric.Reflection;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.lang.Tasks;
import myriad.logic.Evaluator;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What self-reflection finds must hold in real runs with more threads than it looks at. */
class ReflectionTest {
  private static final int THREADS = 4;
  private static final List<Variable> NAMES =
      List.of(Variable.logical("i", Sort.TID), Variable.logical("j", Sort.TID));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void holdsOfRandomRuns(Reflection.Iteration iteration) throws IOException {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      String text = program(random);
      TransitionSystem system = load(text);
      List<State> run = run(system, random);
      for (int threads = 1; threads <= 2; threads++) {
        assertCovers(solve(system, threads, Intervals::all, iteration), system, run, text);
        assertCovers(solve(system, threads, Octagon::all, iteration), system, run, text);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void findsThatEveryTicketIsBelowTheDispenser(Reflection.Iteration iteration) throws IOException {
    TransitionSystem system =
        load(
            """
            global int dispenser := 0
            procedure main() int mine := 0 begin
              atomic { mine := dispenser; dispenser := dispenser + 1; }
              skip;
            end
            """);
    Octagon drawn = solve(system, 1, Octagon::all, iteration).get(List.of(2));
    Linear<Integer> dispenser = Linear.variable(0);
    Linear<Integer> mine = Linear.variable(Dimensions.of(system).size(0));
    assertTrue(drawn.assume(dispenser.minus(mine)).isEmpty());
    assertFalse(drawn.assume(mine.plus(9).minus(dispenser)).isEmpty());
  }

  private static <R extends AbstractValue<R>> Map<List<Integer>, R> solve(
      TransitionSystem system, int threads, IntFunction<R> domain, Reflection.Iteration iteration) {
    return new Reflection<>(system, threads, domain, new Cancellation()).solve(iteration);
  }

  private static void assertCovers(
      Map<List<Integer>, ? extends AbstractValue<?>> regions,
      TransitionSystem system,
      List<State> run,
      String text) {
    Dimensions layout = Dimensions.of(system);
    int threads = regions.keySet().iterator().next().size();
    List<Value.Tid> watched = List.of(new Value.Tid(1), new Value.Tid(2));
    for (State state : run) {
      AbstractValue<?> region =
          regions.get(watched.stream().limit(threads).map(state::location).toList());
      Evaluator evaluator =
          new Evaluator(state, Map.of(NAMES.get(0), watched.get(0), NAMES.get(1), watched.get(1)));
      assertTrue(
          region != null
              && region.constraints().stream()
                  .allMatch(sum -> evaluator.holds(layout.formula(sum, NAMES))),
          text);
    }
  }

  private static List<State> run(TransitionSystem system, Random random) {
    Universe universe =
        new Universe(THREADS, 0, List.of(BigInteger.ZERO, BigInteger.ZERO), new Value.Elem(0));
    Map<Variable, Value> globals = new HashMap<>();
    Map<Variable, Value> locals = new HashMap<>();
    system.globals().forEach(each -> globals.put(each, universe.plainest(each.sort())));
    system.locals().forEach(each -> locals.put(each, universe.plainest(each.sort())));
    locals.put(Variable.LOCATION, Value.Int.of(1));
    List<State> run =
        new ArrayList<>(
            List.of(new State(universe, globals, Collections.nCopies(THREADS, locals))));
    for (int attempt = 0; attempt < 1500; attempt++) {
      Step step = system.steps().get(random.nextInt(system.steps().size()));
      Value.Tid thread = new Value.Tid(1 + random.nextInt(THREADS));
      if (Interpreter.run(run.get(run.size() - 1), step, thread, Map.of())
          instanceof Outcome.Moved moved) {
        run.add(moved.after());
      }
    }
    return run;
  }

  private TransitionSystem load(String text) throws IOException {
    return Tasks.of(text, folder).system();
  }

  private static String program(Random random) {
    return """
        global int a := 0 int b := 0
        procedure main() int x := 0 begin
          while true do
            atomic { if %s then %s %s endif }
            if %s then %s else { a := %s; x := %s; } endif
          endwhile
        end
        """
        .formatted(
            condition(random),
            assignment(random),
            assignment(random),
            condition(random),
            assignment(random),
            value(random),
            value(random));
  }

  private static String condition(Random random) {
    String comparison = value(random) + pick(random, " < ", " <= ", " = ", " != ") + value(random);
    return random.nextInt(3) > 0
        ? comparison
        : "~("
            + comparison
            + pick(random, " /\\ ", " \\/ ", " -> ")
            + "("
            + condition(random)
            + "))";
  }

  private static String assignment(Random random) {
    return pick(random, "a", "b", "x") + " := " + value(random) + ";";
  }

  private static String value(Random random) {
    return pick(random, "a", "b", "x", "3", "-x", "2 * b")
        + pick(random, "", "", " + 1", " - 1", " - a", " % 3");
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
