package myriad.engine.learning;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.sat.Circuit;

/**
 * Encodes the operators of terms as circuits over signals. They are memoised, so an unchanged term
 * has the same signal before and after a step.
 */
final class Gates {
  private final BoundedStructure structure;
  private final Signals signals;
  private final Circuit circuit;
  private final StructureBounds bounds;
  private final Map<List<Object>, Signal> built = new HashMap<>();

  Gates(BoundedStructure structure) {
    this.structure = structure;
    this.signals = structure.signals();
    this.circuit = signals.circuit();
    this.bounds = structure.bounds();
  }

  /** Memoises a signal. The key must include all that it depends on. */
  Signal once(Supplier<Signal> building, Object... key) {
    List<Object> all = Arrays.asList(key);
    Signal known = built.get(all);
    if (known == null) {
      known = building.get();
      built.put(all, known);
    }
    return known;
  }

  Signal apply(Term.Apply term, Signal[] in) {
    return once(
        () ->
            term.sort() == Sort.BOOL && term.op() != Op.SELECT
                ? signals.truth(atom(term, in))
                : value(term, in),
        term.op(),
        term.sort(),
        Arrays.asList(in));
  }

  private int atom(Term.Apply term, Signal[] in) {
    return switch (term.op()) {
      case EQUAL -> signals.equal(in[0], in[1]);
      case NOT_EQUAL -> Circuit.not(signals.equal(in[0], in[1]));
      case DEFINED -> Circuit.TRUE;
      case LESS -> signals.less(in[0].scalar(), in[1].scalar());
      case LESS_EQUAL -> Circuit.not(signals.less(in[1].scalar(), in[0].scalar()));
      case MEMBER -> select(in[1], in[0], term.operands().get(0).sort()).literal();
      case SUBSET ->
          signals.all(
              0,
              in[0].entries().size() - 1,
              it -> circuit.or(Circuit.not(bit(in[0], it)), bit(in[1], it)));
      case ACYCLIC -> bit(reached(term, in), 0);
      default -> throw unsupported(term);
    };
  }

  private Signal value(Term.Apply term, Signal[] in) {
    return switch (term.op()) {
      case NULL, NO_THREAD, LOWEST, UNMARKED -> signals.constant(0);
      case MARKED -> signals.constant(1);
      case HIGHEST -> signals.constant(bounds.last(Sort.ELEM));
      case HASH_CODE -> select(structure.hashCodes(), in[0], Sort.ELEM);
      case NEGATE -> signals.mapped(in[0].scalar(), it -> -it);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO ->
          signals.combined(in[0].scalar(), in[1].scalar(), (a, b) -> computed(term.op(), a, b));
      case RECORD -> new Signal.Compound(List.of(in));
      case FILLED -> signals.compound(bounds.entries(term.sort().keys()), it -> in[0]);
      case SELECT -> select(in[0], in[1], term.operands().get(1).sort());
      case STORE -> store(in[0], in[1], term.sort().keys(), in[2]);
      default -> ofSets(term, in);
    };
  }

  private Signal ofSets(Term.Apply term, Signal[] in) {
    Sort sort = term.op() == Op.SIZE ? term.operands().get(0).sort() : term.sort();
    if (sort.kind() != Sort.Kind.SET) {
      throw unsupported(term);
    }
    Sort members = sort.element();
    return switch (term.op()) {
      case SIZE -> signals.count(in[0].entries().stream().mapToInt(Signal::literal));
      case EMPTY -> set(members, it -> Circuit.FALSE);
      case SINGLETON -> set(members, it -> isKey(in[0], members, it, false));
      case UNION -> set(members, it -> circuit.or(bit(in[0], it), bit(in[1], it)));
      case INTERSECTION -> set(members, it -> circuit.and(bit(in[0], it), bit(in[1], it)));
      case DIFFERENCE ->
          set(members, it -> circuit.and(bit(in[0], it), Circuit.not(bit(in[1], it))));
      case CHAIN -> {
        Signal reached = reached(term, in);
        // Whatever a reference reaches has been made.
        boolean isAll = term.operands().get(3).equals(Terms.own(RecordType.all(members)));
        yield set(
            members,
            it ->
                it == 0
                    ? Circuit.FALSE
                    : circuit.and(bit(reached, it), isAll ? Circuit.TRUE : bit(in[3], it)));
      }
      default -> throw unsupported(term);
    };
  }

  private static int computed(Op op, int left, int right) {
    int remainder = right == 0 ? 0 : Math.floorMod(left, Math.abs(right));
    return switch (op) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> right == 0 ? 0 : (left - remainder) / right;
      default -> remainder;
    };
  }

  private Signal reached(Term.Apply term, Signal[] in) {
    Sort link = term.operands().get(0).sort();
    if (link.element() != link.keys()) {
      throw unsupported(term);
    }
    Signal closure = once(() -> signals.closure(in[0]), Op.CHAIN, in[0]);
    return once(() -> select(closure, in[1], link.keys()), Op.SELECT, closure, in[1]);
  }

  private Signal set(Sort members, IntUnaryOperator isMember) {
    return signals.compound(bounds.entries(members), it -> signals.truth(isMember.applyAsInt(it)));
  }

  private static int bit(Signal set, int entry) {
    return set.entries().get(entry).literal();
  }

  /**
   * That a key is the one of an entry.
   *
   * @param orBeyond whether the last entry of a map over integers counts for those beyond the
   *     bounds
   */
  private int isKey(Signal key, Sort keys, int entry, boolean orBeyond) {
    int value = bounds.first(keys) + entry;
    if (value <= bounds.last(keys)) {
      return signals.is(key.scalar(), value);
    }
    return orBeyond
        ? Circuit.not(signals.between(key.scalar(), bounds.first(keys), bounds.last(keys)))
        : Circuit.FALSE;
  }

  private Signal select(Signal map, Signal key, Sort keys) {
    return signals.choice(
        IntStream.range(0, map.entries().size()).map(it -> isKey(key, keys, it, true)).toArray(),
        map.entries());
  }

  private Signal store(Signal map, Signal key, Sort keys, Signal value) {
    return signals.compound(
        map.entries().size(),
        it -> signals.ite(isKey(key, keys, it, false), value, map.entries().get(it)));
  }

  private static UnsupportedFormulaException unsupported(Term.Apply term) {
    return new UnsupportedFormulaException("uses " + term.op());
  }
}
