package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.model.Binary;
import myriad.lang.model.Reference;
import myriad.lang.source.Connectives;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Handles undeclared names. They are errors, except that LEAP declares them implicitly as threads.
 */
final class Undeclared {
  private Undeclared() {}

  /**
   * Declares the name as a tid in a LEAP file, and throws elsewhere.
   *
   * @param hint what to add to the message if no visible name is near
   */
  static VariableSymbol declare(
      Reference reference,
      Variable.Kind kind,
      Namespace<VariableSymbol> into,
      List<Set<String>> alsoVisible,
      String hint,
      Reporter reporter) {
    String name = reference.getName();
    Span span = Spans.name(reference);
    if (!OperatorTable.named(name).isEmpty() && hint.isEmpty()) {
      throw new InputError(span, quoted(name) + " needs its operands in parentheses after it");
    }
    String certain = hint.isEmpty() ? Connectives.hint(name) : hint;
    String advice =
        certain.isEmpty() && reporter.wantsSuggestions()
            ? Wording.suggestion(name, known(reference, into, alsoVisible))
            : certain;
    if (!Source.isLeap(reference)) {
      throw new InputError(span, quoted(name) + " is not declared" + advice);
    }
    String taken = kind == Variable.Kind.GLOBAL ? "a global of sort tid" : "any thread";
    reporter.warning(span, quoted(name) + " is not declared, so it stands for " + taken + advice);
    VariableSymbol symbol = new VariableSymbol(new Variable(kind, "", name, Sort.TID), false, span);
    return into.define(name, span, symbol);
  }

  private static List<String> known(
      Reference reference, Namespace<VariableSymbol> own, List<Set<String>> alsoVisible) {
    List<String> known = new ArrayList<>(own.names());
    alsoVisible.forEach(known::addAll);
    known.addAll(Constants.names());
    if (followsArrow(reference)) {
      known.addAll(Fields.names());
    }
    return known;
  }

  /** Before a misspelt field, an arrow is an implication. */
  private static boolean followsArrow(Reference reference) {
    for (EObject outer : EcoreUtil2.getAllContainers(reference)) {
      if (outer instanceof Binary binary && binary.getOperator().equals("->")) {
        return Spans.firstToken(binary.getRight()).offset() == Spans.name(reference).offset();
      }
    }
    return false;
  }
}
