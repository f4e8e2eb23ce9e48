package myriad.engine.analysis;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.junit.jupiter.api.Test;

class FootprintTest {
  private static final Variable I = Variable.logical("i", Sort.TID);
  private static final Variable FLAG = Variable.local("main", "flag", Sort.BOOL);
  private static final Term FLAG_OF_I = new Term.Local(FLAG, Terms.own(I));
  private static final Term HEAD = Terms.own(Variable.global("head", Sort.ADDR));

  private static Step step(Action... actions) {
    return new Step(1, 2, List.of(actions), null);
  }

  private static Footprint readsOfI(Term term) {
    return Footprint.readsOf(term, List.of(I));
  }

  private static Footprint readsOf(Field field) {
    return Footprint.readsOf(new Term.Get(field, Terms.cellAt(HEAD)));
  }

  @Test
  void anotherThreadChangesOnlyWhatIsReadOfAnyThread() {
    Step raise = step(new Action.Assign(Terms.own(FLAG), Terms.TRUE));
    assertFalse(readsOfI(FLAG_OF_I).isOpenTo(raise));
    assertTrue(readsOfI(new Term.Count(I, FLAG_OF_I)).isOpenTo(raise));
    Term there = new Term.At(Terms.own(I), 2, 2);
    assertFalse(readsOfI(there).isOpenTo(raise));
    assertTrue(readsOfI(new Term.Count(I, there)).isOpenTo(raise));
  }

  @Test
  void aBroadcastReachesEveryThread() {
    Action.Broadcast.Update raise = new Action.Broadcast.Update(Terms.TRUE, FLAG, Terms.TRUE);
    assertTrue(readsOfI(FLAG_OF_I).isOpenTo(step(new Action.Broadcast(I, List.of(raise)))));
  }

  @Test
  void aMoveWithinARangeIsNotSeen() {
    assertTrue(Footprint.readsOf(new Term.At(Terms.ME, 1, 2)).isUntouchedBy(step()));
    assertFalse(Footprint.readsOf(new Term.At(Terms.ME, 2, 3)).isUntouchedBy(step()));
  }

  @Test
  void theSearchTellsFieldsApartButAProofDoesNot() {
    Term cell = new Term.With(LeapFields.HEIGHT, Terms.cellAt(HEAD), Terms.ZERO);
    Step step = step(new Action.Assign(Terms.HEAP, Terms.apply(Op.UPDATE, Terms.HEAP, HEAD, cell)));
    Footprint writes = Footprint.writesOf(step.actions());
    assertTrue(readsOf(LeapFields.HEIGHT).meets(writes));
    assertFalse(readsOf(LeapFields.DATA).meets(writes));
    assertFalse(readsOf(LeapFields.DATA).isUntouchedBy(step));
  }
}
