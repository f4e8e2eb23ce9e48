package myriad.engine.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Finds the locals on which a term depends, given that one thread is at a {@link ControlPoint}. */
public final class LocalReads {
  private final Term thread;
  private final ControlPoint position;

  private LocalReads(Term thread, ControlPoint position) {
    this.thread = thread;
    this.position = position;
  }

  /** The locals that a formula reads of a thread at a position, by whatever name. */
  public static Set<Variable> ofThreadAt(Term formula, ControlPoint position) {
    Set<Term> threads = new HashSet<>();
    Terms.visit(
        formula,
        part -> {
          if (part instanceof Term.Local local) {
            threads.add(local.thread());
          }
        });
    Set<Variable> read = new HashSet<>();
    for (Term thread : threads) {
      new LocalReads(thread, position).collect(formula, read);
    }
    return read;
  }

  /** Whether a formula is false whenever a thread is at a position. */
  static boolean isFalse(Term formula, Term thread, ControlPoint position) {
    return new LocalReads(thread, position).isKnown(formula, false);
  }

  private void collect(Term term, Set<Variable> read) {
    if (isKnown(term, true) || isKnown(term, false)) {
      return;
    }
    if (term instanceof Term.Local local && local.thread().equals(thread)) {
      read.add(local.variable());
    }
    for (Term operand : term.operands()) {
      collect(operand, read);
    }
  }

  /** Whether the position alone gives a term this truth value. */
  private boolean isKnown(Term term, boolean truth) {
    List<Term> operands = term.operands();
    if (term instanceof Term.At at) {
      return at.thread().equals(thread) && truth == at.covers(position.location());
    } else if (Terms.is(term, Op.EQUAL) && operands.get(1) instanceof Term.Numeral) {
      return position
          .call()
          .filter(call -> operands.get(0).equals(new Term.Local(call.site(), thread)))
          .filter(call -> truth == operands.get(1).equals(Terms.number(call.number())))
          .isPresent();
    } else if (Terms.is(term, Op.NOT)) {
      return isKnown(operands.get(0), !truth);
    } else if (Terms.is(term, Op.IMPLIES)) {
      return truth && (isKnown(operands.get(0), false) || isKnown(operands.get(1), true));
    } else if (Terms.is(term, truth ? Op.OR : Op.AND)) {
      return operands.stream().anyMatch(operand -> isKnown(operand, truth));
    } else if (Terms.is(term, truth ? Op.AND : Op.OR)) {
      return operands.stream().allMatch(operand -> isKnown(operand, truth));
    }
    return false;
  }
}
