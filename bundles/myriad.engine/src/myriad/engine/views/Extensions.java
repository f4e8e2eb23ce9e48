package myriad.engine.views;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import myriad.engine.work.Budget;

/** Finds the outsiders who can join a scene, given a set of views, by trying them all. */
class Extensions {
  /** The outsiders of one scene. */
  interface Guests {
    /** At least the words that they can have. */
    Collection<Long> words();

    /** Gives each scene that the views allow with one more member, which has this word. */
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

  /** Gives each scene with one more member that the views allow. */
  final void of(PartialState scene, ThreadConstraint wanted, Consumer<PartialState> action) {
    checkTime();
    Guests guests = guests(scene);
    for (Long word : guests.words()) {
      if (wanted.fits(word)) {
        guests.seat(word, wanted, action);
      }
    }
  }

  Guests guests(PartialState scene) {
    return new Guests() {
      @Override
      public Collection<Long> words() {
        return views.words(scene.globals());
      }

      @Override
      public void seat(Long word, ThreadConstraint wanted, Consumer<PartialState> action) {
        relate(
            scene.with(word),
            wanted,
            member -> geometry.pairings(word, scene.word(member)),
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

  /** Tries some ways for the last member to stand to each of the others, from one on. */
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
