package myriad.engine.views;

import java.util.List;
import java.util.Set;
import myriad.engine.result.Property;

/**
 * A set of views as a proof. Its check knows nothing of how they were found: it uses no index and
 * no record of what is new, and tries every thread beside every view.
 */
record Certificate(Model model, Beginnings beginnings, ViewSet views) {
  /** Those of some properties that the views prove: none, unless they cover every run. */
  List<Property> proved(List<Property> properties, Means means) {
    if (!beginnings.lackingIn(views).isEmpty() || isLeft(means)) {
      return List.of();
    }
    Set<Property> raised = Alarms.raised(model, extensions(means));
    return properties.stream()
        .filter(property -> !raised.contains(property))
        .filter(
            it ->
                it.kind() != Property.Kind.NO_FAULT
                    || beginnings.improper(views.precision()).isEmpty())
        .toList();
  }

  /** Whether some step leads from a view out of the set. */
  private boolean isLeft(Means means) {
    Intrusions intrusions = new Intrusions(model);
    views.all().forEach(view -> intrusions.note(view.scene()));
    return means
        .map(List.copyOf(views.all()), view -> isLeft(view, intrusions, means))
        .contains(true);
  }

  private boolean isLeft(View view, Intrusions intrusions, Means means) {
    Frame frame = model.frame(false);
    Successors successors = new Successors(model, new Inquiry(frame, extensions(means)), views);
    successors.addSteps(view, intrusions);
    return !successors.lacking().isEmpty();
  }

  private Extensions extensions(Means means) {
    return new Extensions(model.geometry(), views, means.budget());
  }
}
