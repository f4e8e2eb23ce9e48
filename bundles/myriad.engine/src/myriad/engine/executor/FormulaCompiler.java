package myriad.engine.executor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import myriad.engine.executor.TermCompiler.Code;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Compiles formulas into tests of a machine's states. */
public final class FormulaCompiler {
  private final Slots slots;
  private final Codes codes;
  private final Registers registers = new Registers();

  FormulaCompiler(Slots slots) {
    this.slots = slots;
    this.codes = slots.codes();
  }

  boolean hasLeftOut() {
    return registers.leftOut;
  }

  /** Whether a formula holds for some given values, and for those tried for its other variables. */
  public Predicate<int[]> compile(Term formula, Map<Variable, Value> given) {
    TermCompiler terms = new TermCompiler(slots, codes, registers, Map.of());
    for (Map.Entry<Variable, Value> entry : given.entrySet()) {
      terms = terms.binding(entry.getKey());
      registers.bindings[terms.scope().get(entry.getKey())] = codes.of(entry.getValue());
    }
    List<Variable> free = new ArrayList<>(Terms.parameters(formula));
    free.removeAll(given.keySet());
    Code code = forAll(free, formula, terms);
    return state -> {
      registers.begin(state);
      try {
        return code.value() != 0;
      } catch (Codes.TooLarge e) {
        registers.leftOut = true;
        return true;
      }
    };
  }

  private Code forAll(List<Variable> variables, Term formula, TermCompiler outer) {
    if (variables.isEmpty()) {
      return outer.compile(formula);
    }
    Variable variable = variables.get(0);
    List<Variable> later = variables.subList(1, variables.size());
    TermCompiler inner = outer.binding(variable);
    int place = inner.scope().get(variable);
    Code premise = later.isEmpty() ? () -> 1 : inner.compile(premiseWithout(later, formula));
    Code body = forAll(later, formula, inner);
    int[] threads = IntStream.rangeClosed(1, slots.threads()).toArray();
    Function<Registers, int[]> range =
        variable.sort() == Sort.TID
            ? in -> threads
            : new Choices(slots, codes, Domains.numerals(formula), Domains.readsHashCodes(formula))
                .of(variable);
    return () -> {
      for (int value : range.apply(registers)) {
        registers.bindings[place] = value;
        if (!registers.mayTry()) {
          return 1;
        } else if (premise.value() != 0 && body.value() == 0) {
          return 0;
        }
      }
      return 1;
    };
  }

  /** The part of an implication's premise that can be tested before some variables have values. */
  private static Term premiseWithout(List<Variable> variables, Term formula) {
    return Terms.is(formula, Op.IMPLIES)
        ? Terms.and(
            Terms.conjuncts(formula.operands().get(0)).stream()
                .filter(part -> Collections.disjoint(Terms.parameters(part), variables))
                .toArray(Term[]::new))
        : Terms.TRUE;
  }
}
