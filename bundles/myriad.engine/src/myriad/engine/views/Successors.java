package myriad.engine.views;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The abstract post: collects the successor views that a given set lacks. */
final class Successors {
  private final CompiledSystem model;
  private final ViewSet known;
  private final ViewSet lacking;
  private final CaseEnumeration inquiry;
  private final boolean patient;
  private boolean deferred;

  /**
   * Starts a collection that defers nothing. The {@link CaseEnumeration} supplies the threads of
   * the pre-state.
   */
  Successors(CompiledSystem model, CaseEnumeration inquiry, ViewSet known) {
    this(model, inquiry, known, false);
  }

  /**
   * Starts a collection.
   *
   * @param patient whether to leave out the contexts for which one of several facts must be picked
   */
  Successors(CompiledSystem model, CaseEnumeration inquiry, ViewSet known, boolean patient) {
    this.model = model;
    this.known = known;
    this.lacking = new ViewSet(model.layout(), known.precision());
    this.inquiry = inquiry;
    this.patient = patient;
  }

  Collection<View> lacking() {
    return lacking.all();
  }

  /** Whether some context may have been left out. */
  boolean hasDeferred() {
    return deferred;
  }

  /** Adds the successors of a view under any one step, of a member or of an outside thread. */
  void addSteps(View view, Interference intrusions) {
    PartialState scene = view.scene();
    Collector collector = new Collector(scene.members());
    inquiry.extensions().checkTime();
    for (int mover = 0; mover < scene.size(); mover++) {
      for (CompiledSystem.Transition transition :
          model.possible(scene.globals(), scene.word(mover))) {
        inquiry.pursue(new Attempt(transition.move(), scene, mover), collector);
      }
    }
    if (known.precision().isWhole()) {
      return;
    }
    Extensions.Guests guests = inquiry.extensions().guests(scene);
    for (Interference.Intrusion intrusion : intrusions.beside(scene.globals())) {
      addIntrusion(scene, intrusion, guests, collector);
    }
    if (!view.isFree()) {
      addStepsOfGhosts(scene, view.contexts(), collector);
    }
  }

  private void addIntrusion(
      PartialState scene,
      Interference.Intrusion intrusion,
      Extensions.Guests guests,
      Collector collector) {
    List<PartialState> joined = new ArrayList<>();
    boolean idle = isIdle(scene, intrusion, collector);
    for (int i = 0; !idle && i < intrusion.words().size(); i++) {
      guests.seat(intrusion.words().get(i), ThreadConstraint.ANYONE, joined::add);
      for (PartialState larger : joined) {
        inquiry.pursue(new Attempt(intrusion.move(), larger, scene.size()), collector);
      }
      idle = !joined.isEmpty() && isIdle(scene, intrusion, collector);
      joined.clear();
    }
  }

  /** Whether an interfering move gives no new view, for any of its threads and any labels. */
  private boolean isIdle(
      PartialState scene, Interference.Intrusion intrusion, Collector collector) {
    MoveFrame frame = inquiry.frame();
    try {
      return model
          .geometry()
          .holdsWherever(
              scene.with(intrusion.likeness()),
              larger -> {
                Move.Progress progress =
                    Move.run(new Attempt(intrusion.move(), larger, scene.size()), frame);
                return progress == Move.Progress.BLOCKED
                    || progress == Move.Progress.DONE && collector.hasFreely(frame.scene());
              });
    } catch (UnboundedException e) {
      // The views may not allow such a thread here.
      return false;
    }
  }

  /**
   * An outside thread that changes only itself matters to a view only if it is one of its context
   * threads.
   */
  private void addStepsOfGhosts(
      PartialState scene, Set<ContextThread> ghosts, Collector collector) {
    int[] members = IntStream.range(0, scene.size()).toArray();
    int mover = scene.size();
    Consumer<PartialState> follow =
        larger -> {
          if (ghosts.contains(model.ghosts().of(larger, mover, members))) {
            for (CompiledSystem.Transition next :
                model.possible(scene.globals(), larger.word(mover))) {
              if (next.reach() == CompiledSystem.Reach.MOVER) {
                inquiry.pursue(new Attempt(next.move(), larger, mover), collector);
              }
            }
          }
        };
    inquiry.extensions().of(scene, model.ghosts().among(ghosts, members), follow);
  }

  /** Adds the successors of a partial state under a move of its first member. */
  void add(Move move, PartialState scene) {
    inquiry.pursue(new Attempt(move, scene, 0), new Collector(scene.members()));
  }

  /** Projects each successor onto the original members, and keeps the new views. */
  private final class Collector implements CaseEnumeration.Listener {
    private final int members;

    Collector(int members) {
      this.members = members;
    }

    /** Whether the successor view is known already, without a context. */
    boolean hasFreely(PartialState after) {
      View view = soFar(known.symmetry().key(after, members));
      return view != null && view.isFree();
    }

    @Override
    public boolean knows(Attempt attempt, PartialState after) {
      int[] order = known.symmetry().order(after, members);
      View view = soFar(Key.of(model.layout(), after, order));
      return view != null
          && (view.isFree()
              || !Collections.disjoint(view.contexts(), contexts(attempt, order).shown(after)));
    }

    @Override
    public void reached(Attempt attempt, PartialState after) {
      int[] order = known.symmetry().order(after, members);
      Key key = Key.of(model.layout(), after, order);
      View view = soFar(key);
      Set<ContextThread> old = view == null ? Set.of() : view.contexts();
      List<Set<ContextThread>> facts =
          known.precision().hasContexts() ? contexts(attempt, order).facts(after, old) : List.of();
      if (facts.isEmpty()) {
        lacking.add(key, new View(after.only(order), Set.of()));
      } else if (facts.stream().noneMatch(old::containsAll)) {
        Set<ContextThread> picked = pick(facts, old);
        if (!picked.isEmpty()) {
          picked.addAll(old);
          lacking.add(key, new View(after.only(order), picked));
        }
      }
    }

    /**
     * The new context threads of the fact with the fewest, or for now only those that all facts
     * have.
     */
    private Set<ContextThread> pick(List<Set<ContextThread>> facts, Set<ContextThread> old) {
      Set<ContextThread> picked =
          new HashSet<>(
              Collections.min(
                  facts,
                  Comparator.comparingLong(
                      fact -> fact.stream().filter(it -> !old.contains(it)).count())));
      picked.removeAll(old);
      for (int i = 0; patient && i < facts.size(); i++) {
        deferred |= picked.retainAll(facts.get(i));
      }
      return picked;
    }

    /** The view with a key, or null. One that is lacking includes what was known. */
    private View soFar(Key key) {
      View old = known.get(key);
      View fresh = old != null && old.isFree() ? null : lacking.get(key);
      return fresh == null ? old : fresh;
    }

    private Contexts contexts(Attempt attempt, int[] order) {
      return new Contexts(model.ghosts(), known.precision().tracked(), inquiry, attempt, order);
    }
  }
}
