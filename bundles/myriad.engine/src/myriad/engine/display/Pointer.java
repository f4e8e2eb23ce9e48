package myriad.engine.display;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import myriad.logic.Contents;
import myriad.logic.Sort;
import myriad.logic.Value;

/** The address of a cell, or the reference to a record. Each sort counts its own from 1. */
record Pointer(Sort sort, Value.Addr address) {
  /** Those inside a value, other than null. Sets and maps have no order, so theirs go by number. */
  static List<Pointer> in(Value value, Sort sort) {
    List<Pointer> pointers = new ArrayList<>();
    Contents.visitPointers(value, sort, (address, its) -> pointers.add(new Pointer(its, address)));
    pointers.removeIf(pointer -> pointer.address().equals(Value.NULL));
    if (sort.canHold(part -> part.kind() == Sort.Kind.SET || part.kind() == Sort.Kind.MAP)) {
      pointers.sort(
          Comparator.comparing((Pointer it) -> it.sort().keyword())
              .thenComparingInt(it -> it.address().index()));
    }
    return pointers;
  }
}
