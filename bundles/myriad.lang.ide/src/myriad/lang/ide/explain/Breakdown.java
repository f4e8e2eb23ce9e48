package myriad.lang.ide.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.display.ValueText;
import myriad.lang.print.TermPrinter;
import myriad.lang.print.Unwritten;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Splits terms into subterms, and evaluates each before and after a step.
 *
 * @param bindings the values of the logical variables
 */
record Breakdown(
    TermPrinter printer,
    ValueText values,
    State before,
    State after,
    Map<Variable, Value> bindings) {
  /** With its abbreviations expanded, one line can have several screens of subterms. */
  private static final int MOST_IN_FULL = 25;

  /** A claim, with the parts that are to blame if it is false. */
  Subformula claim(Term formula, String text) {
    Subformula whole = part(formula, text, !holds(formula));
    return count(whole) > MOST_IN_FULL ? withoutBystanders(whole) : whole;
  }

  private static int count(Subformula part) {
    return 1 + part.parts().stream().mapToInt(Breakdown::count).sum();
  }

  private static Subformula withoutBystanders(Subformula part) {
    return part.with(
        part.parts().stream()
            .map(it -> it.isCause() || it.changes() ? withoutBystanders(it) : it.with(List.of()))
            .toList());
  }

  /** A term that is shown for context, and is never blamed. */
  Subformula aside(Term term, String text) {
    return part(term, text, false);
  }

  /** Whether each logical variable of a term is bound. */
  boolean knows(Term term) {
    return bindings.keySet().containsAll(Terms.parameters(term));
  }

  String text(Optional<Value> value, Term term) {
    return value.map(it -> values.of(it, term)).orElse("undefined");
  }

  private Subformula part(Term term, String text, boolean isCause) {
    List<Subformula> parts =
        BinderExpansion.of(term)
            .map(formula -> instances(formula, term, isCause))
            .orElseGet(() -> operands(term, isCause));
    return new Subformula(text, value(term, before), value(term, after), isCause, parts);
  }

  /** The instances of the body. Of a long list, only the most relevant. */
  private List<Subformula> instances(BinderExpansion formula, Term whole, boolean isCause) {
    boolean truth = isCause && holds(whole);
    List<Subformula> parts = new ArrayList<>();
    for (Map<Variable, Value> more : formula.bindings(bindings, List.of(before, after))) {
      Breakdown instance = new Breakdown(printer, values, before, after, more);
      boolean wasInRange = new Evaluator(before, more).holds(formula.range());
      boolean isInRange = instance.holds(formula.range());
      if (wasInRange || isInRange) {
        String which =
            formula.variables().stream()
                .map(it -> it.name() + " = " + values.of(more.get(it), it))
                .collect(Collectors.joining(", "));
        String text = "for " + which + ": " + printer.print(formula.body());
        boolean decides = isCause && isInRange && instance.holds(formula.body()) == truth;
        parts.add(onlyWhere(wasInRange, isInRange, instance.part(formula.body(), text, decides)));
      }
    }
    return parts.size() <= MOST_IN_FULL
        ? parts
        : parts.stream()
            .sorted(Comparator.comparing(it -> it.isCause() ? 0 : it.changes() ? 1 : 2))
            .limit(MOST_IN_FULL)
            .toList();
  }

  /**
   * Blanks the values in a state where the instance is out of range, such as the fields of a record
   * that does not exist.
   */
  private static Subformula onlyWhere(boolean wasInRange, boolean isInRange, Subformula part) {
    return new Subformula(
        part.text(),
        wasInRange ? part.before() : Subformula.OUT_OF_RANGE,
        isInRange ? part.after() : Subformula.OUT_OF_RANGE,
        part.isCause(),
        part.parts().stream().map(it -> onlyWhere(wasInRange, isInRange, it)).toList());
  }

  private List<Subformula> operands(Term term, boolean isCause) {
    Set<Term> operands = new LinkedHashSet<>();
    if (Terms.is(term, Op.IMPLIES)) {
      Term premise = Unwritten.withoutPresence(term.operands().get(0));
      Term conclusion = term.operands().get(1);
      if (Terms.is(premise, Op.TRUE)) {
        return part(conclusion, "", isCause).parts();
      }
      operands.addAll(List.of(premise, conclusion));
    } else if (Unwritten.pendingCall(term).isEmpty()) {
      collect(term, operands);
    }
    return operands.stream()
        .map(operand -> part(operand, printer.print(operand), isCause && decides(operand, term)))
        .toList();
  }

  /** Skips constants, and subterms that the source does not show, such as the cell in p->next. */
  private static void collect(Term term, Set<Term> operands) {
    for (Term operand : term.operands()) {
      if (isImplicit(operand, term)) {
        collect(operand, operands);
      } else if (!isConstant(operand)
          && operand.sort() != Sort.MEM
          && Terms.variableOf(operand).filter(RecordType::isPart).isEmpty()
          && !isIndex(operand, term)) {
        operands.add(operand);
      }
    }
  }

  private static boolean isConstant(Term term) {
    return Terms.variables(term).isEmpty()
        && !Terms.mayBeUndefined(term)
        && term.sort() != Sort.BOOL;
  }

  private static boolean isImplicit(Term operand, Term whole) {
    return whole instanceof Term.Get && (Terms.is(operand, Op.READ) || operand.sort() == Sort.LOCK)
        || operand instanceof Term.Get
            && operand.sort().kind() == Sort.Kind.MAP
            && Terms.is(whole, Op.SELECT);
  }

  /** The i of x(i), whose value is given once for the whole claim. */
  private static boolean isIndex(Term operand, Term whole) {
    return (whole instanceof Term.Local || whole instanceof Term.At)
        && operand instanceof Term.Named named
        && named.variable().kind() == Variable.Kind.LOGICAL;
  }

  /** Whether an operand contributes to the value of a formula after the step. */
  private boolean decides(Term operand, Term formula) {
    if (operand.sort() != Sort.BOOL) {
      return false;
    }
    if (Terms.is(formula, Op.IMPLIES)) {
      boolean isConclusion = operand.equals(formula.operands().get(1));
      return holds(formula) ? holds(operand) == isConclusion : isConclusion;
    }
    boolean isJunction = Terms.is(formula, Op.AND) || Terms.is(formula, Op.OR);
    return !isJunction || holds(operand) == holds(formula);
  }

  private boolean holds(Term formula) {
    return new Evaluator(after, bindings).holds(formula);
  }

  private String value(Term term, State state) {
    return text(new Evaluator(state, bindings).value(term), term);
  }
}
