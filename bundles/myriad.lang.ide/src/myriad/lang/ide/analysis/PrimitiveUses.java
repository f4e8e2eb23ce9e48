package myriad.lang.ide.analysis;

import java.util.Optional;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Expression;
import myriad.lang.model.Index;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Reference;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/**
 * Finds the uses of primitives such as {@code cas} and {@code chain} that no declaration shadows.
 */
public final class PrimitiveUses {
  private PrimitiveUses() {}

  /** The primitive that an element applies. */
  public static Optional<Primitive> applied(EObject element, RunIndex index) {
    return element instanceof Reference call
            && call.isApplied()
            && call.getProcedure() == null
            && !Source.isLeap(call)
        ? Primitive.named(call.getName()).filter(word -> index.mention(Spans.name(call)).isEmpty())
        : Optional.empty();
  }

  /** The {@code a} of {@code chain(a, next)}, if the element is the field or an entry of it. */
  public static Optional<Expression> startOfWalk(EObject element, RunIndex index) {
    EObject link =
        element.eContainingFeature() == Literals.INDEX__BASE ? element.eContainer() : element;
    return (element instanceof Reference || element instanceof Index)
            && link.eContainer() instanceof Reference call
            && call.getArguments().indexOf(link) == 1
        ? applied(call, index)
            .filter(word -> word == Primitive.CHAIN || word == Primitive.ACYCLIC)
            .map(word -> call.getArguments().get(0))
        : Optional.empty();
  }
}
