package myriad.engine.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import myriad.engine.work.Budget;

/**
 * The views of two threads, indexed by each of them. Entries have timestamps, so that the fixpoint
 * can tell which views to revisit.
 */
final class Index {
  /** For some globals and one thread, the threads that share a view with it. */
  static final class Entry {
    private final Map<Long, List<Pairing>> partners = new LinkedHashMap<>();
    private int changed;

    /** When a view with this member was last added. */
    int changed() {
      return changed;
    }
  }

  private final Map<Long, Map<Long, Entry>> entries = new HashMap<>();

  /**
   * Notes that a view has been added.
   *
   * @param time greater than for any earlier call
   */
  void note(PartialState view, int time) {
    Map<Long, Entry> beside = entries.computeIfAbsent(view.globals(), none -> new HashMap<>());
    for (int member = 0; member < view.size(); member++) {
      Entry entry = beside.computeIfAbsent(view.word(member), none -> new Entry());
      entry.changed = time;
      if (view.size() == 2) {
        int other = 1 - member;
        Pairing pairing = new Pairing(view.label(other, member), view.label(member, other));
        List<Pairing> known =
            entry.partners.computeIfAbsent(view.word(other), none -> new ArrayList<>(2));
        if (!known.contains(pairing)) {
          known.add(pairing);
        }
      }
    }
  }

  /**
   * Extensions from the index, for views of at least two threads.
   *
   * @param reader is told of each entry that they depend on
   */
  Extensions extensions(Geometry geometry, ViewSet views, Budget budget, Consumer<Entry> reader) {
    return new Extensions(geometry, views, budget) {
      @Override
      AddedThreads added(PartialState partial) {
        Entry[] members = entriesOf(partial);
        for (Entry entry : members) {
          reader.accept(entry);
        }
        return new AddedThreads() {
          @Override
          public Collection<Long> words() {
            Entry sparsest = members[0];
            for (Entry entry : members) {
              sparsest = entry.partners.size() < sparsest.partners.size() ? entry : sparsest;
            }
            return sparsest.partners.keySet();
          }

          @Override
          public void seat(Long word, ThreadConstraint wanted, Consumer<PartialState> action) {
            if (areAllWith(members, word)) {
              relate(
                  partial.with(word), wanted, each -> members[each].partners.get(word), 0, action);
            }
          }
        };
      }

      @Override
      int firstUnchecked() {
        return 3;
      }
    };
  }

  /** The entries of the members of a partial state that some views allow. */
  private Entry[] entriesOf(PartialState partial) {
    Map<Long, Entry> beside = entries.get(partial.globals());
    Entry[] members = new Entry[partial.size()];
    Arrays.setAll(members, member -> beside.get(partial.word(member)));
    return members;
  }

  private static boolean areAllWith(Entry[] members, Long word) {
    for (Entry entry : members) {
      if (!entry.partners.containsKey(word)) {
        return false;
      }
    }
    return true;
  }
}
