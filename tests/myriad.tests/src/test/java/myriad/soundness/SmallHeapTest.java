package myriad.soundness;

import static myriad.logic.Terms.HEAP;
import static myriad.logic.Terms.NULL;
import static myriad.logic.Terms.apply;
import static myriad.logic.Terms.equal;
import static myriad.logic.Terms.not;
import static myriad.logic.Terms.notEqual;
import static myriad.soundness.ListFormulas.between;
import static myriad.soundness.ListFormulas.reachable;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.engine.result.Satisfiability;
import myriad.logic.Evaluator;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A formula with a model of any size has one of the size that is said to suffice. */
class SmallHeapTest {
  /** Larger bounds take long to check, and are less likely to be too small. */
  private static final int MOST_ADDRESSES = 5;

  private static final List<Variable> GLOBALS =
      RandomTerms.variablesOf(Sort.OF_LEAP.toArray(Sort[]::new)).stream()
          .filter(variable -> variable.kind() == Variable.Kind.GLOBAL)
          .toList();
  private static final Term A = global("a", Sort.ADDR);
  private static final Term B = global("b", Sort.ADDR);
  private static final Term C = global("c", Sort.ADDR);

  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  void whatALargeStateSaysOfAnOperatorHasASmallModel(@ForAll Op op) {
    checkOperator(op, new Dice(op));
  }

  @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
  void neverRefutesWhatALargeStateSaysOfAList(@ForAll long seed) {
    Dice dice = new Dice(seed);
    List<Variable> variables = List.of(ListFormulas.A, ListFormulas.B, ListFormulas.S);
    Term formula = literalsOf(largeState(variables, dice), new ListFormulas(dice)::atom, dice);
    assertFalse(Formulas.noSmallHeapFits(formula), () -> "falsely refuted: " + Texts.of(formula));
  }

  void checkOperator(Op op, Dice dice) {
    RandomTerms terms = RandomTerms.ofClaims(dice, Levels.ALL, GLOBALS, List.of(Terms.NO_THREAD));
    // The bound is only for LEAP's sorts.
    Assume.that(!terms.signatures(op).isEmpty());
    Supplier<Term> atoms =
        () -> {
          Term term = terms.application(op, dice.between(0, 1));
          boolean isAtom = Signatures.of(op).get(0).result() == Sort.BOOL;
          return isAtom ? term : equal(term, terms.term(term.sort(), 1));
        };
    State state = largeState(GLOBALS, dice);
    Term formula = literalsOf(state, atoms, dice);
    assertTrue(Formulas.hasModelOfSufficientSize(formula, state.universe()), Texts.of(formula));
  }

  /** Formulas whose smallest model has cells that no term names, one for each way to need them. */
  static Stream<Term> formulasThatNeedUnnamedCells() {
    Term s = global("s", Sort.ADDR_SET);
    Term p = global("p", Sort.PATH);
    Term q = global("q", Sort.PATH);
    Term withoutNull = apply(Op.DIFFERENCE, s, apply(Op.SINGLETON, NULL));
    Term elements = apply(Op.ELEMENTS, HEAP, withoutNull);
    Term cell = global("cell", Sort.CELL);
    Term row = new Term.Get(LeapFields.SUCCESSORS, cell);
    Term errorRow = new Term.Get(LeapFields.SUCCESSORS, apply(Op.ERROR_CELL));
    Term owners = apply(Op.LOCK_OWNERS, HEAP, p);
    Term t = global("t", Sort.TID);
    Term u = global("u", Sort.TID);
    return Stream.of(
        not(apply(Op.SUBSET, s, apply(Op.SINGLETON, NULL))),
        and(
            notEqual(p, q),
            equal(addresses(p), addresses(q)),
            not(apply(Op.MEMBER, NULL, addresses(p)))),
        and(
            equal(data(A), apply(Op.LOWEST)),
            equal(data(NULL), apply(Op.HIGHEST)),
            apply(Op.MEMBER, NULL, reachable(A)),
            not(apply(Op.ORDERED, HEAP, A, NULL))),
        and(
            apply(Op.MEMBER, apply(Op.LOWEST), elements),
            apply(Op.MEMBER, apply(Op.HIGHEST), elements)),
        and(apply(Op.MEMBER, t, owners), apply(Op.MEMBER, u, owners), notEqual(t, u)),
        notEqual(row, errorRow),
        notEqual(HEAP, global("other", Sort.MEM)));
  }

  @ParameterizedTest
  @MethodSource("formulasThatNeedUnnamedCells")
  void leavesRoomForCellsThatNoTermNames(Term formula) {
    assertInstanceOf(Satisfiability.Satisfiable.class, Formulas.satisfy(formula));
    assertFalse(Formulas.noSmallHeapFits(formula));
  }

  @Test
  void decidesTheOrderOfThreeCellsOnACycle() {
    Term cycle = and(apply(Op.MEMBER, A, reachable(C)), notEqual(A, B));
    Term forwards = apply(Op.MEMBER, B, addresses(between(A, C)));
    Term backwards = apply(Op.MEMBER, C, addresses(between(A, B)));
    Term rotated = apply(Op.MEMBER, C, addresses(between(B, A)));
    assertTrue(Formulas.noSmallHeapFits(and(cycle, forwards, backwards)));
    assertTrue(Formulas.noSmallHeapFits(and(cycle, forwards, not(rotated))));
    assertFalse(Formulas.noSmallHeapFits(and(cycle, forwards, rotated)));
  }

  private static State largeState(List<Variable> variables, Dice dice) {
    return RandomStates.large(dice, Levels.ALL, 2, dice.between(6, 12)).state(variables);
  }

  /** As many literals that are true in a state as keep the bound small. */
  private static Term literalsOf(State state, Supplier<Term> atoms, Dice dice) {
    Evaluator evaluator = new Evaluator(state, Map.of());
    List<Term> literals = new ArrayList<>();
    for (Term atom : dice.several(12, 12, atoms)) {
      literals.add(evaluator.holds(atom) ? atom : not(atom));
      if (Formulas.sufficientAddresses(apply(Op.AND, literals)) > MOST_ADDRESSES) {
        literals.remove(literals.size() - 1);
      }
    }
    return apply(Op.AND, literals);
  }

  private static Term global(String name, Sort sort) {
    return Terms.own(Variable.global(name, sort));
  }

  private static Term and(Term... formulas) {
    return apply(Op.AND, formulas);
  }

  private static Term addresses(Term path) {
    return apply(Op.PATH_ADDRESSES, path);
  }

  private static Term data(Term address) {
    return new Term.Get(LeapFields.DATA, Terms.cellAt(address));
  }
}
