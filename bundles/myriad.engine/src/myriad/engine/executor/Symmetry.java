package myriad.engine.executor;

import java.util.Arrays;
import java.util.stream.IntStream;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Variable;

/**
 * Renames a state so that most of those that differ only in names become equal. Addresses are
 * numbered as they are reached from the variables, and threads are sorted by what they hold. The
 * result is always a renaming of the state, without its garbage, so nothing else becomes equal.
 */
final class Symmetry {
  /** What a slot holds of the things that have names. */
  private record Content(
      int offset, boolean isScalar, boolean threads, boolean addresses, boolean byAddress) {
    static Content of(Variable variable, Slots slots) {
      Sort sort = variable.sort();
      return new Content(
          slots.offset(variable),
          sort.isScalar(),
          sort.canHold(Sort.TID),
          sort.canHold(Sort::isPointer),
          variable.equals(Variable.HEAP) || RecordType.isPart(variable));
    }
  }

  private final Slots slots;
  private final Reductions reductions;
  private final Renamer renamer;
  private final Content[] globals;
  private final Content[] locals;
  private final int[] stores;
  private final int threads;
  private final boolean sorts;
  private final int[] threadNames;
  private final int[] order;
  private final long[] likeness;
  private final int[] copy;
  private int[] addressNames = new int[1];
  private int[] reached = new int[1];
  private int named;
  private int followed;

  Symmetry(Slots slots, Codes codes, Reductions reductions) {
    this.slots = slots;
    this.reductions = reductions;
    this.renamer = new Renamer(codes);
    this.globals =
        slots.globals().stream()
            .map(it -> Content.of(it, slots))
            .filter(it -> it.threads || it.addresses)
            .toArray(Content[]::new);
    this.locals = slots.locals().stream().map(it -> Content.of(it, slots)).toArray(Content[]::new);
    this.stores =
        slots.globals().stream()
            .filter(it -> it.equals(Variable.HEAP) || RecordType.isStore(it))
            .mapToInt(slots::offset)
            .toArray();
    this.threads = slots.threads();
    this.sorts = reductions.renamesThreads() && threads > 1;
    this.threadNames = IntStream.rangeClosed(0, threads).toArray();
    this.order = threadNames.clone();
    this.likeness = new long[threads + 1];
    this.copy = new int[slots.width()];
  }

  /** The name that a thread has got in the last state. */
  int threadName(int thread) {
    return threadNames[thread];
  }

  /** The name that an address has got in the last state, or 0 if it was garbage. */
  int addressName(int address) {
    return addressNames[address];
  }

  void rename(int[] state) {
    int addresses = state[Slots.ADDRESSES];
    if (addresses == 0 && !sorts) {
      return;
    }
    if (addressNames.length <= addresses) {
      addressNames = new int[2 * addresses];
      reached = new int[2 * addresses];
    }
    Arrays.fill(addressNames, 0, addresses + 1, 0);
    named = 0;
    followed = 0;
    reach(state, globals, 0);
    if (sorts) {
      sortThreads(state);
    }
    for (int place = 1; place <= threads && named < addresses; place++) {
      reach(state, locals, slots.start(order[place]));
    }
    if (!reductions.dropsGarbage()) {
      reachGarbage(state);
    }
    apply(state, renamer.number(threadNames, threads), renamer.number(addressNames, addresses));
    state[Slots.ADDRESSES] = named;
  }

  private void reach(int[] state, Content[] roots, int start) {
    for (int i = 0; i < roots.length && named < state[Slots.ADDRESSES]; i++) {
      Content root = roots[i];
      if (root.addresses && root.isScalar) {
        name(state[start + root.offset]);
      } else if (root.addresses && !root.byAddress) {
        name(renamer.held(state[start + root.offset]));
      }
    }
    follow(state);
  }

  private void reachGarbage(int[] state) {
    for (Content global : globals) {
      if (global.byAddress) {
        name(renamer.held(state[global.offset]));
      }
    }
  }

  private void follow(int[] state) {
    while (followed < named) {
      int address = reached[++followed];
      for (int store : stores) {
        int[][] links = renamer.heldByKey(state[store]);
        if (address < links.length) {
          name(links[address]);
        }
      }
    }
  }

  private void name(int[] addresses) {
    for (int address : addresses) {
      name(address);
    }
  }

  private void name(int address) {
    if (address != 0 && addressNames[address] == 0) {
      addressNames[address] = ++named;
      reached[named] = address;
    }
  }

  private void sortThreads(int[] state) {
    for (int thread = 1; thread <= threads; thread++) {
      likeness[thread] = likeness(state, thread);
      int place = thread;
      for (; place > 1 && likeness[order[place - 1]] > likeness[thread]; place--) {
        order[place] = order[place - 1];
      }
      order[place] = thread;
    }
    for (int place = 1; place <= threads; place++) {
      threadNames[order[place]] = place;
    }
  }

  /** A digest of a thread that uses only the names of the addresses that the globals reach. */
  private long likeness(int[] state, int thread) {
    long digest = state[Slots.MOVER] == thread ? 1 : 0;
    for (Content global : globals) {
      if (global.threads && (!global.byAddress || named > 0)) {
        digest = RowSet.mix(digest, likeness(state[global.offset], global, thread));
      }
    }
    int start = slots.start(thread);
    for (Content local : locals) {
      digest = RowSet.mix(digest, likeness(state[start + local.offset], local, thread));
    }
    return digest;
  }

  private int likeness(int code, Content content, int thread) {
    if (!content.threads && !content.addresses) {
      return code;
    } else if (!content.isScalar) {
      return renamer.role(code, thread);
    } else if (code == 0) {
      return -1;
    }
    return content.addresses ? addressNames[code] : code == thread ? 1 : 0;
  }

  private void apply(int[] state, int ofThreads, int ofAddresses) {
    if (ofThreads == 0 && ofAddresses == 0) {
      return;
    }
    renamer.use(threadNames, addressNames);
    System.arraycopy(state, 0, copy, 0, copy.length);
    state[Slots.MOVER] = threadNames[state[Slots.MOVER]];
    for (Content global : globals) {
      state[global.offset] = renamed(copy[global.offset], global, ofThreads, ofAddresses);
    }
    for (int thread = 1; thread <= threads; thread++) {
      int from = slots.start(thread);
      int to = slots.start(threadNames[thread]);
      for (Content local : locals) {
        state[to + local.offset] =
            renamed(copy[from + local.offset], local, ofThreads, ofAddresses);
      }
    }
  }

  private int renamed(int code, Content content, int ofThreads, int ofAddresses) {
    int threadsNumber = content.threads ? ofThreads : 0;
    int addressesNumber = content.addresses ? ofAddresses : 0;
    if (threadsNumber == 0 && addressesNumber == 0) {
      return code;
    } else if (content.isScalar) {
      return content.threads ? threadNames[code] : addressNames[code];
    }
    return renamer.renamed(code, threadsNumber, addressesNumber, content.byAddress);
  }
}
