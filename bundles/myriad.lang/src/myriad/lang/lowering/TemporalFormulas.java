package myriad.lang.lowering;

import java.util.List;
import myriad.engine.task.Ltl;
import myriad.lang.model.Binary;
import myriad.lang.model.Equivalence;
import myriad.lang.model.Expression;
import myriad.lang.model.Junction;
import myriad.lang.model.Unary;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Grouping;
import myriad.logic.Terms;

/** Lowers a temporal formula. Its atoms are its maximal subformulas without a temporal operator. */
record TemporalFormulas(Expressions expressions, Reporter reporter) {
  /** The automaton of a formula can be exponentially larger than the formula. */
  private static final int MOST_ATOMS = 64;

  Ltl lower(Expression formula) {
    if (atoms(formula) > MOST_ATOMS) {
      reporter.error(
          Spans.of(formula),
          "a property may have " + MOST_ATOMS + " temporal parts at most; split it into several");
      return Ltl.TRUE;
    }
    return part(formula);
  }

  private Ltl part(Expression written) {
    Expression formula = Grouping.bare(written);
    if (!isTemporal(formula)) {
      return new Ltl.Atom(reporter.attempt(() -> expressions.formula(formula)).orElse(Terms.TRUE));
    }
    List<Ltl> parts = operands(formula).stream().map(this::part).toList();
    Ltl first = parts.get(0);
    Ltl last = parts.get(parts.size() - 1);
    return switch (connective(formula)) {
      case "~" -> new Ltl.Not(first);
      case "[]" -> Ltl.always(first);
      case "<>" -> Ltl.eventually(first);
      case "U" -> new Ltl.Until(first, last);
      case "->" -> Ltl.implies(first, last);
      case "/\\" -> new Ltl.And(parts);
      case "\\/" -> Ltl.or(parts);
      default -> new Ltl.And(List.of(Ltl.implies(first, last), Ltl.implies(last, first)));
    };
  }

  /** How often atoms occur once equivalences are written out, up to just above the limit. */
  private static int atoms(Expression written) {
    Expression formula = Grouping.bare(written);
    if (!isTemporal(formula)) {
      return 1;
    }
    int atoms = operands(formula).stream().mapToInt(TemporalFormulas::atoms).sum();
    return Math.min(formula instanceof Equivalence ? 2 * atoms : atoms, MOST_ATOMS + 1);
  }

  private static boolean isTemporal(Expression written) {
    Expression formula = Grouping.bare(written);
    return switch (connective(formula)) {
      case "[]", "<>", "U" -> true;
      case "~", "->", "/\\", "\\/", "<->" ->
          operands(formula).stream().anyMatch(TemporalFormulas::isTemporal);
      default -> false;
    };
  }

  private static String connective(Expression formula) {
    if (formula instanceof Junction junction) {
      return junction.getOperator();
    }
    if (formula instanceof Unary unary) {
      return unary.getOperator();
    }
    if (formula instanceof Binary binary) {
      return binary.getOperator();
    }
    return formula instanceof Equivalence ? "<->" : "";
  }

  private static List<Expression> operands(Expression formula) {
    if (formula instanceof Binary binary) {
      return List.of(binary.getLeft(), binary.getRight());
    }
    return formula.eContents().stream().map(Expression.class::cast).toList();
  }
}
