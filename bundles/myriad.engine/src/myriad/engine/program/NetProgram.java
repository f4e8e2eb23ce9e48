package myriad.engine.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.system.Waits;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A Petri net with transfers, resets and zero tests.
 *
 * @param span its start
 * @param places integer globals, which are never negative
 */
public record NetProgram(Span span, List<Variable> places, List<Clause> initial, List<Rule> rules) {

  /** The one statement of a net, at which its one thread chooses a rule again and again. */
  private static final int CHOICE = 1;

  /** Simultaneous updates, which wait for the guards and until no place would become negative. */
  public record Rule(Span span, List<Term> guards, Map<Variable, Term> updates) {}

  /** The net as every method reads it: a step for each rule. */
  public TransitionSystem compile() {
    Term choosing = new Term.At(Terms.ME, CHOICE, CHOICE);
    List<Term> wellFormed = new ArrayList<>(List.of(choosing));
    List<Variable> globals = new ArrayList<>(List.of(Variable.HEAP));
    for (Variable place : places) {
      wellFormed.add(isNatural(place));
      globals.add(place);
    }
    // A generated net repeats its actions many times.
    Map<Action, Action> shared = new HashMap<>();
    return new TransitionSystem(
        span,
        globals,
        List.of(Variable.LOCATION),
        initial,
        List.of(),
        wellFormed,
        List.of(span),
        rules.stream().map(rule -> step(rule, shared)).toList(),
        List.of(),
        Waits.NONE,
        ThreadSetup.uniform(CHOICE));
  }

  private static Step step(Rule rule, Map<Action, Action> shared) {
    List<Action> actions = new ArrayList<>();
    rule.guards().forEach(guard -> actions.add(new Action.Require(guard)));
    List<Action> writes = new ArrayList<>();
    rule.updates()
        .forEach(
            (place, value) -> {
              Variable next = Variable.logical(place.name() + "#next", Sort.INT);
              actions.add(new Action.Assign(new Term.Named(next), value));
              actions.add(new Action.Require(isNatural(next)));
              writes.add(new Action.Assign(new Term.Named(place), new Term.Named(next)));
            });
    actions.addAll(writes);
    actions.replaceAll(action -> shared.computeIfAbsent(action, it -> it));
    return new Step(CHOICE, CHOICE, actions, rule.span());
  }

  private static Term isNatural(Variable variable) {
    return Terms.apply(Op.LESS_EQUAL, Terms.ZERO, new Term.Named(variable));
  }
}
