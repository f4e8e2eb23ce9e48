package myriad.engine.views;

import java.util.List;
import java.util.Set;
import myriad.engine.result.Property;

/**
 * Checks that a set of views is an inductive invariant that implies some properties. It uses
 * neither the fixpoint's index nor its work list, and tries every thread with every view.
 */
record ViewCertificate(CompiledSystem model, InitialViews initialViews, ViewSet views) {
  /** Those of some properties that the views prove: none, unless they cover every run. */
  List<Property> proved(List<Property> properties, ViewResources resources) {
    if (!initialViews.lackingIn(views).isEmpty() || isLeft(resources)) {
      return List.of();
    }
    Set<Property> raised = Alarms.raised(model, extensions(resources));
    return properties.stream()
        .filter(property -> !raised.contains(property))
        .filter(
            it ->
                it.kind() != Property.Kind.NO_FAULT
                    || initialViews.improper(views.precision()).isEmpty())
        .toList();
  }

  /** Whether some step leads from a view out of the set. */
  private boolean isLeft(ViewResources resources) {
    Interference interference = new Interference(model);
    views.all().forEach(view -> interference.note(view.partial()));
    return resources
        .map(List.copyOf(views.all()), view -> isLeft(view, interference, resources))
        .contains(true);
  }

  private boolean isLeft(View view, Interference interference, ViewResources resources) {
    MoveFrame frame = model.frame(false);
    Successors successors =
        new Successors(model, new CaseEnumeration(frame, extensions(resources)), views);
    successors.addSteps(view, interference);
    return !successors.lacking().isEmpty();
  }

  private Extensions extensions(ViewResources resources) {
    return new Extensions(model.geometry(), views, resources.budget());
  }
}
