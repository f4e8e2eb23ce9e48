package myriad.engine.progress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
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
import myriad.engine.result.LoopProof;
import myriad.engine.search.SampleRuns;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Builds a lexicographic termination argument: a sequence of {@link TerminationArgument}s, each of
 * which removes more steps from the cycles that could run for ever.
 */
final class LoopArguments {
  private final TransitionSystem system;
  private final SampleRuns samples;
  private final Loops loops;
  private final boolean isAlone;
  private final List<TerminationArgument> arguments = new ArrayList<>();
  private final BitSet counted = new BitSet();

  /**
   * Prepares the search.
   *
   * @param isAlone whether the loops are those of one thread, so that no argument may count on the
   *     others
   */
  LoopArguments(TransitionSystem system, SampleRuns samples, Loops loops, boolean isAlone) {
    this.system = system;
    this.samples = samples;
    this.loops = loops;
    this.isAlone = isAlone;
  }

  /**
   * Adds arguments until only harmless steps remain in the loops that must end, and says whether it
   * succeeded.
   */
  boolean endsAll(Predicate<Step> isHarmless) {
    while (!loops.stepsToEnd().stream().mapToObj(system.steps()::get).allMatch(isHarmless)) {
      BitSet counting = new CountingLoops(system, loops, isAlone).ending();
      if (!counting.isEmpty()) {
        counted.or(counting);
        loops.remove(counting);
        continue;
      }
      BitSet live = loops.steps();
      List<Term> ranks = Ranks.of(system, live.stream().mapToObj(system.steps()::get).toList());
      Optional<TerminationArgument> next =
          byRank(ranks.stream().filter(it -> !isAlone && Terms.parameters(it).isEmpty()), live)
              .or(
                  () ->
                      byRetries(
                          loops.backEdges(), ending -> argument(live, ending, Optional.empty())))
              .or(() -> byRank(ranks.stream().filter(it -> isOwn(it, live)), live));
      if (next.isEmpty()) {
        return false;
      }

      add(next.get());
    }
    return true;
  }

  void add(TerminationArgument argument) {
    arguments.add(argument);
    loops.remove(argument.ending());
  }

  /**
   * Whether a ranking function reads locals, and no other thread can change it infinitely often.
   */
  private boolean isOwn(Term rank, BitSet live) {
    Set<Variable> read = Terms.variables(rank);
    return read.contains(Variable.ME)
        && system.steps().stream()
            .filter(it -> isAlone || live.get(loops.indexOf(it)))
            .allMatch(it -> Collections.disjoint(read, sharedWrites(it)));
  }

  private static Set<Variable> sharedWrites(Step step) {
    return Footprint.writesOf(step.actions()).shared();
  }

  private TerminationArgument argument(BitSet live, BitSet ending, Optional<Term> rank) {
    BitSet disturbing = new BitSet();
    system.steps().stream()
        .filter(it -> !isAlone && !live.get(loops.indexOf(it)) && !sharedWrites(it).isEmpty())
        .forEach(it -> disturbing.set(loops.indexOf(it)));
    return new TerminationArgument(live, ending, rank, disturbing, Terms.TRUE, Terms.TRUE);
  }

  /**
   * A retry argument, which has no ranking function, for as many of some steps as the samples
   * allow.
   */
  Optional<TerminationArgument> byRetries(
      BitSet candidates, Function<BitSet, TerminationArgument> ruling) {
    BitSet ending = new BitSet();
    for (int step : candidates.stream().toArray()) {
      ending.set(step);
      ending.set(step, ruling.apply(ending).firstMisfit(samples, loops, system.steps()).isEmpty());
    }
    return Optional.of(ruling.apply(ending)).filter(it -> !ending.isEmpty());
  }

  private Optional<TerminationArgument> byRank(Stream<Term> ranks, BitSet live) {
    return ranks.flatMap(rank -> byRank(rank, live).stream()).findFirst();
  }

  /**
   * An argument that a ranking function decreases, on as many of the steps that change it as the
   * samples allow.
   */
  private Optional<TerminationArgument> byRank(Term rank, BitSet live) {
    BitSet ending = new BitSet();
    Footprint reads = Footprint.readsOf(rank);
    live.stream().filter(it -> !reads.isUntouchedBy(system.steps().get(it))).forEach(ending::set);
    BitSet seen = new BitSet();
    samples.moves().forEach(it -> seen.set(loops.indexOf(it.step())));
    seen.and(loops.stepsToEnd());
    while (ending.intersects(seen)) {
      TerminationArgument argument = argument(live, ending, Optional.of(rank));
      OptionalInt misfit = argument.firstMisfit(samples, loops, system.steps());
      if (misfit.isEmpty()) {
        return Optional.of(argument);
      } else if (!ending.get(misfit.getAsInt())) {
        break;
      }
      ending.clear(misfit.getAsInt());
    }
    return Optional.empty();
  }

  /** The system with the ghost code and the assertions of all arguments. */
  TransitionSystem instrumented(Span span) {
    Map<Variable, Term> flags = new LinkedHashMap<>();
    List<Step> steps = new ArrayList<>(system.steps());
    for (int level = 0; level < arguments.size(); level++) {
      TerminationArgument argument = arguments.get(level);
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

  LoopProof proof() {
    BitSet overtakes = new BitSet();
    BitSet retries = new BitSet();
    BitSet descents = (BitSet) counted.clone();
    for (TerminationArgument argument : arguments) {
      boolean isScoped = !argument.scope().equals(Terms.TRUE);
      (argument.rank().isPresent() ? descents : isScoped ? overtakes : retries)
          .or(argument.ending());
    }
    return new LoopProof(spans(overtakes), spans(retries), spans(descents));
  }

  /** The first statement of a loop for which there is no argument. */
  Span endless() {
    return spans(loops.stepsToEnd()).get(0);
  }

  private List<Span> spans(BitSet steps) {
    return steps.stream().mapToObj(it -> system.steps().get(it).span()).toList();
  }
}
