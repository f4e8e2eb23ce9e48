package myriad.smt.solver;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import myriad.logic.Interrupts;
import myriad.smt.formula.Expr;

/** Syntactic entailment from labelled facts, which needs no solver. */
public final class Facts {
  private final Map<Expr, Integer> labels = new HashMap<>();

  /** Whether a premise entails a goal syntactically. */
  public static boolean follows(Expr premise, Expr goal) {
    Facts facts = new Facts();
    premise.conjuncts().forEach(conjunct -> facts.add(conjunct, Prover.UNLABELLED));
    return facts.entail(goal, new BitSet());
  }

  /** Adds a fact that is no conjunction, and says whether it is new. */
  boolean add(Expr fact, int label) {
    return labels.putIfAbsent(fact, label) == null;
  }

  /** Whether a goal follows. If so, the labels of the facts that it needs are added to a set. */
  boolean entail(Expr goal, BitSet used) {
    Interrupts.check();
    Integer label = labels.get(goal);
    if (label != null) {
      if (label != Prover.UNLABELLED) {
        used.set(label);
      }
      return true;
    }
    if (goal.kind() == Expr.Kind.OR) {
      for (Expr disjunct : goal.arguments()) {
        if (entail(disjunct, used)) {
          return true;
        }
      }
      return false;
    }
    if (goal.kind() != Expr.Kind.AND) {
      return goal.isTrue();
    }
    BitSet needed = new BitSet();
    for (Expr conjunct : goal.arguments()) {
      if (!entail(conjunct, needed)) {
        return false;
      }
    }
    used.or(needed);
    return true;
  }
}
