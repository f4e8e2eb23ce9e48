package myriad.engine.learning;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.engine.analysis.ControlGraph;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.sat.Circuit;

/**
 * Encodes terms as signals in one symbolic state, expanding quantifiers over the bounded domains.
 */
final class TermEncoder implements Term.Visitor<Signal> {
  private final Gates gates;
  private final Signals signals;
  private final Circuit circuit;
  private final StructureBounds bounds;
  private final SymbolicFrame frame;
  private final Map<Variable, Signal> bindings = new HashMap<>();

  TermEncoder(BoundedStructure structure, Gates gates, SymbolicFrame frame) {
    this.gates = gates;
    this.signals = structure.signals();
    this.circuit = signals.circuit();
    this.bounds = structure.bounds();
    this.frame = frame;
  }

  SymbolicFrame frame() {
    return frame;
  }

  void bind(Variable variable, Signal value) {
    bindings.put(variable, value);
  }

  Signal value(Term term) {
    return term.accept(this);
  }

  int holds(Term formula) {
    return value(formula).literal();
  }

  /** The values that a variable is tried at. */
  int[] range(Variable variable) {
    Sort sort = variable.sort();
    return sort == Sort.TID
        ? frame.threads()
        : IntStream.rangeClosed(bounds.first(sort), bounds.last(sort)).toArray();
  }

  /** A formula's literal for each binding of some variables, always in the same order. */
  int[] instances(Term formula, List<Variable> variables) {
    IntStream.Builder found = IntStream.builder();
    collect(formula, variables, Circuit.FALSE, found);
    return found.build().toArray();
  }

  private void collect(
      Term formula, List<Variable> variables, int isVacuous, IntStream.Builder found) {
    if (variables.isEmpty()) {
      found.add(circuit.or(isVacuous, holds(formula)));
      return;
    }
    Variable variable = variables.get(0);
    Signal outer = bindings.get(variable);
    for (int value : range(variable)) {
      bind(variable, signals.constant(value));
      boolean mayBeAbsent = variable.sort() == Sort.TID && bounds.leavesThreadsOut();
      int isAbsent =
          mayBeAbsent ? signals.is(frame.node(value), ControlGraph.ABSENT) : Circuit.FALSE;
      collect(
          formula, variables.subList(1, variables.size()), circuit.or(isVacuous, isAbsent), found);
    }
    bind(variable, outer);
  }

  @Override
  public Signal named(Term.Named named) {
    return named.variable().kind() == Variable.Kind.GLOBAL
        ? frame.get(named.variable(), 0)
        : bindings.get(named.variable());
  }

  @Override
  public Signal local(Term.Local local) {
    Signal.Scalar thread = value(local.thread()).scalar();
    if (thread.least() == thread.most() && thread.least() > 0) {
      return frame.get(local.variable(), thread.least());
    }
    List<Signal> copies =
        IntStream.rangeClosed(0, bounds.threads())
            .mapToObj(
                it ->
                    it == 0 && local.sort() == Sort.BOOL
                        ? signals.constant(0)
                        : frame.get(local.variable(), Math.max(it, 1)))
            .toList();
    return gates.once(
        () ->
            signals.choice(
                IntStream.range(0, copies.size()).map(it -> signals.is(thread, it)).toArray(),
                copies),
        thread,
        copies);
  }

  @Override
  public Signal at(Term.At at) {
    Term.Local location = new Term.Local(Variable.LOCATION, at.thread());
    return signals.truth(
        circuit.and(
            isDefined(location), signals.between(local(location).scalar(), at.first(), at.last())));
  }

  @Override
  public Signal numeral(Term.Numeral numeral) {
    if (numeral.value().bitLength() > Byte.SIZE + 2) {
      throw new UnsupportedFormulaException("has a large number");
    }
    return signals.constant(numeral.value().intValue());
  }

  @Override
  public Signal apply(Term.Apply term) {
    List<Term> operands = term.operands();
    return switch (term.op()) {
      case TRUE -> signals.constant(1);
      case FALSE -> signals.constant(0);
      case NOT -> signals.truth(Circuit.not(holds(operands.get(0))));
      case AND -> signals.truth(junction(operands, 0));
      case OR -> signals.truth(Circuit.not(junction(operands, 1)));
      case IMPLIES -> {
        int premise = holds(operands.get(0));
        yield signals.truth(
            premise == Circuit.FALSE
                ? Circuit.TRUE
                : circuit.or(Circuit.not(premise), holds(operands.get(1))));
      }
      default -> operator(term);
    };
  }

  /** The conjunction of formulas, or with the sign 1 of their negations. */
  private int junction(List<Term> formulas, int sign) {
    int[] literals = new int[formulas.size()];
    for (int i = 0; i < literals.length; i++) {
      literals[i] = holds(formulas.get(i)) ^ sign;
      if (literals[i] == Circuit.FALSE) {
        return Circuit.FALSE;
      }
    }
    return circuit.and(literals);
  }

  private Signal operator(Term.Apply term) {
    Signal[] operands = new Signal[term.operands().size()];
    Arrays.setAll(operands, it -> value(term.operands().get(it)));
    Signal result = gates.apply(term, operands);
    return term.sort() == Sort.BOOL
        ? signals.truth(circuit.and(result.literal(), areDefined(term)))
        : result;
  }

  private int areDefined(Term term) {
    int defined = Circuit.TRUE;
    for (Term operand : term.operands()) {
      defined = Terms.mayBeUndefined(operand) ? circuit.and(defined, isDefined(operand)) : defined;
    }
    return defined;
  }

  private int isDefined(Term term) {
    boolean needsNonZero =
        term instanceof Term.Local || Terms.is(term, Op.DIVIDE) || Terms.is(term, Op.MODULO);
    int own =
        needsNonZero
            ? Circuit.not(
                signals.is(value(term.operands().get(term.operands().size() - 1)).scalar(), 0))
            : Circuit.TRUE;
    return circuit.and(own, areDefined(term));
  }

  @Override
  public Signal get(Term.Get get) {
    return value(get.record()).entries().get(get.field().index());
  }

  @Override
  public Signal with(Term.With with) {
    List<Signal> parts = new ArrayList<>(value(with.record()).entries());
    parts.set(with.field().index(), value(with.value()));
    return new Signal.Compound(parts);
  }

  @Override
  public Signal forAll(Term.ForAll forAll) {
    return signals.truth(circuit.and(instances(forAll.body(), List.of(forAll.variable()))));
  }

  @Override
  public Signal count(Term.Count count) {
    int[] literals = instances(count.body(), List.of(count.variable()));
    return gates.once(() -> signals.count(IntStream.of(literals)), IntBuffer.wrap(literals));
  }

  @Override
  public Signal computed(Term.Computed computed) {
    throw new UnsupportedFormulaException("is computed");
  }
}
