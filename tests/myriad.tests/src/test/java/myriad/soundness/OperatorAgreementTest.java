package myriad.soundness;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Signatures.Signature;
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
  private static final int ROUNDS_WITH_A_MEMORY = 6;
  private static final int CANDIDATES = 8;
  private static final int NEIGHBOURS = 80;
  private static final int CHECKS_PER_ROUND = 4;
  private static final List<Variable> VARIABLES =
      RandomTerms.variablesOf(Sort.OF_LEAP.toArray(Sort[]::new));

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

  /**
   * Checks an operator where its result is most easily changed, and after such changes. A predicate
   * is checked both where it is true and where it is false.
   */
  void checkOperator(Op op, Levels levels, Dice dice) {
    Signature signature = Signatures.of(op).get(0);
    boolean isPredicate = signature.result() == Sort.BOOL && !signature.operands().isEmpty();
    RandomTerms terms = terms(dice, levels);
    Supplier<Case> cases =
        () -> draw(dice, levels, () -> terms.application(op, dice.oneIn(3) ? 1 : 0));
    int rounds = signature.operands().contains(Sort.MEM) ? ROUNDS_WITH_A_MEMORY : 2;
    for (int round = 0; round < rounds; round++) {
      Optional<Value> truth = Optional.of(new Value.Bool(round != 1));
      Supplier<Case> wanted =
          () -> dice.until(cases, drawn -> !isPredicate || drawn.value().equals(truth));
      Stream.generate(() -> withNearMisses(wanted.get(), dice))
          .limit(CANDIDATES)
          .max(Comparator.comparing(List::size))
          .orElseThrow()
          .stream()
          .limit(CHECKS_PER_ROUND)
          .forEach(drawn -> check(drawn, dice));
    }
  }

  /** A case, and then some that differ from it in one part of the state and in their result. */
  private static List<Case> withNearMisses(Case first, Dice dice) {
    List<Variable> variables = new ArrayList<>(Terms.variables(first.term()));
    variables.add(Variable.HEAP);
    Optional<Value> result = first.value();
    List<Case> cases = new ArrayList<>(List.of(first));
    for (int i = 0; i < NEIGHBOURS; i++) {
      Levels levels = first.descriptions().levels();
      State state = RandomStates.neighbour(first.state(), variables, levels, dice);
      Case near = new Case(first.term(), state, first.descriptions());
      if (!near.value().equals(result)) {
        cases.add(near);
      }
    }
    return cases;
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
