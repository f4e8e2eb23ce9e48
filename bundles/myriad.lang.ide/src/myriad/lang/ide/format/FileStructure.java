package myriad.lang.ide.format;

import java.util.Set;
import myriad.lang.model.Atomic;
import myriad.lang.model.Body;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Exchange;
import myriad.lang.model.Expression;
import myriad.lang.model.If;
import myriad.lang.model.Instruction;
import myriad.lang.model.ObjectDefinition;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.Pattern;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.Reaction;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/** Queries on the syntax tree that decide line breaks and indentation. */
final class FileStructure {
  private static final Set<String> AROUND_BODIES =
      Set.of(
          "begin",
          "end",
          "else",
          "endif",
          "endwhile",
          "endfor",
          "_or_",
          "endchoice",
          "endrules",
          "endobject");

  private FileStructure() {}

  /** Whether a token must start a line. No token inside a formula does. */
  static boolean demandsLine(Token token) {
    if (token.begun().isEmpty()) {
      return opensSection(token)
          || token.isKeyword()
              && (AROUND_BODIES.contains(token.text()) && !isInsideStep(token.owner()));
    }
    EObject element = token.begun().get(0);
    if (element instanceof Instruction || element instanceof Reaction) {
      return !isInsideStep(element);
    }
    if (element.eContainer() instanceof ObjectDefinition) {
      return true;
    }
    return element.eContainer() instanceof Document
        ? !(element instanceof Expression || element instanceof Pattern)
        : element instanceof Declaration
            && element.eContainer() instanceof ProcedureDefinition procedure
            && procedure.getLocals().contains(element);
  }

  /** Whether a token starts a part of the file, such as the globals or an invariant. */
  static boolean opensSection(Token token) {
    EObject element = token.outermost().orElse(token.owner());
    boolean member = element instanceof Declaration || element instanceof Expression;
    return token.isKeyword()
        && (element instanceof Document && !token.continuesPhrase()
            || !token.begun().isEmpty() && element.eContainer() instanceof Document && !member);
  }

  /**
   * Whether an element is a list of statements without delimiters of its own. Ghost code has them.
   */
  static boolean isBareBody(EObject element) {
    return element instanceof Body && !isGhostCode(element);
  }

  /** The model has an {@code elsif} inside the branch before it, but the text has it beside. */
  static boolean isElseIf(EObject element) {
    return element instanceof If && Spans.firstToken(element).text().equals("elsif");
  }

  /** The element that this one is indented under. */
  static EObject holder(EObject element) {
    EObject container = element.eContainer();
    return isBareBody(container) ? container.eContainer() : container;
  }

  private static boolean isGhostCode(EObject element) {
    return element instanceof Body && element.eContainingFeature().getName().equals("ghost");
  }

  /** The statements of a block or of ghost code may share a line, since they are one step. */
  private static boolean isInsideStep(EObject element) {
    for (EObject outer = element.eContainer(); outer != null; outer = outer.eContainer()) {
      if (outer instanceof Atomic
          || outer instanceof OperationDefinition
          || outer instanceof Reaction
          || outer instanceof Exchange
          || isGhostCode(outer)) {
        return true;
      }
    }
    return false;
  }
}
