package myriad.engine.progress;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Ltl;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A response property: {@code [] (trigger -> <> goal)}, or {@code <> goal}.
 *
 * @param trigger none if only the start needs a response
 */
public record Response(Optional<Term> trigger, Term goal) {
  public static Optional<Response> of(Ltl formula) {
    Ltl body = formula.underAlways().orElse(formula);
    List<Ltl> parts =
        body instanceof Ltl.Not not && not.operand() instanceof Ltl.And and
            ? and.operands()
            : List.of(new Ltl.Not(body));
    List<Term> premises = parts.stream().flatMap(it -> stateFormula(it).stream()).toList();
    Optional<Term> trigger =
        Optional.of(Terms.and(premises)).filter(it -> formula.underAlways().isPresent());
    return parts.stream()
        .filter(it -> premises.size() == parts.size() - 1)
        .flatMap(
            it ->
                it instanceof Ltl.Not not
                        && not.operand() instanceof Ltl.Until until
                        && until.meanwhile().equals(Ltl.TRUE)
                    ? stateFormula(until.goal()).stream()
                    : Stream.empty())
        .findAny()
        .map(goal -> new Response(trigger, goal))
        .filter(
            it ->
                it.variables().stream()
                    .allMatch(each -> each.sort() == Sort.TID && !each.equals(Variable.ME)));
  }

  private static Optional<Term> stateFormula(Ltl formula) {
    if (formula instanceof Ltl.Atom atom) {
      return Optional.of(atom.formula());
    } else if (formula instanceof Ltl.Not not) {
      return stateFormula(not.operand()).map(Response::not);
    } else if (formula instanceof Ltl.And and) {
      List<Term> parts = and.operands().stream().flatMap(it -> stateFormula(it).stream()).toList();
      return Optional.of(Terms.and(parts)).filter(it -> parts.size() == and.operands().size());
    }
    return Optional.empty();
  }

  public static Term not(Term formula) {
    return Terms.is(formula, Op.NOT) ? formula.operands().get(0) : Terms.not(formula);
  }

  private Term whole() {
    return Terms.and(goal, trigger.orElse(Terms.TRUE));
  }

  public List<Variable> variables() {
    return Terms.parameters(whole());
  }

  /** The threads that it names, whose steps could lead to the goal. */
  public List<Variable> threads(TransitionSystem system) {
    Stream<Variable> named = system.threadSetup().named().stream().map(ThreadSetup.Named::variable);
    return Stream.concat(
            Terms.variables(whole()).stream()
                .filter(
                    it -> it.kind() == Variable.Kind.LOGICAL || system.threadSetup().isName(it)),
            named)
        .distinct()
        .toList();
  }
}
