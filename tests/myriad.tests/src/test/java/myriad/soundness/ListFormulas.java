package myriad.soundness;

import static myriad.logic.Terms.HEAP;
import static myriad.logic.Terms.NULL;
import static myriad.logic.Terms.ZERO;
import static myriad.logic.Terms.apply;
import static myriad.logic.Terms.equal;

import java.util.List;
import java.util.function.Supplier;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Atoms about plain lists. They have so few variables that a handful of them constrain each other,
 * and that all states of two cells can be tried.
 */
record ListFormulas(Dice dice) {
  static final Variable A = Variable.global("a", Sort.ADDR);
  static final Variable B = Variable.global("b", Sort.ADDR);
  static final Variable S = Variable.global("s", Sort.ADDR_SET);

  static Term next(Term address) {
    return Terms.successor(Terms.cellAt(address), ZERO);
  }

  static Term reachable(Term start) {
    return apply(Op.REACHABLE, HEAP, start, ZERO);
  }

  static Term between(Term start, Term end) {
    return apply(Op.PATH_BETWEEN, HEAP, start, end, ZERO);
  }

  Term atom() {
    return anyOf(
        List.of(
            () -> equal(address(), address()),
            () -> apply(Op.MEMBER, address(), set()),
            () -> apply(Op.SUBSET, set(), set()),
            () -> equal(set(), set()),
            () -> apply(Op.LESS, data(), data()),
            () -> apply(Op.MEMBER, data(), elements()),
            () -> apply(Op.SUBSET, elements(), elements()),
            () -> apply(Op.ORDERED, HEAP, address(), address()),
            () -> apply(Op.REACHES, HEAP, address(), address(), path(), ZERO),
            () -> apply(Op.APPEND, path(), path(), path()),
            () -> equal(path(), path())));
  }

  private Term address() {
    Term variable = Terms.own(dice.oneIn(2) ? A : B);
    return switch (dice.between(1, 8)) {
      case 1 -> NULL;
      case 2 -> next(variable);
      case 3 ->
          apply(
              dice.oneIn(2) ? Op.FIRST_LOCKED : Op.LAST_LOCKED,
              HEAP,
              between(variable, NULL),
              ZERO);
      default -> variable;
    };
  }

  private Term set() {
    return anyOf(
        List.of(
            () -> Terms.own(S),
            () -> reachable(address()),
            () -> apply(Op.PATH_ADDRESSES, path()),
            () -> apply(Op.SINGLETON, address()),
            () -> apply(dice.oneIn(2) ? Op.UNION : Op.DIFFERENCE, reachable(address()), set())));
  }

  private Term path() {
    return dice.oneIn(4) ? apply(Op.SINGLE_PATH, address()) : between(address(), address());
  }

  private Term data() {
    return new Term.Get(LeapFields.DATA, Terms.cellAt(address()));
  }

  private Term elements() {
    return apply(Op.ELEMENTS, HEAP, set());
  }

  private Term anyOf(List<Supplier<Term>> forms) {
    return dice.pick(forms).get();
  }
}
