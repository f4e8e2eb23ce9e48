package myriad.engine.search;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import myriad.logic.Contents;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A 64-bit hash of the relevant part of a state, up to symmetry, which detects duplicate initial
 * states. Addresses are renamed in the order in which they are met. So are threads, unless their
 * order matters, and those that nothing mentions are sorted by what they hold. A collision could
 * hide a violation, but never invent one.
 */
final class Fingerprint {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final State state;
  private final Relevance relevance;
  private final Value.Table heap;
  private final int[] threadNames;
  private final int[] addressNames;
  private final Deque<Value.Addr> unreadCells = new ArrayDeque<>();
  private final Deque<Value.FiniteSet> unreadSets = new ArrayDeque<>();
  private final List<Value.Tid> namedThreads = new ArrayList<>();
  private int namedAddresses;

  private Fingerprint(State state, Relevance relevance) {
    this.state = state;
    this.relevance = relevance;
    heap = (Value.Table) state.globals().get(Variable.HEAP);
    threadNames = new int[state.universe().threads() + 1];
    addressNames = new int[state.universe().addresses() + 1];
  }

  static long of(State state, Relevance relevance) {
    return new Fingerprint(state, relevance).digest();
  }

  private long digest() {
    if (relevance.includesOrder()) {
      unnamedThreads().forEach(this::name);
    }
    Universe universe = state.universe();
    long digest = mix(universe.hashCodes().hashCode(), universe.errorData().rank());
    for (Variable global : relevance.globals()) {
      digest = mix(digest, digest(state.globals().get(global)));
    }
    digest = withUnreadCells(digest);
    List<Value.Tid> unmentioned = unnamedThreads();
    unmentioned.sort(Comparator.comparingLong(this::likeness));
    unmentioned.forEach(this::name);
    for (Value.Tid thread : namedThreads) {
      digest = mix(digest, state.location(thread));
      for (Variable local : relevance.localsOf(thread, state)) {
        digest = mix(digest, digest(state.local(local, thread)));
      }
    }
    digest = withAllUnread(digest);
    if (relevance.includesGarbage()) {
      Contents.inFixedOrder(heap.entries().keySet()).forEach(this::digest);
      for (Variable part : relevance.ofRecords()) {
        if (state.globals().get(part) instanceof Value.FiniteSet made) {
          Contents.inFixedOrder(made.members()).forEach(this::digest);
        }
      }
    }
    return withAllUnread(digest);
  }

  private long digest(Value value) {
    if (value instanceof Value.Addr address) {
      return name(address);
    } else if (value instanceof Value.Tid thread) {
      return name(thread);
    } else if (value instanceof Value.Elem element) {
      return element.rank();
    } else if (value instanceof Value.Bool truth) {
      return truth.value() ? 1 : 0;
    } else if (value instanceof Value.Int integer) {
      BigInteger number = integer.value();
      return mix(number.longValue(), number.hashCode());
    } else if (value instanceof Value.Tuple tuple) {
      return digestInOrder(tuple.fields());
    } else if (value instanceof Value.Sequence sequence) {
      return digestInOrder(sequence.items());
    } else if (value instanceof Value.Table table) {
      long entries = 0;
      for (Value key : Contents.inFixedOrder(table.entries().keySet())) {
        entries += mix(digest(key), digest(table.get(key)));
      }
      return mix(digest(table.fallback()), entries);
    }
    // A set has no order to name addresses by, so it waits until most of them have a name.
    unreadSets.add((Value.FiniteSet) value);
    return 0;
  }

  private List<Value.Tid> unnamedThreads() {
    List<Value.Tid> threads = new ArrayList<>();
    for (int index = 1; index < threadNames.length; index++) {
      if (threadNames[index] == 0) {
        threads.add(new Value.Tid(index));
      }
    }
    return threads;
  }

  /** A digest of a thread that uses only the names given so far, and gives none. */
  private long likeness(Value.Tid thread) {
    long likeness = state.location(thread);
    for (Variable local : relevance.localsOf(thread, state)) {
      Value value = state.local(local, thread);
      if (value instanceof Value.Addr address) {
        likeness = mix(likeness, addressNames[address.index()]);
      } else if (value instanceof Value.Tid other) {
        likeness = mix(likeness, threadNames[other.index()]);
      } else if (local.sort().parts().isEmpty()) {
        likeness = mix(likeness, value.hashCode());
      }
    }
    return likeness;
  }

  private int name(Value.Tid thread) {
    if (thread.index() > 0 && threadNames[thread.index()] == 0) {
      namedThreads.add(thread);
      threadNames[thread.index()] = namedThreads.size();
    }
    return threadNames[thread.index()];
  }

  private int name(Value.Addr address) {
    if (address.index() > 0 && addressNames[address.index()] == 0) {
      addressNames[address.index()] = ++namedAddresses;
      unreadCells.add(address);
    }
    return addressNames[address.index()];
  }

  private long withUnreadCells(long start) {
    long digest = start;
    while (!unreadCells.isEmpty()) {
      Value.Addr address = unreadCells.remove();
      digest = mix(digest, digest(heap.get(address)));
      for (Variable part : relevance.ofRecords()) {
        Value value = state.globals().get(part);
        digest =
            mix(
                digest,
                value instanceof Value.Table store
                    ? digest(store.get(address))
                    : Boolean.hashCode(((Value.FiniteSet) value).members().contains(address)));
      }
    }
    return digest;
  }

  private long withAllUnread(long start) {
    long digest = withUnreadCells(start);
    while (!unreadSets.isEmpty()) {
      long members = 0;
      for (Value member : Contents.inFixedOrder(unreadSets.remove().members())) {
        members += mix(1, digest(member));
      }
      digest = withUnreadCells(mix(digest, members));
    }
    return digest;
  }

  private long digestInOrder(List<? extends Value> values) {
    long digest = values.size();
    for (Value value : values) {
      digest = mix(digest, digest(value));
    }
    return digest;
  }

  private static long mix(long digest, long next) {
    return scramble(scramble(digest + 1) + next);
  }

  private static long scramble(long bits) {
    long product = bits * GOLDEN_RATIO;
    return product ^ product >>> Integer.SIZE;
  }
}
