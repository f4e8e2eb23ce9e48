package myriad.lang.ide.format;

import java.util.Set;
import myriad.lang.model.Access;
import myriad.lang.model.AxiomUse;
import myriad.lang.model.Binary;
import myriad.lang.model.Box;
import myriad.lang.model.Citation;
import myriad.lang.model.Declaration;
import myriad.lang.model.Diagram;
import myriad.lang.model.Edge;
import myriad.lang.model.EdgeMark;
import myriad.lang.model.Index;
import myriad.lang.model.Instruction;
import myriad.lang.model.Item;
import myriad.lang.model.Label;
import myriad.lang.model.Move;
import myriad.lang.model.Node;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.Plan;
import myriad.lang.model.ProofRule;
import myriad.lang.model.Reaction;
import myriad.lang.model.Repeat;
import myriad.lang.model.SortName;
import myriad.lang.model.TypeDefinition;
import org.eclipse.emf.ecore.EObject;

/** Decides whether a blank stands between two tokens on one line. */
final class Spacing {
  private static final Set<String> SPACED =
      Set.of(
          ",", ";", ":", ":=", "$", "|", "=>", "->", "/\\", "\\/", "=", "!=", "<", "<=", ">", ">=",
          "<<", ">>", "[]", "<>");

  private Spacing() {}

  /** Around a symbol that no rule here knows, the author's choice stands. */
  static boolean hasBlank(Token left, Token right) {
    if (clingsToNext(left, right) || clingsToPrevious(left, right)) {
      return false;
    }
    boolean known = isSpaced(left) || isSpaced(right) || endsPart(left) && startsPart(right);
    return known || left.end() < right.start();
  }

  private static boolean isSpaced(Token token) {
    EObject owner = token.owner();
    return SPACED.contains(token.text())
        || owner instanceof Binary
        || owner instanceof Edge
        || isRoomy(token);
  }

  private static boolean endsPart(Token token) {
    return token.isWord()
        || Brackets.closes(token)
        || token.owner() instanceof Repeat
        || token.is("#")
        || token.is(".");
  }

  private static boolean startsPart(Token token) {
    return token.isWord() || !token.begun().isEmpty() || Brackets.opens(token);
  }

  private static boolean clingsToNext(Token left, Token right) {
    EObject owner = left.owner();
    return switch (left.text()) {
      case "(", "::", "@", "~", ".." -> true;
      case "[", "{" -> !(isRoomy(left) || owner instanceof Label);
      case "." -> !left.isTerminal("CLOSING_DOT");
      case "->" -> owner instanceof Access;
      case "-" -> !(owner instanceof Binary);
      case "#" -> owner instanceof Item;
      case ":" -> owner instanceof Label;
      case "}" -> owner instanceof Edge && right.is("->");
      default -> false;
    };
  }

  private static boolean clingsToPrevious(Token left, Token right) {
    EObject owner = right.owner();
    return switch (right.text()) {
      case ")", ",", ";", "::", ".." -> true;
      case "*", "+", "?" -> owner instanceof Repeat;
      case "]", "}" -> !isRoomy(right);
      case ":" -> !(owner instanceof Label);
      case "." -> !right.isTerminal("OPENING_DOT");
      case "->" -> owner instanceof Access;
      case "-" -> owner instanceof Plan;
      case "(" -> right.isTerminal("ARGUMENTS") || left.isWord() && takesParentheses(owner);
      case "[" -> takesSubscript(owner);
      default -> false;
    };
  }

  private static boolean takesParentheses(EObject owner) {
    return owner instanceof Move
        || owner instanceof EdgeMark
        || owner instanceof Declaration
        || owner instanceof Citation;
  }

  private static boolean takesSubscript(EObject owner) {
    return owner instanceof Index
        || owner instanceof SortName
        || owner instanceof Label
        || owner instanceof Box
        || owner instanceof Diagram;
  }

  /** Brackets around statements, cases or the like have a blank on both sides. */
  private static boolean isRoomy(Token token) {
    EObject owner = token.owner();
    return switch (token.text()) {
      case "{", "}" ->
          owner instanceof Instruction
              || owner instanceof Reaction
              || owner instanceof OperationDefinition
              || owner instanceof TypeDefinition type && type.isRecord()
              || owner instanceof Node
              || owner instanceof Box
              || owner instanceof Plan;
      case "[", "]" -> owner instanceof ProofRule || owner instanceof AxiomUse;
      default -> false;
    };
  }
}
