package myriad.lang.ide.edit;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import myriad.engine.system.Span;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Word;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Binary;
import myriad.lang.model.Equivalence;
import myriad.lang.model.Expression;
import myriad.lang.model.Junction;
import myriad.lang.model.Unary;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/**
 * Quick fixes that parenthesise a formula with mixed connectives, one for each plausible
 * precedence.
 */
final class GroupingFixes {
  private static final String EQUIVALENCE = "=";

  /** Precedence orders, loosest first: LEAP's, a textbook's, and with '=' as a comparison. */
  private static final List<List<String>> READINGS =
      List.of(
          List.of(EQUIVALENCE, "/\\", "\\/", "->", "U"),
          List.of(EQUIVALENCE, "->", "\\/", "/\\", "U"),
          List.of("->", "\\/", "/\\", EQUIVALENCE, "U"));

  /** In the title of a longer formula, each operand is cut short. */
  private static final int LONGEST_TITLE = 60;

  private static final int SHORT_OPERAND = 12;

  private final Span problem;
  private final List<Expression> operands = new ArrayList<>();

  /** Each stands after the operand with its index. */
  private final List<String> connectives = new ArrayList<>();

  private final boolean abbreviated;

  private GroupingFixes(Span problem, Expression formula) {
    this.problem = problem;
    this.abbreviated = Spans.of(formula).text().length() > LONGEST_TITLE;
    flatten(formula);
  }

  /**
   * The fixes for a diagnostic on an operand of a connective whose own operator is a connective
   * too.
   */
  static List<Fix> of(RunIndex index, Span problem) {
    Word first = index.words(Proof.fileOf(problem)).get(problem.offset());
    EObject element = first == null ? null : first.owner();
    while (element instanceof Expression operand) {
      element = operand.eContainer();
      boolean mixes =
          connective(operand).isPresent() || isTemporal(operand) && element instanceof Equivalence;
      if (mixes
          && connective(element).isPresent()
          && Spans.of(operand).length() == problem.length()) {
        return new GroupingFixes(problem, whole(operand)).readings();
      }
    }
    return List.of();
  }

  private static Expression whole(Expression part) {
    return connective(part.eContainer()).isPresent() ? whole((Expression) part.eContainer()) : part;
  }

  private static Optional<String> connective(EObject formula) {
    if (formula instanceof Junction junction) {
      return Optional.of(junction.getOperator());
    }
    if (formula instanceof Binary binary) {
      return Optional.of(binary.getOperator()).filter(Set.of("->", "U")::contains);
    }
    return formula instanceof Equivalence ? Optional.of(EQUIVALENCE) : Optional.empty();
  }

  private static boolean isTemporal(Expression formula) {
    return formula instanceof Unary unary
        && (Set.of("[]", "<>").contains(unary.getOperator()) || isTemporal(unary.getOperand()));
  }

  private void flatten(Expression formula) {
    Optional<String> connective = connective(formula);
    if (connective.isEmpty()) {
      operands.add(formula);
      return;
    }
    List<Expression> parts = Elements.operands(formula);
    for (int i = 0; i < parts.size(); i++) {
      if (i > 0) {
        connectives.add(connective.get());
      }
      flatten(parts.get(i));
    }
  }

  private List<Fix> readings() {
    return READINGS.stream().map(this::reading).distinct().toList();
  }

  private Fix reading(List<String> order) {
    Map<Integer, String> parentheses = new TreeMap<>();
    String title = "Read as " + group(0, operands.size() - 1, order, parentheses);
    List<Edit> edits = new ArrayList<>();
    parentheses.forEach(
        (offset, added) -> edits.add(Edit.insertion(Proof.fileOf(problem), offset, added)));
    return new Fix(title, problem, edits);
  }

  /** Splits some operands at their loosest connective, and gives the text that results. */
  private String group(int first, int last, List<String> order, Map<Integer, String> parentheses) {
    if (first == last) {
      String written = Spans.of(operands.get(first)).text();
      return abbreviated ? Ascii.truncate(written, SHORT_OPERAND, "…") : written;
    }
    String loosest =
        Collections.min(connectives.subList(first, last), Comparator.comparingInt(order::indexOf));
    List<String> parts = new ArrayList<>();
    int start = first;
    for (int end = first; end <= last; end++) {
      if (end == last || connectives.get(end).equals(loosest)) {
        String part = group(start, end, order, parentheses);
        if (start < end || loosest.equals(EQUIVALENCE) && isTemporal(operands.get(start))) {
          parentheses.merge(Spans.of(operands.get(start)).offset(), "(", String::concat);
          parentheses.merge(Region.of(Spans.of(operands.get(end))).end(), ")", String::concat);
          part = "(" + part + ")";
        }
        parts.add(part);
        start = end + 1;
      }
    }
    return String.join(" " + loosest + " ", parts);
  }
}
