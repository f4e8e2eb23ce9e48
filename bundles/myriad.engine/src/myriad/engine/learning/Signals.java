package myriad.engine.learning;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import myriad.smt.sat.Circuit;

/** Builds the gates of operations on signals. */
final class Signals {
  private final Circuit circuit = new Circuit();
  private final Map<Integer, Signal.Scalar> constants = new HashMap<>();
  private final Map<Integer, Signal.Scalar> truths = new HashMap<>();

  Circuit circuit() {
    return circuit;
  }

  Signal.Scalar constant(int value) {
    return constants.computeIfAbsent(value, Signal.Scalar::new);
  }

  Signal.Scalar truth(int literal) {
    return literal <= Circuit.TRUE
        ? constant(literal)
        : truths.computeIfAbsent(literal, it -> new Signal.Scalar(0, it));
  }

  /** A scalar with a literal for "at least v" for each v. */
  Signal.Scalar scalar(int least, int most, IntUnaryOperator atLeast) {
    int[] thresholds = new int[most - least];
    Arrays.setAll(thresholds, i -> atLeast.applyAsInt(least + 1 + i));
    Signal.Scalar scalar = new Signal.Scalar(least, thresholds);
    if (scalar.least() == scalar.most()) {
      return constant(scalar.least());
    }
    return scalar.least() == 0 && scalar.most() == 1 ? truth(scalar.literal()) : scalar;
  }

  /** A new input, which is at most some other scalar. */
  Signal.Scalar input(int least, Signal.Scalar limit) {
    int[] thresholds = new int[limit.most() - least];
    for (int i = 0; i < thresholds.length; i++) {
      thresholds[i] =
          circuit.input(i == 0 ? Circuit.TRUE : thresholds[i - 1], limit.atLeast(least + 1 + i));
    }
    return scalar(least, limit.most(), value -> thresholds[value - least - 1]);
  }

  Signal compound(int size, IntFunction<Signal> part) {
    Signal[] parts = new Signal[size];
    Arrays.setAll(parts, part);
    return new Signal.Compound(Arrays.asList(parts));
  }

  int any(int from, int to, IntUnaryOperator literal) {
    int[] literals = new int[Math.max(0, to - from + 1)];
    Arrays.setAll(literals, i -> literal.applyAsInt(from + i));
    return circuit.or(literals);
  }

  int all(int from, int to, IntUnaryOperator literal) {
    return Circuit.not(any(from, to, it -> Circuit.not(literal.applyAsInt(it))));
  }

  int between(Signal.Scalar scalar, int first, int last) {
    return circuit.and(scalar.atLeast(first), Circuit.not(scalar.atLeast(last + 1)));
  }

  int is(Signal.Scalar scalar, int value) {
    return between(scalar, value, value);
  }

  /** That a scalar has one of the values, none negative, which pass a test. */
  int among(Signal.Scalar scalar, IntPredicate test) {
    IntStream.Builder ranges = IntStream.builder();
    for (int first = scalar.least(); first <= scalar.most(); first++) {
      int end = first;
      while (end <= scalar.most() && test.test(end)) {
        end++;
      }
      ranges.add(between(scalar, first, end - 1));
      first = end;
    }
    return circuit.or(ranges.build().toArray());
  }

  /** The literal that belongs to the value of a scalar. */
  private int cases(Signal.Scalar scalar, IntUnaryOperator literal) {
    int[] conditions = new int[scalar.most() - scalar.least() + 1];
    int[] values = new int[conditions.length];
    for (int i = 0; i < values.length; i++) {
      conditions[i] = is(scalar, scalar.least() + i);
      values[i] = literal.applyAsInt(scalar.least() + i);
    }
    return circuit.select(conditions, values);
  }

  int equal(Signal one, Signal other) {
    if (one == other) {
      return Circuit.TRUE;
    } else if (one instanceof Signal.Scalar a && other instanceof Signal.Scalar b) {
      return a.least() == a.most() ? is(b, a.least()) : cases(b, it -> is(a, it));
    }
    return all(
        0, one.entries().size() - 1, i -> equal(one.entries().get(i), other.entries().get(i)));
  }

  int less(Signal.Scalar one, Signal.Scalar other) {
    return other.least() == other.most()
        ? Circuit.not(one.atLeast(other.least()))
        : cases(one, it -> other.atLeast(it + 1));
  }

  Signal ite(int condition, Signal then, Signal otherwise) {
    return choice(new int[] {condition, Circuit.not(condition)}, List.of(then, otherwise));
  }

  /** The one of some signals whose condition holds. Exactly one does. */
  Signal choice(int[] conditions, List<Signal> signals) {
    int[] possible =
        IntStream.range(0, conditions.length).filter(i -> conditions[i] != Circuit.FALSE).toArray();
    Signal first = signals.get(possible.length == 0 ? 0 : possible[0]);
    if (IntStream.of(possible).allMatch(i -> signals.get(i) == first)) {
      return first;
    } else if (first instanceof Signal.Compound) {
      return compound(
          first.entries().size(),
          part -> choice(conditions, signals.stream().map(it -> it.entries().get(part)).toList()));
    }
    int least = first.scalar().least();
    int most = first.scalar().most();
    for (int i : possible) {
      least = Math.min(least, signals.get(i).scalar().least());
      most = Math.max(most, signals.get(i).scalar().most());
    }
    return scalar(
        least,
        most,
        value -> {
          int[] values = new int[conditions.length];
          Arrays.setAll(values, i -> signals.get(i).scalar().atLeast(value));
          return circuit.select(conditions, values);
        });
  }

  /** A function of a scalar. */
  Signal.Scalar mapped(Signal.Scalar scalar, IntUnaryOperator function) {
    IntSummaryStatistics results =
        IntStream.rangeClosed(scalar.least(), scalar.most()).map(function).summaryStatistics();
    return scalar(
        results.getMin(),
        results.getMax(),
        value -> among(scalar, it -> function.applyAsInt(it) >= value));
  }

  /** A function of two scalars. */
  Signal combined(Signal.Scalar one, Signal.Scalar other, IntBinaryOperator function) {
    return choice(
        IntStream.rangeClosed(other.least(), other.most()).map(it -> is(other, it)).toArray(),
        IntStream.rangeClosed(other.least(), other.most())
            .<Signal>mapToObj(right -> mapped(one, left -> function.applyAsInt(left, right)))
            .toList());
  }

  /** How many of some literals hold. */
  Signal count(IntStream literals) {
    Signal.Scalar count = constant(0);
    for (int literal : literals.toArray()) {
      Signal.Scalar before = count;
      count =
          scalar(
              before.least(),
              before.most() + 1,
              it -> circuit.or(before.atLeast(it), circuit.and(literal, before.atLeast(it - 1))));
    }
    return count;
  }

  /** For each record, the set that it reaches by a link, null included: Warshall's closure. */
  Signal closure(Signal link) {
    int size = link.entries().size();
    int[][] reaches = new int[size][size];
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        reaches[from][to] =
            from == to
                ? Circuit.TRUE
                : from == 0 ? Circuit.FALSE : is(link.entries().get(from).scalar(), to);
      }
    }
    for (int via = 1; via < size; via++) {
      for (int from = 1; from < size; from++) {
        for (int to = 0; to < size && from != via; to++) {
          reaches[from][to] =
              to == via
                  ? reaches[from][to]
                  : circuit.or(
                      reaches[from][to], circuit.and(reaches[from][via], reaches[via][to]));
        }
      }
    }
    return compound(size, from -> compound(size, to -> truth(reaches[from][to])));
  }
}
