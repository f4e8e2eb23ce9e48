package myriad.lang.ide.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.model.Body;
import myriad.lang.model.Diagram;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.For;
import myriad.lang.model.If;
import myriad.lang.model.Instruction;
import myriad.lang.model.Item;
import myriad.lang.model.Junction;
import myriad.lang.model.Label;
import myriad.lang.model.While;
import myriad.lang.source.Source;
import org.eclipse.emf.ecore.EObject;

/** Decides the column at which a line starts. It must be told of every token, in order. */
final class Indentation {
  static final int STEP = 2;

  /** The column that the parts of each element are indented from. */
  private final Map<EObject, Integer> margins = new HashMap<>();

  private final Map<EObject, TokenPlace> starts = new HashMap<>();
  private final Brackets brackets = new Brackets();

  /** The column of a token that starts a line. */
  int of(Token token) {
    // Labels may stand with their statements, or out of the way at the margin.
    if (FileStructure.opensSection(token)
        || token.owner() instanceof Label && token.column() == 0) {
      return 0;
    }
    Optional<Brackets.Open> bracket = brackets.innermost();
    if (Brackets.closes(token) && bracket.isPresent()) {
      return bracket.get().place().indent();
    }
    EObject around = token.outermost().map(FileStructure::holder).orElse(token.owner());
    if (around instanceof Expression) {
      return inFormula(root(around));
    }
    return token.outermost().map(this::ofElement).orElseGet(() -> ofOwnToken(token));
  }

  /** The column of a comment above a token, if its author set it further in than the token. */
  int ofInnerComment(Token token) {
    if (token.owner() instanceof Label label) {
      return ofElement(label);
    }
    return of(token) + (token.begun().stream().allMatch(FileStructure::isElseIf) ? STEP : 0);
  }

  void pass(Token token, TokenPlace place) {
    for (EObject element : token.begun()) {
      margins.put(element, marginAt(element, place));
      starts.put(element, place);
    }
    if (token.owner() instanceof Document && token.isKeyword()) {
      margins.put(token.owner(), 0);
    } else if (isHeading(token)) {
      margins.put(token.owner(), of(token));
    }
    brackets.pass(token, place);
  }

  private int marginAt(EObject element, TokenPlace place) {
    if (isCode(element)) {
      return ofElement(element);
    }
    return place.startsLine() || isListed(element)
        ? place.column()
        : margin(FileStructure.holder(element));
  }

  /** A file of rules alone has no heading to indent them under. */
  private int margin(EObject element) {
    return margins.getOrDefault(element, -STEP);
  }

  /** The members of a list stand below the first. */
  private int ofElement(EObject element) {
    if (isListed(element)) {
      List<?> members = (List<?>) element.eContainer().eGet(element.eContainingFeature());
      if (members.get(0) != element && members.get(0) instanceof EObject first) {
        return margin(first);
      }
    }
    return margin(FileStructure.holder(element)) + (FileStructure.isElseIf(element) ? 0 : STEP);
  }

  private int ofOwnToken(Token token) {
    EObject owner = token.owner();
    if (isHeading(token)) {
      return Source.isLeap(owner) ? 0 : STEP;
    }
    Optional<Brackets.Open> bracket = brackets.innermost().filter(open -> open.owner() == owner);
    if (bracket.isPresent()) {
      return bracket.get().content();
    }
    boolean frames = token.isKeyword() || isCode(owner) && (token.is("$") || token.is("{"));
    return margin(owner) + (frames ? 0 : STEP);
  }

  private int inFormula(EObject formula) {
    EObject holder = FileStructure.holder(formula);
    // A condition must not line up with the statements below it.
    boolean heads = holder instanceof If || holder instanceof While || holder instanceof For;
    int hanging = margin(formula) + (heads ? 2 * STEP : STEP);
    Optional<Brackets.Open> bracket =
        brackets.innermost().filter(open -> open.owner() instanceof Expression);
    if (bracket.isPresent()) {
      TokenPlace opened = bracket.get().place();
      return Math.max(
          hanging, opened.startsLine() ? bracket.get().content() : opened.indent() + STEP);
    }
    // Only the margin shows where an item ends, so its operands cannot stand there.
    boolean isList =
        formula instanceof Junction
            && starts.get(formula).startsLine()
            && !(holder instanceof Item);
    return isList ? margin(formula) : hanging;
  }

  private static EObject root(EObject expression) {
    return expression.eContainer() instanceof Expression outer ? root(outer) : expression;
  }

  private static boolean isHeading(Token token) {
    return token.owner() instanceof Diagram
        && token.isKeyword()
        && token.begun().isEmpty()
        && Character.isUpperCase(token.text().charAt(0));
  }

  private static boolean isCode(EObject element) {
    return element instanceof Instruction || element instanceof Body;
  }

  private static boolean isListed(EObject element) {
    return element.eContainingFeature().isMany()
        && !(isCode(element) || element instanceof Expression);
  }
}
