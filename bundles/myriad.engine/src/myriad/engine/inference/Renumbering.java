package myriad.engine.inference;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Maps the locations in cached formulas to those of an edited program. Statements before and after
 * the edit keep their facts, and a new statement inherits those of the next old one.
 */
final class Renumbering {
  private final Map<Variable, Variable> variables = new HashMap<>();

  /** The old location for each new one, from 0. Non-decreasing. */
  private final int[] old;

  Renumbering(List<String> before, List<String> now, TransitionSystem system) {
    system.variables().forEach(variable -> variables.put(variable, variable));
    int shift = before.size() - now.size();
    int same = 0;
    while (same < Math.min(before.size(), now.size())
        && before.get(before.size() - 1 - same).equals(now.get(now.size() - 1 - same))) {
      same++;
    }
    int firstKept = now.size() - same + 1;
    old =
        IntStream.rangeClosed(0, now.size() + 1)
            .map(it -> it >= firstKept ? it + shift : Math.min(it, firstKept + shift))
            .toArray();
  }

  /** Those that name only variables which the program still has. */
  List<Term> of(List<Term> formulas) {
    return formulas.stream()
        .flatMap(
            formula ->
                fits(formula)
                    ? Stream.of(formula)
                    : Terms.conjuncts(formula).stream().filter(this::fits))
        .map(this::of)
        .toList();
  }

  private boolean fits(Term formula) {
    return Terms.variables(formula).stream()
        .allMatch(it -> it.kind() == Variable.Kind.LOGICAL || variables.containsKey(it));
  }

  private Term of(Term term) {
    List<Term> operands = term.operands().stream().map(this::of).toList();
    if (term instanceof Term.At at) {
      int first = firstFrom(at.first());
      int end = firstFrom(at.last() + 1);
      return first < end ? new Term.At(operands.get(0), first, end - 1) : Terms.FALSE;
    } else if (term instanceof Term.Local local) {
      // A variable brings its type along, by which its values are printed.
      return new Term.Local(variables.get(local.variable()), operands.get(0));
    } else if (term instanceof Term.Named named) {
      return Terms.own(variables.getOrDefault(named.variable(), named.variable()));
    } else if (Terms.is(term, Op.EQUAL)
        && operands.get(1) instanceof Term.Numeral call
        && Terms.variableOf(operands.get(0)).filter(TransitionSystem::isReturnSite).isPresent()) {
      return Terms.equal(operands.get(0), Terms.number(firstFrom(call.value().intValue() + 1) - 1));
    }
    return Terms.withOperands(term, operands);
  }

  /** The first location that was some location or a later one. */
  private int firstFrom(int location) {
    return (int) IntStream.of(old).filter(it -> it < location).count();
  }
}
