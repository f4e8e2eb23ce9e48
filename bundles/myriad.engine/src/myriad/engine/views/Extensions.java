package myriad.engine.views;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import myriad.engine.work.Budget;

/**
 * Concretisation by one thread: enumerates the extensions of a partial state whose views are all in
 * a given set. It tries every thread, where {@link Index} looks them up.
 */
class Extensions {
  /** The threads that can extend one partial state. */
  interface AddedThreads {
    /** A superset of their words. */
    Collection<Long> words();

    /** Gives each partial state that the views allow with one more member, which has this word. */
    void seat(Long word, ThreadConstraint wanted, Consumer<PartialState> action);
  }

  private final Geometry geometry;
  private final ViewSet views;
  private final Budget budget;
  private int calls;

  Extensions(Geometry geometry, ViewSet views, Budget budget) {
    this.geometry = geometry;
    this.views = views;
    this.budget = budget;
  }

  ViewSet views() {
    return views;
  }

  /** Gives each partial state with one more member that the views allow. */
  final void of(PartialState partial, ThreadConstraint wanted, Consumer<PartialState> action) {
    checkTime();
    AddedThreads added = added(partial);
    for (Long word : added.words()) {
      if (wanted.fits(word)) {
        added.seat(word, wanted, action);
      }
    }
  }

  AddedThreads added(PartialState partial) {
    return new AddedThreads() {
      @Override
      public Collection<Long> words() {
        return views.words(partial.globals());
      }

      @Override
      public void seat(Long word, ThreadConstraint wanted, Consumer<PartialState> action) {
        relate(
            partial.with(word),
            wanted,
            member -> geometry.pairings(word, partial.word(member)),
            0,
            action);
      }
    };
  }

  /** Throws if the budget is spent. The clock is read only now and then. */
  final void checkTime() {
    if (calls++ % 64 == 0 && budget.isSpent()) {
      throw new BeyondViewsException(BeyondViewsException.TIME_IS_UP);
    }
  }

  /** The size from which the views of an extension have to be looked up. */
  int firstUnchecked() {
    return 2;
  }

  /** Enumerates the labels between the last member and each of the others, from one on. */
  final void relate(
      PartialState larger,
      ThreadConstraint wanted,
      IntFunction<List<Pairing>> ways,
      int member,
      Consumer<PartialState> action) {
    int last = larger.size() - 1;
    if (member == last) {
      action.accept(larger.copy());
      return;
    }
    for (Pairing pairing : ways.apply(member)) {
      larger.pair(last, member, pairing);
      if (wanted.fits(member, pairing)
          && geometry.admitsLast(larger, member)
          && views.admitsLast(larger, member, firstUnchecked())) {
        relate(larger, wanted, ways, member + 1, action);
      }
    }
  }
}
