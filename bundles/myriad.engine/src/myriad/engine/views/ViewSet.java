package myriad.engine.views;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A set of views, up to symmetry. It denotes the states whose projections onto up to k threads are
 * all in the set.
 */
final class ViewSet {
  private final CanonicalOrder symmetry;
  private final Precision precision;
  private final Map<Key, View> views = new LinkedHashMap<>();
  private final Map<Long, List<Long>> wordsByGlobals = new HashMap<>();

  ViewSet(StateLayout layout, Precision precision) {
    this.symmetry = new CanonicalOrder(layout);
    this.precision = precision;
  }

  CanonicalOrder symmetry() {
    return symmetry;
  }

  Precision precision() {
    return precision;
  }

  Collection<View> all() {
    return views.values();
  }

  Key keyOf(View view) {
    return symmetry.key(view.partial(), view.partial().members());
  }

  /** The view with this key, or null. */
  View get(Key key) {
    return views.get(key);
  }

  /** The words of the one-thread views with these globals. */
  List<Long> words(long globals) {
    return wordsByGlobals.getOrDefault(globals, List.of());
  }

  /** Adds a view, and tells whether it says anything new. */
  boolean add(Key key, View view) {
    View known = views.get(key);
    if (known == null) {
      views.put(key, view);
      if (view.partial().size() == 1) {
        wordsByGlobals
            .computeIfAbsent(view.partial().globals(), none -> new ArrayList<>())
            .add(view.partial().word(0));
      }
      return true;
    }
    if (known.covers(view)) {
      return false;
    }
    views.put(key, known.or(view));
    return true;
  }

  /** Adds a partial state without a context, and tells whether it is new. */
  boolean add(PartialState partial) {
    View view = new View(partial.only(symmetry.order(partial, partial.members())), Set.of());
    return add(keyOf(view), view);
  }

  /**
   * Whether the set has the views that the last member of a partial state makes with one member and
   * any of those before that.
   *
   * @param least the smallest size to look at
   */
  boolean admitsLast(PartialState partial, int member, int least) {
    int pair = 1 << partial.size() - 1 | 1 << member;
    for (int others = 0; least <= precision.size() && others < 1 << member; others++) {
      int size = Integer.bitCount(others) + 2;
      if (least <= size
          && size <= precision.size()
          && get(symmetry.key(partial, pair | others)) == null) {
        return false;
      }
    }
    return true;
  }
}
