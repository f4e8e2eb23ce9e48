package myriad.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SubstitutionTest {
  private static final Variable I = Variable.logical("i", Sort.TID);
  private static final Variable J = Variable.logical("j", Sort.TID);
  private static final Term SAME = Terms.equal(Terms.own(I), Terms.own(J));

  @Test
  void variablesAreReplacedAtOnce() {
    assertEquals(
        Terms.equal(Terms.own(J), Terms.own(I)),
        Terms.substitute(SAME, Map.of(I, Terms.own(J), J, Terms.own(I))));
  }

  @Test
  void aBoundVariableStays() {
    Term all = new Term.ForAll(J, SAME);
    assertEquals(all, Terms.substitute(all, Map.of(J, Terms.ME)));
  }

  @Test
  void aQuantifierCapturesNothing() {
    Term all = new Term.ForAll(J, SAME);
    assertEquals(Set.of(J), Terms.variables(Terms.substitute(all, Map.of(I, Terms.own(J)))));
  }
}
