package myriad.engine.executor;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Step;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Variable;

/**
 * Symmetry reduction over threads and addresses. It maps most symmetric states to the same
 * representative: addresses are numbered as they are reached from the variables, and threads are
 * sorted by what they hold. The result is always a permutation of the state, without its garbage,
 * so no other states are merged.
 */
final class Symmetry {
  /** Whether a slot can hold threads or addresses, and in what form. */
  private record Content(
      int offset,
      boolean isPlain,
      boolean isScalar,
      boolean threads,
      boolean addresses,
      boolean byAddress) {
    static Content of(Variable variable, Slots slots) {
      Sort sort = variable.sort();
      return new Content(
          slots.offset(variable),
          sort.isScalar() && sort != Sort.TID && !sort.isPointer(),
          sort.isScalar(),
          sort.canHold(Sort.TID),
          sort.canHold(Sort::isPointer),
          variable.equals(Variable.HEAP) || RecordType.isPart(variable));
    }
  }

  private final Reductions reductions;
  private final Renamer renamer;

  /** Those that can hold a thread or an address. */
  private final Content[] globals;

  private final Content[] locals;

  /** The locals that fewest steps change come first, so that the order seldom changes. */
  private final Content[] sortKeys;

  private final Content[] holdingThreads;
  private final int[] starts;
  private final int[] stores;
  private final int threads;
  private final boolean sorts;
  private final int[] threadNames;
  private final int[] order;

  private final int[] copy;
  private int[] addressNames = new int[1];
  private int[] reached = new int[1];
  private int named;
  private int followed;

  Symmetry(List<Step> steps, Slots slots, Codes codes, Reductions reductions) {
    this.reductions = reductions;
    this.renamer = new Renamer(codes);
    this.globals =
        slots.globals().stream()
            .map(it -> Content.of(it, slots))
            .filter(it -> it.threads || it.addresses)
            .toArray(Content[]::new);
    this.locals =
        slots.locals().stream()
            .map(it -> Content.of(it, slots))
            .filter(it -> it.threads || it.addresses)
            .toArray(Content[]::new);
    Map<Variable, Integer> writes = new HashMap<>(Map.of(Variable.LOCATION, Integer.MAX_VALUE / 2));
    Step.actionsOf(steps)
        .forEach(action -> action.written().forEach(it -> writes.merge(it, 1, Integer::sum)));
    this.sortKeys =
        slots.locals().stream()
            .sorted(Comparator.comparing(it -> writes.getOrDefault(it, 0)))
            .map(it -> Content.of(it, slots))
            .toArray(Content[]::new);
    this.holdingThreads = Stream.of(globals).filter(Content::threads).toArray(Content[]::new);
    this.starts = IntStream.rangeClosed(0, slots.threads()).map(slots::start).toArray();
    this.stores =
        slots.globals().stream()
            .filter(it -> it.equals(Variable.HEAP) || RecordType.isStore(it))
            .filter(it -> it.sort() == Sort.MEM || it.sort().element().canHold(Sort::isPointer))
            .mapToInt(slots::offset)
            .toArray();
    this.threads = slots.threads();
    this.sorts = reductions.renamesThreads() && threads > 1;
    this.threadNames = IntStream.rangeClosed(0, threads).toArray();
    this.order = threadNames.clone();

    this.copy = new int[slots.width()];
  }

  /** The name that a thread has got in the last state. */
  int threadName(int thread) {
    return threadNames[thread];
  }

  /** The name that an address has got in the last state, or 0 if it was garbage. */
  int addressName(int address) {
    return reductions.addresses() == Reductions.Addresses.KEPT ? address : addressNames[address];
  }

  /** Says whether any name has changed. */
  boolean rename(int[] state) {
    int addresses = state[Slots.ADDRESSES];
    if (addresses == 0) {
      return sorts && sortThreads(state) && apply(state, renamer.number(threadNames, threads), 0);
    }
    return reductions.addresses() != Reductions.Addresses.KEPT && renameAll(state, addresses);
  }

  private boolean renameAll(int[] state, int addresses) {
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
      reach(state, locals, starts[order[place]]);
    }
    if (reductions.addresses() == Reductions.Addresses.RENAMED) {
      reachGarbage(state);
    }
    state[Slots.ADDRESSES] = named;
    return apply(
        state, renamer.number(threadNames, threads), renamer.number(addressNames, addresses));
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

  /** Says whether their order has changed. */
  private boolean sortThreads(int[] state) {
    boolean changed = false;
    for (int thread = 1; thread <= threads; thread++) {
      int place = thread;
      for (; place > 1 && compare(state, order[place - 1], thread) > 0; place--) {
        order[place] = order[place - 1];
        changed = true;
      }
      order[place] = thread;
    }
    for (int place = 1; place <= threads; place++) {
      threadNames[order[place]] = place;
    }
    return changed;
  }

  /** It uses only the names of the addresses that the globals reach. */
  private int compare(int[] state, int one, int other) {
    for (Content local : sortKeys) {
      int left = likeness(state[starts[one] + local.offset], local, one);
      int right = likeness(state[starts[other] + local.offset], local, other);
      if (left != right) {
        return left < right ? -1 : 1;
      }
    }
    for (Content global : holdingThreads) {
      int code = state[global.offset];
      int left = likeness(code, global, one);
      int right = likeness(code, global, other);
      if (left != right) {
        return left < right ? -1 : 1;
      }
    }
    return state[Slots.MOVER] == one ? 1 : state[Slots.MOVER] == other ? -1 : 0;
  }

  private int likeness(int code, Content content, int thread) {
    return content.isPlain ? code : role(code, content, thread);
  }

  /** The code of a compound value will not do, since it depends on which worker was quicker. */
  private int role(int code, Content content, int thread) {
    if (!content.isScalar) {
      return renamer.role(code, thread);
    } else if (code == 0) {
      return -1;
    }
    return content.addresses ? addressNames[code] : code == thread ? 1 : 0;
  }

  private boolean apply(int[] state, int ofThreads, int ofAddresses) {
    if (ofThreads == 0 && ofAddresses == 0) {
      return false;
    }
    renamer.use(threadNames, addressNames);
    if (ofThreads != 0) {
      System.arraycopy(state, 0, copy, 0, copy.length);
      state[Slots.MOVER] = threadNames[state[Slots.MOVER]];
      for (int thread = 1; thread <= threads; thread++) {
        System.arraycopy(
            copy, starts[thread], state, starts[threadNames[thread]], starts[1] - starts[0]);
      }
    }
    renameIn(state, globals, 0, ofThreads, ofAddresses);
    for (int thread = 1; thread <= threads; thread++) {
      renameIn(state, locals, starts[thread], ofThreads, ofAddresses);
    }
    return true;
  }

  private void renameIn(
      int[] state, Content[] contents, int start, int ofThreads, int ofAddresses) {
    for (Content content : contents) {
      int code = state[start + content.offset];
      if (code != 0 || !content.isScalar) {
        state[start + content.offset] = renamed(code, content, ofThreads, ofAddresses);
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
