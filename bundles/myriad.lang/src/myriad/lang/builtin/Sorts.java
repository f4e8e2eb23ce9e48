package myriad.lang.builtin;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.logic.Sort;

/** The sorts by name. */
public final class Sorts {
  private static final Map<String, Sort> TABLE = new LinkedHashMap<>();

  static {
    for (Sort sort : Sort.values()) {
      TABLE.put(sort.keyword(), sort);
    }
  }

  private Sorts() {}

  public static Optional<Sort> named(String name) {
    return Optional.ofNullable(TABLE.get(name));
  }

  public static Set<String> names() {
    return Set.copyOf(TABLE.keySet());
  }
}
