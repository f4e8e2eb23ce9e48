package myriad.sirius.session;

import java.util.List;
import java.util.Map;
import myriad.sirius.model.ModelClass;
import myriad.sirius.model.PropertyRows;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.common.notify.impl.AdapterFactoryImpl;
import org.eclipse.emf.ecore.EObject;

/**
 * Fills the Properties view with {@link PropertyRows}, read-only. EMF would offer every feature of
 * the model for editing, although only an operation can change the text.
 */
public final class PropertySources extends AdapterFactoryImpl {
  private final Class<?> source = provided("IItemPropertySource");

  @Override
  public boolean isFactoryForType(Object type) {
    return type == ModelClass.model() || type == source;
  }

  /** The source keeps no state, so it need not be attached to its object. */
  @Override
  public Adapter adapt(Notifier target, Object type) {
    EObject item = (EObject) target;
    return ReflectiveObject.implementing(
            List.of(source, Adapter.class),
            Map.of(
                "getEditableValue", arguments -> item,
                "getPropertyDescriptors", arguments -> rows(item),
                "getPropertyDescriptor", arguments -> row(item, (String) arguments[1])))
        .as(Adapter.class);
  }

  private static List<Object> rows(EObject item) {
    return PropertyRows.of(item).keySet().stream().map(label -> row(item, label)).toList();
  }

  private static Object row(EObject item, String label) {
    ReflectiveObject words =
        ReflectiveObject.implementing(
            List.of(provided("IItemLabelProvider")),
            Map.of("getText", arguments -> String.valueOf(arguments[0])));
    return ReflectiveObject.implementing(
            List.of(provided("IItemPropertyDescriptor")),
            Map.of(
                "getId", arguments -> label,
                "getDisplayName", arguments -> label,
                "getLabelProvider", arguments -> words.object(),
                "getPropertyValue", arguments -> PropertyRows.of(item).getOrDefault(label, ""),
                "canSetProperty", arguments -> false))
        .object();
  }

  private static Class<?> provided(String name) {
    return ReflectiveObject.type("emf.edit", "provider." + name).as(Class.class);
  }
}
