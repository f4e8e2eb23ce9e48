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

  @Test
  void aRenamedQuantifierHidesNoOther() {
    Variable primed = Variable.logical("j'", Sort.TID);
    Variable twice = Variable.logical("j''", Sort.TID);
    Term inner = new Term.ForAll(J, SAME);
    assertEquals(
        new Term.ForAll(
            primed, new Term.ForAll(twice, Terms.equal(Terms.own(I), Terms.own(twice)))),
        new Substitution(Map.of()).avoiding("j"::equals).in(new Term.ForAll(primed, inner)));
  }

  @Test
  void aReadOfWhatIsPutInCanBeResolved() {
    Term array = Terms.own(Variable.global("a", Sort.TID_ARRAY));
    Term stored = Terms.apply(Op.STORE, array, Terms.ZERO, Terms.ME);
    Term read = Terms.apply(Op.SELECT, array, Terms.ZERO);
    assertEquals(Terms.ME, new Substitution(Map.of(array, stored)).simplifying().in(read));
  }
}
