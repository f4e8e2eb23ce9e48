package myriad.sirius.session;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.diagram.picture.Point;
import myriad.sirius.model.Feature;
import org.eclipse.emf.ecore.EObject;

/** Access to the GMF notation model, in which Sirius keeps the geometry of a diagram. */
record Notation(EObject diagram) {
  private static final Feature<EObject> ELEMENT = new Feature<>("element");
  static final Feature<EObject> BOUNDS = new Feature<>("layoutConstraint");
  static final Feature<Integer> X = new Feature<>("x");
  static final Feature<Integer> Y = new Feature<>("y");

  /** From the corner of a container to the origin of its contents. */
  private static final Point INSET = new Point(5, 6);

  /** The view of a card, a frame or the notice. Its coordinates are those of the canvas. */
  record Node(EObject view) {
    EObject item() {
      return itemOf(view);
    }

    Point corner() {
      return origin().moved(X.of(BOUNDS.of(view)), Y.of(BOUNDS.of(view)));
    }

    void moveTo(Point corner) {
      X.set(BOUNDS.of(view), (int) Math.max(0, corner.x() - origin().x()));
      Y.set(BOUNDS.of(view), (int) Math.max(0, corner.y() - origin().y()));
    }

    /** A compartment lies between a frame and its cards. */
    private Point origin() {
      return Optional.of(view.eContainer().eContainer())
          .filter(Notation::isShape)
          .map(frame -> new Node(frame).corner().moved(INSET.x(), INSET.y()))
          .orElse(new Point(0, 0));
    }
  }

  /** Frames come before their cards. */
  List<Node> nodes() {
    return contents().filter(Notation::isShape).map(Node::new).toList();
  }

  List<EObject> edges() {
    return contents()
        .filter(view -> view.eClass().getName().equals("Edge"))
        .filter(Notation::isLive)
        .toList();
  }

  /** The semantic element of a GMF view. */
  static EObject itemOf(EObject view) {
    return Feature.TARGET.of(ELEMENT.of(view));
  }

  /**
   * Cancels Sirius's automatic layout, which would arrange new views after the next command, and
   * all views at the first opening.
   */
  void cancelArrangement() {
    ReflectiveObject layouts =
        ReflectiveObject.instance("sirius.diagram.ui", "business.api.view.SiriusLayoutDataManager");
    contents()
        .filter(view -> view.eClass().getName().equals("Diagram"))
        .forEach(view -> layouts.call("removeLayoutViews", view));
    diagram
        .eAdapters()
        .removeIf(
            adapter -> adapter.getClass().getSimpleName().equals("NotYetOpenedDiagramAdapter"));
  }

  private Stream<EObject> contents() {
    return Streams.stream(diagram.eAllContents());
  }

  /** Rows have no size. */
  private static boolean isShape(EObject view) {
    return BOUNDS.isIn(view)
        && BOUNDS.of(view) != null
        && BOUNDS.of(view).eClass().getName().equals("Bounds")
        && isLive(view);
  }

  /** Labels and compartments have no element of their own. */
  private static boolean isLive(EObject view) {
    return view.eIsSet(view.eClass().getEStructuralFeature(ELEMENT.name()))
        && ELEMENT.of(view) != null
        && SiriusSession.isLive(ELEMENT.of(view));
  }
}
