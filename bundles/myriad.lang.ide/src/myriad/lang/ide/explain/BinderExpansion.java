package myriad.lang.ide.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.print.Quantifier;
import myriad.lang.print.Unwritten;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Instantiates a quantified formula or a count for each value in the range of its variables.
 *
 * @param binders one for each variable, the outermost first
 */
record BinderExpansion(List<Term.ForAll> binders, Term range, Term body) {
  static Optional<BinderExpansion> of(Term term) {
    if (term instanceof Term.Count count) {
      Term present =
          Terms.and(
              conjuncts(count.body()).filter(BinderExpansion::isPresence).toArray(Term[]::new));
      return Optional.of(
          new BinderExpansion(
              List.of(new Term.ForAll(count.variable(), count.body())),
              present,
              Unwritten.withoutPresence(count.body())));
    }
    boolean negated = Terms.is(term, Op.NOT);
    List<Term.ForAll> binders = new ArrayList<>();
    Term rest = negated ? term.operands().get(0) : term;
    while (rest instanceof Term.ForAll binder) {
      binders.add(binder);
      rest = binder.body();
    }
    if (binders.isEmpty()) {
      return Optional.empty();
    }
    // The innermost binder carries the range of them all.
    Term innermost = binders.get(binders.size() - 1);
    return Quantifier.of(negated ? Terms.not(innermost) : innermost)
        .map(formula -> new BinderExpansion(binders, formula.range(), formula.body()));
  }

  private static Stream<Term> conjuncts(Term formula) {
    return Terms.is(formula, Op.AND) ? formula.operands().stream() : Stream.of(formula);
  }

  private static boolean isPresence(Term formula) {
    return !Unwritten.withoutPresence(formula).equals(formula);
  }

  List<Variable> variables() {
    return binders.stream().map(Term.ForAll::variable).toList();
  }

  /**
   * The outer bindings, extended by each combination of values that is in range in one of the
   * states.
   */
  List<Map<Variable, Value>> bindings(Map<Variable, Value> outer, List<State> states) {
    List<Map<Variable, Value>> all = List.of(outer);
    for (Term.ForAll binder : binders) {
      all =
          all.stream()
              .flatMap(
                  known ->
                      states.stream()
                          .flatMap(state -> new Evaluator(state, known).rangeOf(binder).stream())
                          .distinct()
                          .map(value -> with(known, binder.variable(), value)))
              .toList();
    }
    return all;
  }

  private static Map<Variable, Value> with(
      Map<Variable, Value> known, Variable variable, Value value) {
    Map<Variable, Value> more = new HashMap<>(known);
    more.put(variable, value);
    return more;
  }
}
