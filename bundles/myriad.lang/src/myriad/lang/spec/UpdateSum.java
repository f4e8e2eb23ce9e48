package myriad.lang.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Variable;

/** The right side of an update: counters, which may repeat, and a number. */
record UpdateSum(List<Variable> counters, long constant) {

  static UpdateSum of(Variable counter) {
    return new UpdateSum(List.of(counter), 0);
  }

  static UpdateSum of(long constant) {
    return new UpdateSum(List.of(), constant);
  }

  /** Reads a term that adds counters and numbers, and subtracts only numbers. */
  static UpdateSum of(Term term) {
    if (term instanceof Term.Named named) {
      return of(named.variable());
    }
    if (term instanceof Term.Numeral numeral) {
      return of(numeral.value().longValueExact());
    }
    UpdateSum right = of(term.operands().get(1));
    boolean adds = ((Term.Apply) term).op() == Op.ADD;
    return of(term.operands().get(0)).plus(adds ? right : of(-right.constant));
  }

  UpdateSum plus(UpdateSum other) {
    List<Variable> both = new ArrayList<>(counters);
    both.addAll(other.counters);
    return new UpdateSum(List.copyOf(both), constant + other.constant);
  }

  /** Whether two sums are equal wherever some counters have these values. */
  boolean agreesWith(UpdateSum other, Map<Variable, Long> fixed) {
    return known(fixed) == other.known(fixed) && open(fixed).equals(other.open(fixed));
  }

  private long known(Map<Variable, Long> fixed) {
    return constant + counters.stream().mapToLong(each -> fixed.getOrDefault(each, 0L)).sum();
  }

  private Map<Variable, Long> open(Map<Variable, Long> fixed) {
    return counters.stream()
        .filter(counter -> !fixed.containsKey(counter))
        .collect(Collectors.groupingBy(counter -> counter, Collectors.counting()));
  }

  String text() {
    String names = counters.stream().map(Variable::name).collect(Collectors.joining(" + "));
    if (names.isEmpty()) {
      return String.valueOf(constant);
    }
    return constant == 0 ? names : names + (constant < 0 ? " - " : " + ") + Math.abs(constant);
  }
}
