package myriad.sirius.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;

/**
 * Reuses or creates the model objects for a list of ids. Sirius keeps a shape's position only while
 * its object lives.
 */
final class ElementLookup {
  private ElementLookup() {}

  /**
   * An object for each id, in order. If as many ids have gone as have come, they count as renamed.
   *
   * @param existing objects of any kind
   */
  static List<EObject> of(ModelClass kind, List<String> ids, List<EObject> existing) {
    Map<String, EObject> known = new LinkedHashMap<>();
    existing.stream().filter(kind::has).forEach(item -> known.put(Feature.ID.of(item), item));
    List<String> come = ids.stream().filter(id -> !known.containsKey(id)).toList();
    List<EObject> gone =
        known.values().stream().filter(item -> !ids.contains(Feature.ID.of(item))).toList();
    for (int i = 0; i < come.size(); i++) {
      EObject item = gone.size() == come.size() ? gone.get(i) : kind.create();
      Feature.ID.set(item, come.get(i));
      known.put(come.get(i), item);
    }
    return ids.stream().map(known::get).toList();
  }
}
