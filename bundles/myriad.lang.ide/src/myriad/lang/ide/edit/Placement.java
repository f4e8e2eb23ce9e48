package myriad.lang.ide.edit;

import myriad.lang.builtin.Primitive;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.model.Await;
import myriad.lang.model.For;
import myriad.lang.model.If;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Unary;
import myriad.lang.model.While;
import myriad.lang.source.Source;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Filters proposals by context, for words that the grammar accepts in more places than the language
 * allows.
 */
final class Placement {
  private Placement() {}

  static boolean allows(Primitive word, EObject place) {
    if (Source.isLeap(place) || !word.isPure() && Elements.isInGhostCode(place)) {
      return false;
    } else if (isAssigned(place)) {
      return !word.isPure();
    }
    return word.isPure() || word.isUpdate() && (isStored(place) || isCondition(place));
  }

  static boolean allows(String keyword, EObject place, RunIndex index) {
    if (PrimitiveUses.startOfWalk(place, index).isPresent()) {
      return false;
    }
    return switch (keyword) {
      case "break", "continue" ->
          EcoreUtil2.getContainerOfType(place, While.class) != null
              || EcoreUtil2.getContainerOfType(place, For.class) != null;
      case "new" -> !Elements.isInClaim(place) && !Elements.isInGhostCode(place);
      default -> true;
    };
  }

  /** Whether an expression is the left side of an assignment, or a whole statement. */
  static boolean isAssigned(EObject place) {
    return place.eContainingFeature() == Literals.UPDATE__TARGET;
  }

  /** Whether an expression is the right side of an assignment. */
  static boolean isStored(EObject place) {
    return place.eContainingFeature() == Literals.UPDATE__VALUE;
  }

  private static boolean isCondition(EObject place) {
    EObject outer = place.eContainer();
    return outer instanceof Unary || outer instanceof Parentheses
        ? isCondition(outer)
        : outer instanceof If || outer instanceof While || outer instanceof Await;
  }
}
