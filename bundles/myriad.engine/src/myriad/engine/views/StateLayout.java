package myriad.engine.views;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Processes;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * How a state is packed: a word for the globals, a word for each thread, and for each ordered pair
 * of threads a label that relates the first to the second, by order, ancestry, pointers and scans.
 * No thread is ever named, so leaving some out changes nothing about the others.
 */
final class StateLayout {
  private static final int MOST_LABEL_BITS = 8;
  private static final int LARGEST_NUMERAL = 4096;
  private static final int MARGIN = 16;

  private final Topology topology;
  private final Map<Variable, BitField> places = new LinkedHashMap<>();
  private final List<BitField> pointers = new ArrayList<>();
  private final boolean ordered;
  private final int before;
  private final int below;
  private int globalBits;
  private int memberBits;
  private int labelBits;

  /**
   * Finds room for the variables that some terms mention or some step writes.
   *
   * @param ordered whether the order of the threads matters after the start
   */
  StateLayout(TransitionSystem system, List<Term> terms, boolean ordered) {
    topology = system.threadSetup().topology();
    before = ordered || !system.threadSetup().letters().isEmpty() ? 1 << labelBits++ : 0;
    this.ordered = ordered;
    below = topology == Topology.TREE ? 1 << labelBits++ : 0;
    Set<Variable> used = new HashSet<>(Processes.links(topology));
    used.add(Variable.LOCATION);
    terms.forEach(term -> used.addAll(Terms.variables(term)));
    system.steps().forEach(step -> step.actions().forEach(it -> used.addAll(it.written())));
    int bound = MARGIN + largestNumeral(terms);
    for (Variable variable : system.variables()) {
      if (used.contains(variable)) {
        places.put(variable, placeFor(variable, system, bound));
      }
    }
    places.values().stream()
        .filter(it -> it.kind() == BitField.Kind.POINTER)
        .forEach(pointers::add);
    if (globalBits > Long.SIZE || memberBits > Long.SIZE || labelBits > MOST_LABEL_BITS) {
      throw new BeyondViewsException("The state of a thread, or the globals, do not fit in a word");
    }
  }

  private static int largestNumeral(List<Term> terms) {
    return terms.stream()
        .flatMap(term -> Domains.numerals(term).stream())
        .mapToInt(numeral -> numeral.abs().min(BigInteger.valueOf(LARGEST_NUMERAL)).intValue())
        .max()
        .orElse(0);
  }

  private BitField placeFor(Variable variable, TransitionSystem system, int bound) {
    if (variable.equals(Processes.SCANNED)) {
      return reserve(variable, BitField.Kind.CURSOR, 0, 1, 1L << labelBits++);
    } else if (variable.sort() == Sort.TID || variable.sort() == Sort.LOCK) {
      return variable.kind() == Variable.Kind.GLOBAL
          ? reserve(variable, BitField.Kind.POINTER, 0, BitField.OTHER, 1L << memberBits++)
          : reserve(variable, BitField.Kind.POINTER, 0, BitField.SELF, 1L << labelBits++);
    } else if (variable.sort() != Sort.INT) {
      return reserve(variable, BitField.Kind.FINITE, 0, 1, 0);
    } else if (variable.equals(Processes.LETTER)) {
      return reserve(
          variable, BitField.Kind.FINITE, 0, system.threadSetup().letters().size() - 1, 0);
    } else if (variable.equals(Variable.LOCATION) || TransitionSystem.isReturnSite(variable)) {
      return reserve(variable, BitField.Kind.FINITE, 0, system.stopLocation(), 0);
    }
    return variable
        .range()
        .map(range -> reserve(variable, BitField.Kind.FINITE, range.low(), range.high(), 0))
        .orElseGet(() -> reserve(variable, BitField.Kind.INTEGER, -bound - 1, bound, 0));
  }

  private BitField reserve(Variable variable, BitField.Kind kind, long low, long high, long tie) {
    int bits = Long.SIZE - Long.numberOfLeadingZeros(high - low);
    int shift;
    if (variable.kind() == Variable.Kind.GLOBAL) {
      shift = globalBits;
      globalBits += bits;
    } else {
      shift = memberBits;
      memberBits += bits;
    }
    return new BitField(variable, kind, shift, (1L << bits) - 1 << shift, low, high, tie);
  }

  Topology topology() {
    return topology;
  }

  Collection<BitField> places() {
    return places.values();
  }

  boolean has(Variable variable) {
    return places.containsKey(variable);
  }

  BitField place(Variable variable) {
    return places.get(variable);
  }

  List<BitField> pointers() {
    return pointers;
  }

  /** The bit of a label that says that the first thread comes earlier; 0 if there is no order. */
  int before() {
    return before;
  }

  /** Whether the order is kept. One that only spells out the initial threads is forgotten. */
  boolean keepsOrder() {
    return ordered;
  }

  /** The bit that says that the first thread is a descendant of the second; 0 outside a tree. */
  int below() {
    return below;
  }

  /** The bit of a local pointer or cursor; 0 if the system has no such variable. */
  int tie(Variable local) {
    return has(local) ? (int) place(local).tie() : 0;
  }

  int globalBits() {
    return globalBits;
  }

  int memberBits() {
    return memberBits;
  }

  int labelBits() {
    return labelBits;
  }
}
