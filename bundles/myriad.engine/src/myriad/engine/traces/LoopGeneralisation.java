package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;
import myriad.engine.traces.formula.Projection;
import myriad.logic.Sort;

/**
 * Loop acceleration: annotates an interleaving as if its loops ran any number of times. Where one
 * more iteration only shifts the bounds of a precondition, the shift is extrapolated: {@code i = 99
 * /\ x < 198} and {@code i = 98 /\ x < 196} give {@code x < 2 * i}.
 */
final class LoopGeneralisation {
  private final Interleaving trace;
  private final List<List<List<Letter>>> loops;
  private final BitSet core;
  private final Oracle oracle;

  /** The integers that the loops write. Their guards are kept, since they say when a loop ends. */
  private final BitSet counters = new BitSet();

  private boolean extrapolated;

  /**
   * Prepares to generalise.
   *
   * @param core the guards that rule out the violation at the end of this very interleaving
   */
  LoopGeneralisation(Interleaving trace, BitSet core, TraceLoops loops, Oracle oracle) {
    this.trace = trace;
    this.loops = loops.along(trace);
    this.core = core;
    this.oracle = oracle;
    this.loops.stream()
        .flatMap(List::stream)
        .flatMap(List::stream)
        .flatMap(letter -> letter.effect().updates().keySet().stream())
        .filter(variable -> variable.sort() == Sort.INT)
        .forEach(variable -> counters.set(oracle.literals().number(variable)));
  }

  /** The widest generalisation that the initial condition still excludes, if there is one. */
  Optional<Annotation> find(Origin initial) {
    try {
      return attempt(true, initial).or(() -> attempt(false, initial));
    } catch (Dnf.TooManyCasesException e) {
      return Optional.empty();
    }
  }

  private Optional<Annotation> attempt(boolean bothWays, Origin initial) {
    extrapolated = false;
    Annotation annotation =
        Annotation.backwards(
            trace, trace.goal().cases(), (position, next) -> before(position, next, bothWays));
    List<LinearCube> atStart = annotation.excluded().get(0).cubes();
    return extrapolated && atStart.stream().allMatch(cube -> initial.excludes(cube, oracle))
        ? Optional.of(annotation)
        : Optional.empty();
  }

  private Dnf before(int position, Dnf next, boolean bothWays) {
    Letter letter = trace.letters().get(position);
    boolean guarded =
        core.get(position)
            || letter.guard().cubes().stream()
                .anyMatch(way -> way.variables().intersects(counters));
    Dnf formula = pruned(Dnf.any(next.cubes(), cube -> letter.before(cube, guarded)));
    for (List<Letter> loop : loops.get(position)) {
      List<LinearCube> cubes = new ArrayList<>(formula.cubes());
      for (LinearCube once : before(loop, formula).cubes()) {
        extrapolate(once, loop, bothWays).ifPresent(union -> cubes.addAll(union.cubes()));
      }
      extrapolated |= cubes.size() > formula.cubes().size();
      formula = pruned(Dnf.any(cubes, Dnf::of));
    }
    return formula;
  }

  private Optional<Dnf> extrapolate(LinearCube cube, List<Letter> loop, boolean bothWays) {
    Projection projection = new Projection(oracle.literals());
    return before(loop, Dnf.of(cube)).cubes().stream()
        .filter(cube::resembles)
        .findFirst()
        .flatMap(
            next ->
                projection
                    .extrapolate(cube, next, bothWays)
                    .or(() -> projection.extrapolate(cube, next, false)));
  }

  private static Dnf before(List<Letter> loop, Dnf after) {
    Dnf formula = after;
    for (int i = loop.size() - 1; i >= 0; i--) {
      formula = Dnf.any(formula.cubes(), loop.get(i)::before);
    }
    return formula;
  }

  /** Without the cases that are empty, or that another one covers. */
  private Dnf pruned(Dnf formula) {
    List<LinearCube> cubes = new ArrayList<>(formula.cubes());
    cubes.removeIf(oracle::isEmpty);
    for (LinearCube cube : List.copyOf(cubes)) {
      if (cubes.stream().anyMatch(other -> other != cube && oracle.implies(cube, other))) {
        cubes.remove(cube);
      }
    }
    return new Dnf(cubes);
  }
}
