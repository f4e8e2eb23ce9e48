package myriad.sirius.model;

import java.util.List;
import java.util.Optional;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sketch;
import org.eclipse.emf.ecore.EObject;

/**
 * Wraps an object of the EMF model with the parts and results that it represents. A drawing
 * represents its own background.
 */
public record ModelElement(EObject item) {
  public DrawnFile file() {
    return DrawnFile.of(item);
  }

  public EObject drawing() {
    return Feature.VIEW.isIn(item) ? item : new ModelElement(item.eContainer()).drawing();
  }

  public Sketch sketch() {
    return file().sheet().sketch(Feature.NAME.of(drawing())).orElseThrow();
  }

  public Scene.View view() {
    return Feature.VIEW.of(drawing());
  }

  public Checks checks() {
    return file().checks(sketch());
  }

  /** What its drawing shows. */
  public Scene scene() {
    return InvariantTexts.addedTo(Scene.of(sketch(), checks(), view()), sketch());
  }

  /** The statuses of its parts, or else that of the whole drawing. */
  public List<DrawingStatus> verdicts() {
    Checks checks = checks();
    return parts().isEmpty()
        ? List.of(checks.whole())
        : parts().stream().flatMap(part -> checks.at(part).stream()).toList();
  }

  /** Several for a bundle of edges, and none for the notice and the background. */
  public List<Part> parts() {
    return Feature.PARTS.isIn(item) ? Feature.PARTS.of(item) : List.of();
  }

  /**
   * Those of its parts that are in the text. Suggested edges, cycles and implicit self-loops are
   * not.
   */
  public List<Part> written() {
    return parts().stream()
        .filter(part -> !(ModelClass.ARROW.has(item) && part instanceof Part.Node))
        .filter(sketch().places()::containsKey)
        .toList();
  }

  public <T extends Part> List<T> written(Class<T> kind) {
    return written().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The name of the node or the invariant that it is. */
  public Optional<String> node() {
    return written(Part.Node.class).stream().map(Part.Node::name).findFirst();
  }
}
