package myriad.logic;

import static myriad.logic.Samples.num;
import static myriad.logic.Samples.pair;
import static myriad.logic.Samples.tid;
import static myriad.logic.Terms.FALSE;
import static myriad.logic.Terms.ME;
import static myriad.logic.Terms.NO_THREAD;
import static myriad.logic.Terms.TRUE;
import static myriad.logic.Terms.ZERO;
import static myriad.logic.Terms.apply;
import static myriad.logic.Terms.equal;
import static myriad.logic.Terms.not;
import static myriad.logic.Terms.notEqual;
import static myriad.logic.Terms.number;
import static myriad.logic.Terms.own;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Variables, connectives and undefined terms. */
class EvaluatorTest {
  private static final Variable TICKET = Variable.local("main", "ticket", Sort.INT);
  private static final Variable READY = Variable.local("main", "ready", Sort.BOOL);
  private static final Variable OWNER = Variable.global("owner", Sort.TID);
  private static final Term UNDEFINED = apply(Op.DIVIDE, number(1), ZERO);

  private final Evaluator evaluator =
      new Evaluator(
          Samples.state(
              Map.of(OWNER, tid(1)),
              Map.of(TICKET, num(7), READY, Value.TRUE),
              Map.of(TICKET, num(8), READY, Value.TRUE, Variable.LOCATION, num(5))),
          Map.of(Variable.ME, tid(2)));

  @Test
  void localBelongsToTheThreadThatIndexesIt() {
    assertEquals(Optional.of(num(8)), evaluator.value(own(TICKET)));
    assertEquals(Optional.of(num(7)), evaluator.value(new Term.Local(TICKET, own(OWNER))));
  }

  @Test
  void rangeOfLocationsIncludesBothEnds() {
    assertTrue(evaluator.holds(new Term.At(ME, 5, 5)));
    assertFalse(evaluator.holds(new Term.At(ME, 1, 4)));
    assertFalse(evaluator.holds(new Term.At(ME, 6, 9)));
  }

  @Test
  void atomIndexedByNoThreadIsFalse() {
    Term ticket = new Term.Local(TICKET, NO_THREAD);
    assertEquals(Optional.empty(), evaluator.value(ticket));
    assertFalse(evaluator.holds(equal(ticket, ticket)));
    assertFalse(evaluator.holds(new Term.At(NO_THREAD, 0, 99)));
    assertFalse(evaluator.holds(new Term.Local(READY, NO_THREAD)));
    assertTrue(evaluator.holds(not(new Term.Local(READY, NO_THREAD))));
  }

  @Test
  void atomWithAnUndefinedTermIsFalseAndItsNegationTrue() {
    assertFalse(evaluator.holds(equal(UNDEFINED, UNDEFINED)));
    assertFalse(evaluator.holds(notEqual(UNDEFINED, ZERO)));
    assertTrue(evaluator.holds(not(equal(UNDEFINED, ZERO))));
    assertTrue(evaluator.holds(equal(equal(UNDEFINED, ZERO), FALSE)));
    assertFalse(evaluator.holds(apply(Op.DEFINED, UNDEFINED)));
    assertTrue(evaluator.holds(apply(Op.DEFINED, equal(UNDEFINED, ZERO))));
  }

  @Test
  void undefinedOperandSpoilsATermEvenWhereItsValueWouldNotMatter() {
    Term pair = apply(Op.RECORD, ZERO, ME);
    Term spoilt = apply(Op.RECORD, UNDEFINED, ME);
    assertEquals(Optional.empty(), evaluator.value(apply(Op.MULTIPLY, ZERO, UNDEFINED)));
    assertEquals(Optional.empty(), evaluator.value(new Term.Get(LeapFields.THREAD, spoilt)));
    assertEquals(Optional.empty(), evaluator.value(new Term.With(LeapFields.NUMBER, spoilt, ZERO)));
    assertEquals(
        Optional.empty(), evaluator.value(new Term.With(LeapFields.NUMBER, pair, UNDEFINED)));
  }

  @Test
  void replacingAFieldKeepsTheOthers() {
    Term changed = new Term.With(LeapFields.NUMBER, apply(Op.RECORD, ZERO, ME), number(3));
    assertEquals(Optional.of(pair(3, 2)), evaluator.value(changed));
    assertEquals(Optional.of(tid(2)), evaluator.value(new Term.Get(LeapFields.THREAD, changed)));
  }

  @Test
  void connectives() {
    assertTrue(evaluator.holds(apply(Op.AND)));
    assertFalse(evaluator.holds(apply(Op.AND, TRUE, TRUE, FALSE)));
    assertFalse(evaluator.holds(apply(Op.OR)));
    assertTrue(evaluator.holds(apply(Op.OR, FALSE, FALSE, TRUE)));
    assertTrue(evaluator.holds(apply(Op.IMPLIES, FALSE, FALSE)));
    assertFalse(evaluator.holds(apply(Op.IMPLIES, TRUE, FALSE)));
    assertTrue(evaluator.holds(notEqual(apply(Op.MARKED), apply(Op.UNMARKED))));
  }

  @Test
  void everyThreadRangesOverThreadsAndHidesAnOuterBinding() {
    assertTrue(evaluator.holds(new Term.ForAll(Variable.ME, own(READY))));
    Term hasEight = equal(own(TICKET), number(8));
    Term allHaveEight = new Term.ForAll(Variable.ME, hasEight);
    assertTrue(evaluator.holds(apply(Op.AND, not(allHaveEight), hasEight)));
  }

  @Test
  void unboundVariableIsAMistakeAndNotUndefined() {
    Term unbound = own(Variable.logical("n", Sort.INT));
    assertThrows(IllegalArgumentException.class, () -> evaluator.holds(equal(unbound, ZERO)));
  }
}
