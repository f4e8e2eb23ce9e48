package myriad.engine.execution;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import myriad.logic.Field;
import myriad.logic.Sort;
import myriad.logic.Universe;
import myriad.logic.Value;

/** Checks that a value from outside, such as a solver's, belongs to a sort in a finite universe. */
record SortCheck(Universe universe) {

  boolean accepts(Value value, Sort sort) {
    return switch (sort.kind()) {
      case BOOL, MARK -> value instanceof Value.Bool;
      case INT -> value instanceof Value.Int;
      case TID -> value instanceof Value.Tid tid && isUpTo(tid.index(), universe.threads());
      case ELEM, ABSTRACT ->
          value instanceof Value.Elem elem && isUpTo(elem.rank(), universe.elements() - 1);
      case ADDR, REFERENCE ->
          value instanceof Value.Addr addr && isUpTo(addr.index(), universe.addresses());
      case PATH -> value instanceof Value.Sequence path && isPath(path.items());
      case MEM -> value instanceof Value.Table memory && isMemory(memory);
      case TUPLE -> value instanceof Value.Tuple tuple && isRecord(tuple, sort.fields());
      case SET -> value instanceof Value.FiniteSet set && acceptsAll(set.members(), sort.element());
      case MAP -> value instanceof Value.Table map && isTable(map, sort.keys(), sort.element());
      case SEQUENCE ->
          value instanceof Value.Sequence sequence && acceptsAll(sequence.items(), sort.element());
    };
  }

  private static boolean isUpTo(int index, int last) {
    return 0 <= index && index <= last;
  }

  private boolean isPath(List<? extends Value> addresses) {
    return acceptsAll(addresses, Sort.ADDR) && Set.copyOf(addresses).size() == addresses.size();
  }

  private boolean isMemory(Value.Table memory) {
    return isTable(memory, Sort.ADDR, Sort.CELL)
        && memory.fallback().equals(universe.errorCell())
        && !memory.entries().containsKey(Value.NULL);
  }

  private boolean isRecord(Value.Tuple tuple, List<Field> fields) {
    return tuple.fields().size() == fields.size()
        && fields.stream().allMatch(field -> accepts(tuple.get(field), field.sort()));
  }

  private boolean isTable(Value.Table table, Sort key, Sort entry) {
    return accepts(table.fallback(), entry)
        && acceptsAll(table.entries().keySet(), key)
        && acceptsAll(table.entries().values(), entry);
  }

  private boolean acceptsAll(Collection<? extends Value> values, Sort sort) {
    return values.stream().allMatch(value -> accepts(value, sort));
  }
}
