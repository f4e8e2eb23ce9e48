package myriad.engine.program;

import java.util.List;
import myriad.engine.system.Processes;
import myriad.engine.system.Topology;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The axioms for a ring's neighbours and a tree's parents, in terms of the order of the threads.
 */
final class ThreadLinks {
  private static final Variable OTHER = Variable.logical("other.1", Sort.TID);

  private ThreadLinks() {}

  /** Formulas about every thread {@link Variable#ME}. */
  static List<Term> facts(Topology topology) {
    return switch (topology) {
      case MULTISET, ARRAY -> List.of();
      case RING -> ring();
      case TREE -> tree();
    };
  }

  private static List<Term> ring() {
    Term left = Terms.own(Processes.LEFT);
    Term right = Terms.own(Processes.RIGHT);
    Term other = new Term.Named(OTHER);
    Term afterMe = Terms.less(Terms.ME, other);
    Term beforeRight = Terms.less(other, right);
    Term wrapsRound = Terms.not(Terms.less(Terms.ME, right));
    return List.of(
        Terms.equal(new Term.Local(Processes.LEFT, right), Terms.ME),
        Terms.equal(new Term.Local(Processes.RIGHT, left), Terms.ME),
        Terms.forAll(OTHER, afterMe, Terms.not(beforeRight)),
        Terms.forAll(OTHER, wrapsRound, Terms.and(Terms.not(afterMe), Terms.not(beforeRight))));
  }

  private static List<Term> tree() {
    Term parent = Terms.own(Processes.PARENT);
    Term other = new Term.Named(OTHER);
    Term isRoot = Terms.equal(parent, Terms.NO_THREAD);
    Term isAlone = Terms.forAll(OTHER, Terms.TRUE, Terms.equal(other, Terms.ME));
    Term hasChild =
        Terms.exists(
            OTHER, Terms.TRUE, Terms.equal(new Term.Local(Processes.PARENT, other), Terms.ME));
    return List.of(
        Terms.less(parent, Terms.ME),
        Terms.forAll(OTHER, isRoot, Terms.not(Terms.less(other, Terms.ME))),
        // This follows from the others only because trees are finite, which no solver knows.
        Terms.implies(isRoot, Terms.apply(Op.OR, isAlone, hasChild)));
  }
}
