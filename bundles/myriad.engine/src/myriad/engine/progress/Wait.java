package myriad.engine.progress;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.liveness.automata.Components;
import myriad.engine.search.SampleRuns;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Product;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Where a thread is, on the sample runs, while the goal of a response property is pending.
 *
 * @param pending the statements at which it may then be
 * @param blocked those of them at which it may depend on others
 * @param arrived the statements next to the pending ones, at which the goal holds
 */
public record Wait(
    Response response,
    Variable thread,
    List<Reading> readings,
    BitSet pending,
    BitSet blocked,
    BitSet arrived) {
  /** A sample run, for some values of the property's variables. */
  public record Reading(
      SampleRuns samples,
      List<SampleRuns.Move> run,
      Value.Tid thread,
      Predicate<SampleRuns.RunState> goal,
      Predicate<SampleRuns.RunState> trigger) {
    Stream<SampleRuns.RunState> states() {
      return Stream.concat(
          Stream.of(run.get(0).before()), run.stream().map(SampleRuns.Move::after));
    }
  }

  public static Wait of(
      Response response, Variable thread, TransitionSystem system, List<SampleRuns> samples) {
    List<Reading> readings =
        samples.stream().flatMap(it -> readings(response, thread, it)).toList();
    BitSet unmet = new BitSet();
    BitSet pending = new BitSet();
    for (Reading reading : readings) {
      reading
          .states()
          .filter(reading.goal().negate())
          .forEach(
              state -> {
                int location = state.location(reading.thread());
                unmet.set(location);
                pending.set(
                    location,
                    pending.get(location)
                        || (response.trigger().isPresent()
                            ? reading.trigger().test(state)
                            : state == reading.run().get(0).before()));
              });
    }
    List<Step> steps =
        new ControlGraph(system).edges().stream().map(ControlGraph.Edge::step).toList();
    spread(
        pending,
        steps.stream()
            .filter(it -> unmet.get(it.target()))
            .map(it -> List.of(it.statement(), it.target()))
            .toList());
    BitSet arrived = new BitSet();
    steps.stream()
        .filter(it -> pending.get(it.statement()) && !pending.get(it.target()))
        .forEach(it -> arrived.set(it.target()));
    Wait wait = new Wait(response, thread, readings, pending, new BitSet(), arrived);
    wait.findBlocked(new Readiness(system));
    return wait;
  }

  private static Stream<Reading> readings(Response response, Variable thread, SampleRuns samples) {
    List<Variable> variables =
        Stream.concat(response.variables().stream(), Stream.of(thread))
            .filter(it -> it.kind() == Variable.Kind.LOGICAL)
            .distinct()
            .toList();
    return new Product<>(variables.stream().map(it -> samples.threads()).toList())
        .stream()
            .map(
                values ->
                    IntStream.range(0, variables.size())
                        .boxed()
                        .collect(
                            Collectors.<Integer, Variable, Value>toMap(
                                variables::get, values::get)))
            .flatMap(
                values ->
                    samples.runs().stream()
                        .map(
                            run ->
                                new Reading(
                                    samples,
                                    run,
                                    (Value.Tid)
                                        (values.containsKey(thread)
                                                ? values
                                                : run.get(0).before().state().globals())
                                            .get(thread),
                                    samples.test(response.goal(), values),
                                    samples.test(response.trigger().orElse(Terms.TRUE), values))));
  }

  public boolean isPending(Reading reading, SampleRuns.RunState state) {
    return pending.get(state.location(reading.thread())) && !reading.goal().test(state);
  }

  /** Finds the statements where the thread is disabled or spins, and those between two such. */
  private void findBlocked(Readiness readiness) {
    Set<List<Integer>> moves = new HashSet<>();
    for (Reading reading : readings) {
      Map<Integer, Predicate<SampleRuns.RunState>> canMove = new HashMap<>();
      for (SampleRuns.Move move : reading.run()) {
        int location = move.after().location(reading.thread());
        if (isPending(reading, move.after())) {
          Predicate<SampleRuns.RunState> test =
              canMove.computeIfAbsent(
                  location,
                  it ->
                      reading
                          .samples()
                          .test(
                              readiness.at(it).orElse(Terms.FALSE),
                              Map.of(Variable.ME, reading.thread())));
          blocked.set(location, blocked.get(location) || !test.test(move.after()));
          if (move.thread().equals(reading.thread()) && isPending(reading, move.before())) {
            moves.add(List.of(move.step().statement(), location));
          }
        }
      }
    }
    Components.onCycles(moves, it -> it.get(0), it -> it.get(1))
        .forEach(it -> blocked.set(it.get(0)));
    BitSet before = (BitSet) blocked.clone();
    spread(before, moves.stream().map(it -> List.of(it.get(1), it.get(0))).toList());
    spread(blocked, moves);
    blocked.and(before);
  }

  /** Adds all that some pairs of statements lead to. */
  private static void spread(BitSet statements, Collection<List<Integer>> pairs) {
    for (int known = 0; known < statements.cardinality(); ) {
      known = statements.cardinality();
      pairs.stream()
          .filter(it -> statements.get(it.get(0)))
          .forEach(it -> statements.set(it.get(1)));
    }
  }
}
