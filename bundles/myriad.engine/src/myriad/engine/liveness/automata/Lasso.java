package myriad.engine.liveness.automata;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.task.Ltl;
import myriad.logic.Term;

/** An infinite path: a stem, and then a cycle repeated for ever. */
public record Lasso<T>(List<T> stem, List<T> cycle) {
  public Lasso {
    stem = List.copyOf(stem);
    cycle = List.copyOf(cycle);
  }

  public <R> Lasso<R> map(Function<T, R> function) {
    return new Lasso<>(stem.stream().map(function).toList(), cycle.stream().map(function).toList());
  }

  /** The stem, and the cycle once. */
  public List<T> all() {
    return Stream.concat(stem.stream(), cycle.stream()).toList();
  }

  /** Whether a formula is true of this path, by the definitions and without an automaton. */
  public boolean satisfies(Ltl formula, BiPredicate<T, Term> holds) {
    return places(formula, holds).get(0);
  }

  /** The places from which a formula is true. */
  private BitSet places(Ltl formula, BiPredicate<T, Term> holds) {
    List<T> all = all();
    BitSet places = new BitSet();
    if (formula instanceof Ltl.Atom atom) {
      IntStream.range(0, all.size())
          .filter(place -> holds.test(all.get(place), atom.formula()))
          .forEach(places::set);
    } else if (formula instanceof Ltl.Not not) {
      places.or(places(not.operand(), holds));
      places.flip(0, all.size());
    } else if (formula instanceof Ltl.And and) {
      places.set(0, all.size());
      and.operands().forEach(operand -> places.and(places(operand, holds)));
    } else {
      Ltl.Until until = (Ltl.Until) formula;
      places.or(places(until.goal(), holds));
      spreadBack(places, places(until.meanwhile(), holds));
    }
    return places;
  }

  /** The second pass carries the start of the cycle round to its end. */
  private void spreadBack(BitSet places, BitSet passable) {
    int length = stem.size() + cycle.size();
    for (int pass = 0; pass < 2; pass++) {
      for (int place = length - 1; place >= 0; place--) {
        if (passable.get(place) && places.get(place + 1 == length ? stem.size() : place + 1)) {
          places.set(place);
        }
      }
    }
  }
}
