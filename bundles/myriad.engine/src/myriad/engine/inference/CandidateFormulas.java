package myriad.engine.inference;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Small operations on the formulas that candidates are made of. */
final class CandidateFormulas {
  /** Operators that source text cannot spell, or that build whole new heaps and arrays. */
  private static final Set<Op> UNWIELDY =
      EnumSet.of(Op.DEFINED, Op.FILLED, Op.STORE, Op.UPDATE, Op.ERROR_CELL);

  private static final Set<Op> COMPUTING =
      EnumSet.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.MODULO, Op.REACHABLE);

  private static final Set<Sort> TUPLES = Set.of(Sort.PAIR, Sort.SLOT);

  private CandidateFormulas() {}

  static int size(Term term) {
    int size = 1;
    for (Term operand : term.operands()) {
      size += size(operand);
    }
    return size;
  }

  /** Whether a term can be written as source, over only program variables and roles. */
  static boolean isPlain(Term term) {
    boolean plain;
    if (term instanceof Term.Named named) {
      plain = named.variable().kind() == Variable.Kind.GLOBAL || Roles.of(term) >= 0;
    } else if (term instanceof Term.Local local) {
      plain = !Domains.isControl(local.variable());
    } else if (term instanceof Term.Apply apply) {
      plain =
          !UNWIELDY.contains(apply.op())
              && (apply.op() != Op.RECORD || TUPLES.contains(term.sort()));
    } else if (term instanceof Term.Get get) {
      // Source text has no names for the parts of other tuples.
      plain = Sort.OF_LEAP.contains(get.field().owner());
    } else {
      plain = term instanceof Term.Numeral;
    }
    return plain && term.operands().stream().allMatch(CandidateFormulas::isPlain);
  }

  /** Whether a term does without arithmetic and reachability. */
  static boolean isDirect(Term term) {
    return !(term instanceof Term.Apply apply && COMPUTING.contains(apply.op()))
        && term.operands().stream().allMatch(CandidateFormulas::isDirect);
  }

  /** Comparisons of the same terms that imply a comparison, under the same guard if it has one. */
  static Stream<Term> stronger(Term formula) {
    List<Term> sides = formula.operands();
    if (Terms.is(formula, Op.IMPLIES)) {
      return stronger(sides.get(1)).map(literal -> Terms.implies(sides.get(0), literal));
    }
    if (Terms.is(formula, Op.LESS_EQUAL)) {
      return Stream.of(Terms.apply(Op.LESS, sides), Terms.apply(Op.EQUAL, sides));
    }
    return Terms.is(formula, Op.NOT_EQUAL) && Templates.ORDERED.contains(sides.get(0).sort())
        ? Stream.of(Terms.apply(Op.LESS, sides), Terms.less(sides.get(1), sides.get(0)))
        : Stream.empty();
  }

  /** Partially evaluates a formula, given the location of one role's thread. */
  static Term at(Term formula, int role, int location) {
    if (formula instanceof Term.At at && Roles.of(at.thread()) == role) {
      return truth(at.covers(location));
    }
    return folded(Rewriting.withOperands(formula, operand -> at(operand, role, location)));
  }

  /** Folds constants and comparisons of roles, which are distinct threads. */
  static Term simplified(Term formula) {
    return folded(Rewriting.withOperands(formula, CandidateFormulas::simplified));
  }

  private static Term folded(Term term) {
    if (!(term instanceof Term.Apply apply)) {
      return term;
    }
    List<Term> operands = term.operands();
    return switch (apply.op()) {
      case NOT -> operands.get(0).operands().isEmpty() ? Terms.opposite(operands.get(0)) : term;
      case AND -> junction(apply, Terms.TRUE);
      case OR -> junction(apply, Terms.FALSE);
      case IMPLIES -> implication(operands.get(0), operands.get(1));
      case EQUAL, NOT_EQUAL ->
          operands.stream().allMatch(each -> Roles.of(each) >= 0)
              ? truth(operands.get(0).equals(operands.get(1)) == (apply.op() == Op.EQUAL))
              : term;
      default -> term;
    };
  }

  private static Term junction(Term.Apply term, Term neutral) {
    if (term.operands().contains(Terms.opposite(neutral))) {
      return Terms.opposite(neutral);
    }
    List<Term> rest = term.operands().stream().filter(each -> !each.equals(neutral)).toList();
    return rest.isEmpty() ? neutral : rest.size() == 1 ? rest.get(0) : Terms.apply(term.op(), rest);
  }

  private static Term implication(Term premise, Term conclusion) {
    if (Terms.is(premise, Op.FALSE) || Terms.is(conclusion, Op.TRUE)) {
      return Terms.TRUE;
    }
    return Terms.is(conclusion, Op.FALSE)
        ? Terms.opposite(premise)
        : Terms.implies(premise, conclusion);
  }

  private static Term truth(boolean value) {
    return value ? Terms.TRUE : Terms.FALSE;
  }
}
