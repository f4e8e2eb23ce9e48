package myriad.engine.views;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;

/**
 * Computes the contexts of a successor view. Each view within the partial state implies that one of
 * its context threads exists, as a member or outside. One outside may block the move.
 *
 * <p>A <em>fact</em> is a set of context threads of which at least one exists. An empty fact says
 * that the move is blocked.
 *
 * @param tracked accepts the words of the threads that may be context threads
 * @param target the members whose contexts are wanted, in the order of their view
 */
record Contexts(
    ContextThreads contextThreads,
    LongPredicate tracked,
    CaseEnumeration enumeration,
    Attempt attempt,
    int[] target) {

  /** The members outside the target, as context threads after the move. Each of them exists. */
  List<ContextThread> shown(PartialState after) {
    List<ContextThread> shown = new ArrayList<>(2);
    for (int member = target.length; member < after.size(); member++) {
      if ((attempt.derived() >> member & 1) == 0 && isTracked(after, member)) {
        shown.add(contextThreads.of(after, member, target));
      }
    }
    return shown;
  }

  /** All facts. It stops at one that has only known context threads, which is then the last. */
  List<Set<ContextThread>> facts(PartialState after, Set<ContextThread> known) {
    List<Set<ContextThread>> facts = new ArrayList<>();
    shown(after).forEach(ghost -> facts.add(Set.of(ghost)));
    PartialState partial = attempt.partial();
    int size = Math.min(partial.size(), enumeration.extensions().views().precision().size());
    for (int members = 1; members <= partial.members(); members++) {
      Optional<Set<ContextThread>> fact =
          Integer.bitCount(members) == size ? from(members) : Optional.empty();
      fact.ifPresent(facts::add);
      if (fact.isPresent() && known.containsAll(fact.get())) {
        break;
      }
    }
    return facts;
  }

  /** The fact that follows from the contexts of some members, if one does. */
  private Optional<Set<ContextThread>> from(int members) {
    ViewSet views = enumeration.extensions().views();
    PartialState partial = attempt.partial();
    View view = views.get(views.symmetry().key(partial, members));
    if (view == null || view.isFree()) {
      return Optional.empty();
    }
    Set<ContextThread> fates = new HashSet<>();
    for (int[] order : views.symmetry().orders(partial, members)) {
      for (int rest = partial.members() & ~members; rest != 0; rest &= rest - 1) {
        if (view.contexts()
            .contains(contextThreads.of(partial, Integer.numberOfTrailingZeros(rest), order))) {
          return Optional.empty();
        }
      }
      List<PartialState> haunted = new ArrayList<>();
      enumeration
          .extensions()
          .of(partial, contextThreads.among(view.contexts(), order), haunted::add);
      for (PartialState larger : haunted) {
        if (view.contexts().contains(contextThreads.of(larger, partial.size(), order))
            && !follow(larger, fates)) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(fates);
  }

  /**
   * Records the last member's state after the move, unless it blocks the move. False if that state
   * is unknown or not tracked.
   */
  private boolean follow(PartialState larger, Set<ContextThread> fates) {
    Move.Progress progress = Move.run(attempt.in(larger, false), enumeration.frame());
    PartialState after = enumeration.frame().partial();
    if (progress == Move.Progress.DONE && isTracked(after, larger.size() - 1)) {
      fates.add(contextThreads.of(after, larger.size() - 1, target));
      return true;
    }
    return progress == Move.Progress.BLOCKED;
  }

  private boolean isTracked(PartialState partial, int member) {
    return tracked.test(contextThreads.word(partial.word(member)));
  }
}
