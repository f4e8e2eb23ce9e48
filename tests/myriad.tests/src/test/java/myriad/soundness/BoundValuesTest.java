package myriad.soundness;

import static myriad.logic.Terms.apply;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.logic.BoundValues;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Where few integers are said to decide a quantifier, trying many gives the same verdict. */
class BoundValuesTest {
  private static final int FORMULAS = 1500 * Dice.SCALE;
  private static final Variable X = Variable.logical("x", Sort.INT);
  private static final Variable Y = Variable.logical("y", Sort.INT);
  private static final Variable N = Variable.global("n", Sort.INT);
  private static final Variable ARRAY = Variable.global("a", Sort.map(Sort.INT, Sort.INT));
  private static final Variable SET = Variable.global("s", Sort.INT_SET);
  private static final Variable SEQUENCE = Variable.global("q", Sort.INT.sequence());

  /** Each quantifier reaches so much further than the one around it. */
  private static final int REACH = 18;

  private final Dice dice = new Dice();

  @Test
  void agreesWithAWideRange() {
    int[] verdicts = new int[2];
    for (int i = 0; i < FORMULAS; i++) {
      Term formula = dice.until(() -> forAll(List.of(), 3), BoundValuesTest::isDecidable);
      State state = new RandomStates(dice, Levels.ALL, 1).state(List.of(N, ARRAY, SET, SEQUENCE));
      verdicts[check(formula, state) ? 1 : 0]++;
    }
    assertTrue(Math.min(verdicts[0], verdicts[1]) > FORMULAS / 10);
  }

  /** Formulas in which an inner variable decides where to look for the outer one. */
  static Stream<Term> rareFormulas() {
    Term x = Terms.own(X);
    Term y = Terms.own(Y);
    Term isHalf = Terms.equal(apply(Op.ADD, y, y), Terms.number(14));
    Term isAbove = Terms.exists(Y, Terms.TRUE, Terms.less(x, y));
    Term isSmall = Terms.exists(Y, Terms.TRUE, Terms.less(y, Terms.number(3)));
    return Stream.of(
        Terms.exists(X, Terms.TRUE, Terms.exists(Y, Terms.equal(y, x), isHalf)),
        Terms.exists(X, Terms.less(Terms.number(5), x), Terms.and(isAbove, isSmall)));
  }

  @ParameterizedTest
  @MethodSource("rareFormulas")
  void decidesRightlyOrNotAtAll(Term formula) {
    if (isDecidable(formula)) {
      check(formula, new RandomStates(dice, Levels.ALL, 1).state(List.of()));
    }
  }

  private static boolean check(Term formula, State state) {
    boolean truth = holds(formula, state, Map.of(), REACH);
    assertEquals(
        truth,
        new Evaluator(state, Map.of()).holds(formula),
        () -> Texts.of(formula) + " in " + state);
    return truth;
  }

  private static boolean isDecidable(Term formula) {
    return !Terms.has(formula, it -> it instanceof Term.ForAll all && !BoundValues.areFew(all));
  }

  private static boolean holds(Term formula, State state, Map<Variable, Value> bound, int reach) {
    List<Term> operands = formula.operands();
    if (formula instanceof Term.ForAll all) {
      Map<Variable, Value> inside = new HashMap<>(bound);
      return IntStream.rangeClosed(-reach, reach)
          .allMatch(
              value -> {
                inside.put(all.variable(), Value.Int.of(value));
                return holds(all.body(), state, inside, 2 * reach + REACH);
              });
    } else if (Terms.is(formula, Op.NOT)) {
      return !holds(operands.get(0), state, bound, reach);
    } else if (Terms.is(formula, Op.IMPLIES)) {
      return !holds(operands.get(0), state, bound, reach)
          || holds(operands.get(1), state, bound, reach);
    } else if (Terms.is(formula, Op.AND)) {
      return operands.stream().allMatch(operand -> holds(operand, state, bound, reach));
    } else if (Terms.is(formula, Op.OR)) {
      return operands.stream().anyMatch(operand -> holds(operand, state, bound, reach));
    }
    return new Evaluator(state, bound).holds(formula);
  }

  /** There are only two names, so that binders share them. */
  private Term forAll(List<Term> outer, int depth) {
    Variable variable = dice.oneIn(2) ? X : Y;
    List<Term> bound = new ArrayList<>(outer);
    bound.add(Terms.own(variable));
    return new Term.ForAll(variable, formula(bound, depth));
  }

  private Term formula(List<Term> bound, int depth) {
    Term formula =
        switch (depth <= 0 ? 0 : dice.between(1, bound.size() < 2 ? 6 : 3)) {
          case 0 -> atom(bound);
          case 1, 2, 3 -> apply(Op.OR, dice.several(1, 3, () -> formula(bound, depth - 3)));
          case 4 -> apply(Op.OR, forAll(bound, depth), forAll(bound, depth), atom(bound));
          default -> forAll(bound, depth);
        };
    // Negated atoms in a disjunction are what confines a variable.
    return dice.oneIn(4) == (depth <= 0) ? formula : apply(Op.NOT, formula);
  }

  private Term atom(List<Term> bound) {
    Term left = dice.oneIn(2) ? dice.pick(bound) : number(bound);
    if (bound.size() > 1 && dice.oneIn(4)) {
      return apply(dice.oneIn(2) ? Op.EQUAL : Op.LESS, dice.shuffled(bound));
    }
    return dice.oneIn(6)
        ? apply(Op.MEMBER, left, Terms.own(SET))
        : apply(
            dice.pick(List.of(Op.EQUAL, Op.NOT_EQUAL, Op.LESS, Op.LESS_EQUAL)),
            left,
            number(bound));
  }

  private Term number(List<Term> bound) {
    Term variable = dice.pick(bound);
    Term near =
        apply(dice.oneIn(2) ? Op.ADD : Op.SUBTRACT, variable, Terms.number(dice.between(1, 2)));
    return switch (dice.between(0, 9)) {
      case 0 -> Terms.own(N);
      case 1, 2 -> Terms.number(dice.between(-12, 12));
      case 3 -> near;
      case 4 -> apply(Op.SELECT, Terms.own(ARRAY), dice.oneIn(2) ? near : variable);
      case 5 -> apply(Op.ITEM, Terms.own(SEQUENCE), dice.oneIn(2) ? near : variable);
      case 6 -> apply(Op.ADD, variable, variable);
      default -> variable;
    };
  }
}
