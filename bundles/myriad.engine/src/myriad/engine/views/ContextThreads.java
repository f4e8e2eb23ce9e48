package myriad.engine.views;

import java.util.Set;
import myriad.engine.system.Processes;

/** Abstracts threads to {@link ContextThread}s, which omit the progress of their own scans. */
final class ContextThreads {
  private static final int TIE_BITS = 2 * Byte.SIZE;
  private static final int TIE_MASK = (1 << TIE_BITS) - 1;

  /** The most members to which a context thread can be tied. */
  static final int MOST_MEMBERS = Long.SIZE / TIE_BITS;

  private final long cursor;
  private final int passed;

  ContextThreads(StateLayout layout) {
    passed = layout.tie(Processes.SCANNED);
    cursor = passed == 0 ? 0 : layout.place(Processes.SCANNED).mask();
  }

  /** One member of a partial state, as a context thread of some others. */
  ContextThread of(PartialState partial, int member, int[] others) {
    long ties = 0;
    for (int i = 0; i < others.length; i++) {
      ties |=
          tie(partial.label(member, others[i]), partial.label(others[i], member)) << i * TIE_BITS;
    }
    return new ContextThread(word(partial.word(member)), ties);
  }

  /** The word that a thread has as a context thread. */
  long word(long ofThread) {
    return ofThread & ~cursor;
  }

  private long tie(int to, int from) {
    return (to & ~passed) << Byte.SIZE | from;
  }

  /** Admits the outside threads that may match one of some context threads of these members. */
  ThreadConstraint among(Set<ContextThread> contextThreads, int[] members) {
    return new ThreadConstraint() {
      @Override
      public boolean fits(long word) {
        for (ContextThread ghost : contextThreads) {
          if (ghost.word() == word(word)) {
            return true;
          }
        }
        return false;
      }

      @Override
      public boolean fits(int member, Pairing pairing) {
        int place = 0;
        while (place < members.length && members[place] != member) {
          place++;
        }
        long tie = tie(pairing.to(), pairing.from());
        for (ContextThread ghost : contextThreads) {
          if (place == members.length || (ghost.ties() >>> place * TIE_BITS & TIE_MASK) == tie) {
            return true;
          }
        }
        return false;
      }
    };
  }
}
