package myriad.lang.builtin;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.logic.Sort;

/** LEAP's sorts by name. */
public final class Sorts {
  private static final Map<Sort, String> INSTANCES =
      Map.ofEntries(
          Map.entry(Sort.PAIR, "pair"),
          Map.entry(Sort.SLOT, "slot"),
          Map.entry(Sort.ADDR_SET, "addrSet"),
          Map.entry(Sort.TID_SET, "tidSet"),
          Map.entry(Sort.INT_SET, "intSet"),
          Map.entry(Sort.ELEM_SET, "elemSet"),
          Map.entry(Sort.PAIR_SET, "pairSet"),
          Map.entry(Sort.SLOT_SET, "mrgn"),
          Map.entry(Sort.ADDR_ARRAY, "addrarr"),
          Map.entry(Sort.TID_ARRAY, "tidarr"),
          Map.entry(Sort.BUCKET_ARRAY, "bucketarr"),
          Map.entry(Sort.LOCK_ARRAY, "lockarr"));

  private static final Map<String, Sort> TABLE = new LinkedHashMap<>();

  static {
    for (Sort sort : Sort.OF_LEAP) {
      TABLE.put(INSTANCES.getOrDefault(sort, sort.keyword()), sort);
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
