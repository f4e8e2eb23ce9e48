package myriad.lang.syntax;

import static myriad.lang.source.Wording.quoted;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.builtin.Fields;
import myriad.lang.model.Access;
import myriad.lang.model.Binary;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Equivalence;
import myriad.lang.model.Expression;
import myriad.lang.model.Index;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Junction;
import myriad.lang.model.Reference;
import myriad.lang.model.Unary;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/**
 * Finds text that parses, but whose precedence a reader could mistake. In a {@code .myr} file that
 * is an error. LEAP's files get a warning where their layout does not show the grouping.
 */
final class Clarity {
  static final String TOO_DEEP = "this is nested too deeply; split it into smaller parts";

  /** Bounds the depth of every later recursion over the model and its terms. */
  private static final int MOST_LEVELS = 300;

  private static final String IMPLIES = "->";

  private final boolean leap;
  private final Reporter reporter;

  /** The variables that the file has declared so far, in whichever scope. */
  private final Set<String> variables = new HashSet<>();

  private final Set<String> addresses = new HashSet<>();

  Clarity(Source source, Reporter reporter) {
    this.leap = source.dialect().isLeap();
    this.reporter = reporter;
  }

  void check(Document document) {
    check(document, 0);
  }

  private void check(EObject element, int level) {
    if (level > MOST_LEVELS) {
      throw new InputError(Spans.firstToken(element), TOO_DEEP);
    }
    for (EObject child : element.eContents()) {
      check(child, level + 1);
    }
    if (element instanceof Junction junction) {
      checkOperands(junction);
    } else if (element instanceof Equivalence equivalence) {
      checkSides(equivalence);
    } else if (element instanceof InvariantDefinition invariant) {
      new ItemLayout(leap, reporter).check(invariant.getItems());
    } else if (element instanceof Declaration variable) {
      variables.add(variable.getName());
      if ("addr".equals(variable.getSort().getName())) {
        addresses.add(variable.getName());
      }
    }
  }

  /** Every connective that binds tighter than another in LEAP binds looser in a textbook. */
  private void checkOperands(Junction junction) {
    List<Expression> operands = junction.getOperands();
    for (int i = 0; i < operands.size(); i++) {
      Expression operand = operands.get(i);
      String inner = connective(operand);
      boolean mixed = inner.equals(IMPLIES) || operand instanceof Junction;
      if (mixed && (!leap || misleads(operands, i - 1, i) || misleads(operands, i, i + 1))) {
        report(operand, inner, junction.getOperator());
        return;
      }
    }
  }

  /** Operands on lines of their own read as a list, and so do implications side by side. */
  private static boolean misleads(List<Expression> operands, int first, int second) {
    if (first < 0 || second == operands.size()) {
      return false;
    }
    Expression left = operands.get(first);
    Expression right = operands.get(second);
    boolean implications = connective(left).equals(IMPLIES) && connective(right).equals(IMPLIES);
    return !implications && Spans.shareLine(left, right);
  }

  private void checkSides(Equivalence equivalence) {
    Expression left = equivalence.getLeft();
    Expression right = equivalence.getRight();
    if (!connective(left).isEmpty()) {
      report(left, connective(left), "=");
    } else if (!connective(right).isEmpty() && !(right instanceof Unary)) {
      report(right, connective(right), "=");
    }
  }

  /** The outermost connective of a formula, if it matters how far that reaches. */
  private static String connective(Expression formula) {
    if (formula instanceof Junction junction) {
      return junction.getOperator();
    }
    if (formula instanceof Binary binary) {
      String operator = binary.getOperator();
      return operator.equals(IMPLIES) || operator.equals("U") ? operator : "";
    }
    if (formula instanceof Unary unary && !unary.getOperator().equals("-")) {
      return unary.getOperator().equals("~") ? connective(unary.getOperand()) : unary.getOperator();
    }
    return "";
  }

  private void report(Expression operand, String inner, String outer) {
    Span span = Spans.of(operand);
    if (leap) {
      reporter.warning(
          span,
          "LEAP reads this as if it were in parentheses: "
              + (quoted(inner) + " binds tighter than " + quoted(outer)));
      return;
    }
    Optional<MisreadField> field = misreadField(operand);
    if (field.isPresent() && isAddress(field.get().base())) {
      report(field.get().error());
      return;
    }
    String advice =
        field
            .filter(it -> mayBeAddress(it.base()) && !variables.contains(it.name().text()))
            .map(it -> "; if a field is meant, " + Fields.unknown(it.name().text()))
            .orElse("");
    reporter.error(
        span,
        "add parentheses to show how %s and %s are grouped%s"
            .formatted(quoted(inner), quoted(outer), advice));
  }

  private void report(InputError error) {
    reporter.error(error.span(), error.getMessage());
  }

  /**
   * The first arrow of a chain of implications that has no blank before the next name, and so looks
   * like a field access.
   */
  private static Optional<MisreadField> misreadField(Expression formula) {
    if (formula instanceof Junction junction) {
      return junction.getOperands().stream().flatMap(it -> misreadField(it).stream()).findFirst();
    }
    return formula instanceof Binary binary
        ? MisreadField.in(binary)
            .filter(it -> it.name().offset() == it.arrow().offset() + IMPLIES.length())
            .or(() -> misreadField(binary.getRight()))
        : Optional.empty();
  }

  private boolean mayBeAddress(Expression term) {
    return term instanceof Index
        || term instanceof Reference name && !variables.contains(name.getName());
  }

  /** Sorts are not known yet, so this goes by names. */
  private boolean isAddress(Expression term) {
    return term instanceof Reference variable && addresses.contains(variable.getName())
        || term instanceof Access field && field.getName().equals("next");
  }
}
