package myriad.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The operators that follow successors and read locks in a memory. */
record MemoryOperators(Value.Table cells) {
  static final Value GROUND_LEVEL = Value.Int.of(0);

  Value.Addr successor(Value address, Value level) {
    return (Value.Addr) ((Value.Table) field(address, LeapFields.SUCCESSORS)).get(level);
  }

  /** What an address reaches, in the order of the first visit. A list that ends, ends in null. */
  List<Value.Addr> walk(Value.Addr start, Value level) {
    List<Value.Addr> visited = new ArrayList<>();
    for (Value.Addr at = start; !visited.contains(at); at = successor(at, level)) {
      visited.add(at);
    }
    return visited;
  }

  /** The walk up to but excluding the end, if the end is reached. */
  Optional<List<Value.Addr>> path(Value.Addr start, Value.Addr end, Value level) {
    List<Value.Addr> walk = walk(start, level);
    int length = walk.indexOf(end);
    return length < 0 ? Optional.empty() : Optional.of(walk.subList(0, length));
  }

  Set<Value> data(Collection<? extends Value> addresses) {
    Set<Value> elements = new HashSet<>();
    for (Value address : addresses) {
      elements.add(field(address, LeapFields.DATA));
    }
    return elements;
  }

  boolean isOrdered(Value.Addr start, Value.Addr end) {
    List<Value.Addr> walk = walk(start, GROUND_LEVEL);
    return walk.contains(end) && rises(walk.subList(0, walk.indexOf(end) + 1));
  }

  /** Whether the data of these addresses rises strictly. */
  boolean rises(List<Value.Addr> addresses) {
    for (int i = 1; i < addresses.size(); i++) {
      if (rank(addresses.get(i - 1)) >= rank(addresses.get(i))) {
        return false;
      }
    }
    return true;
  }

  Value.Addr firstLocked(List<Value.Addr> path, Value level) {
    for (Value.Addr address : path) {
      if (!owner(address, level).equals(Value.NO_THREAD)) {
        return address;
      }
    }
    return Value.NULL;
  }

  Value.Addr lastLocked(List<Value.Addr> path, Value level) {
    List<Value.Addr> backwards = new ArrayList<>(path);
    Collections.reverse(backwards);
    return firstLocked(backwards, level);
  }

  Set<Value> lockOwners(List<Value.Addr> path) {
    Set<Value> owners = new HashSet<>();
    for (Value.Addr address : path) {
      owners.add(owner(address, GROUND_LEVEL));
    }
    owners.remove(Value.NO_THREAD);
    return owners;
  }

  /** The levels at which some cell's successor is not the one that it has almost everywhere. */
  Set<Value> exceptionalLevels() {
    Set<Value> levels = new HashSet<>();
    for (Value address : cells.entries().keySet()) {
      levels.addAll(((Value.Table) field(address, LeapFields.SUCCESSORS)).entries().keySet());
    }
    return levels;
  }

  private Value owner(Value address, Value level) {
    return ((Value.Table) field(address, LeapFields.LOCKS)).get(level);
  }

  private int rank(Value address) {
    return ((Value.Elem) field(address, LeapFields.DATA)).rank();
  }

  private Value field(Value address, Field field) {
    return ((Value.Tuple) cells.get(address)).get(field);
  }
}
