package myriad.soundness;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import myriad.smt.encoding.SymbolicState;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** On random small states, the encoding of each term means what the evaluator says. */
class OperatorAgreementTest {
  private static final int THREADS = 2;
  private static final List<Variable> VARIABLES = RandomTerms.variablesOf(Sort.values());

  /** A term in a state. */
  private record Case(Term term, State state, Descriptions descriptions) {
    Optional<Value> value() {
      return new Evaluator(state, descriptions.names()).value(term);
    }
  }

  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  void everyOperator(@ForAll Op op, @ForAll Levels levels) {
    Assume.that(op != Op.SKIPLIST || levels == Levels.ALL);
    checkOperator(op, levels, new Dice(op, levels));
  }

  @Property(tries = 80, seed = "1", shrinking = ShrinkingMode.OFF)
  void nestedFormulas(@ForAll long seed, @ForAll Levels levels) {
    Dice dice = new Dice(seed, levels);
    RandomTerms terms = terms(dice, levels);
    check(draw(dice, levels, () -> terms.term(Sort.BOOL, 3)), dice);
  }

  /** Checks a predicate where it is true and where it is false, and any other operator twice. */
  void checkOperator(Op op, Levels levels, Dice dice) {
    RandomTerms terms = terms(dice, levels);
    Supplier<Case> cases =
        () -> draw(dice, levels, () -> terms.application(op, dice.between(0, 1)));
    if (op == Op.TRUE || op == Op.FALSE || Signatures.of(op).get(0).result() != Sort.BOOL) {
      check(dice.until(cases, drawn -> drawn.value().isPresent()), dice);
      check(cases.get(), dice);
      return;
    }
    for (Value truth : List.of(Value.TRUE, Value.FALSE)) {
      check(dice.until(cases, drawn -> drawn.value().equals(Optional.of(truth))), dice);
    }
  }

  private static RandomTerms terms(Dice dice, Levels levels) {
    List<Term> threads = List.of(Descriptions.thread(1), Descriptions.thread(2));
    return RandomTerms.ofClaims(dice, levels, VARIABLES, threads);
  }

  private static Case draw(Dice dice, Levels levels, Supplier<Term> terms) {
    Term term =
        dice.until(terms, drawn -> levels == Levels.ALL || Levels.of(List.of(drawn)) == levels);
    State state = new RandomStates(dice, levels, THREADS).state(Terms.variables(term));
    return new Case(term, state, new Descriptions(state.universe(), levels));
  }

  private static void check(Case drawn, Dice dice) {
    Descriptions descriptions = drawn.descriptions();
    Term premise = descriptions.of(drawn.state(), Terms.variables(drawn.term()));
    Term fact = descriptions.valueIn(drawn.state(), drawn.term());
    try (Referee referee = new Referee(descriptions, dice.oneIn(2))) {
      SymbolicState state = referee.withNames(new SymbolicState(referee.vocabulary()));
      referee.check(
          state.holds(premise),
          state.holds(fact),
          () -> Texts.of(fact) + " where " + Texts.of(premise));
    }
  }
}
