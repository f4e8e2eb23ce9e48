package myriad.sirius.session;

import java.util.HashSet;
import java.util.Set;
import myriad.sirius.model.Feature;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EContentAdapter;

/** Records which features of the model a command changes. */
final class ModelChanges extends EContentAdapter {
  private final Set<EStructuralFeature> features = new HashSet<>();

  void record(Resource model, Runnable step) {
    model.eAdapters().add(this);
    try {
      step.run();
    } finally {
      model.eAdapters().remove(this);
    }
  }

  @Override
  public void notifyChanged(Notification notification) {
    super.notifyChanged(notification);
    if (!notification.isTouch()
        && notification.getFeature() instanceof EStructuralFeature feature) {
      features.add(feature);
    }
  }

  boolean any() {
    return !features.isEmpty();
  }

  boolean inText() {
    return features.stream().anyMatch(it -> it.getName().equals(Feature.TEXT.name()));
  }

  /** Whether shapes were added, removed or reconnected. Colours and texts do not count. */
  boolean inShapes() {
    return features.stream().anyMatch(EReference.class::isInstance);
  }
}
