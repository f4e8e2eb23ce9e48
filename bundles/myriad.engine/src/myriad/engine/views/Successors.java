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
  private final CaseEnumeration enumeration;
  private final boolean patient;
  private boolean deferred;

  /**
   * Starts a collection that defers nothing. The {@link CaseEnumeration} supplies the threads of
   * the pre-state.
   */
  Successors(CompiledSystem model, CaseEnumeration enumeration, ViewSet known) {
    this(model, enumeration, known, false);
  }

  /**
   * Starts a collection.
   *
   * @param patient whether to leave out the contexts for which one of several facts must be picked
   */
  Successors(CompiledSystem model, CaseEnumeration enumeration, ViewSet known, boolean patient) {
    this.model = model;
    this.known = known;
    this.lacking = new ViewSet(model.layout(), known.precision());
    this.enumeration = enumeration;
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
  void addSteps(View view, Interference interference) {
    PartialState partial = view.partial();
    Collector collector = new Collector(partial.members());
    enumeration.extensions().checkTime();
    for (int mover = 0; mover < partial.size(); mover++) {
      for (CompiledSystem.Transition transition :
          model.possible(partial.globals(), partial.word(mover))) {
        enumeration.pursue(new Attempt(transition.move(), partial, mover), collector);
      }
    }
    if (known.precision().isWhole()) {
      return;
    }
    Extensions.AddedThreads added = enumeration.extensions().added(partial);
    for (Interference.InterferingMove interfering : interference.beside(partial.globals())) {
      addIntrusion(partial, interfering, added, collector);
    }
    if (!view.isFree()) {
      addStepsOfGhosts(partial, view.contexts(), collector);
    }
  }

  private void addIntrusion(
      PartialState partial,
      Interference.InterferingMove interfering,
      Extensions.AddedThreads added,
      Collector collector) {
    List<PartialState> joined = new ArrayList<>();
    boolean idle = isIdle(partial, interfering, collector);
    for (int i = 0; !idle && i < interfering.words().size(); i++) {
      added.seat(interfering.words().get(i), ThreadConstraint.ANYONE, joined::add);
      for (PartialState larger : joined) {
        enumeration.pursue(new Attempt(interfering.move(), larger, partial.size()), collector);
      }
      idle = !joined.isEmpty() && isIdle(partial, interfering, collector);
      joined.clear();
    }
  }

  /** Whether an interfering move gives no new view, for any of its threads and any labels. */
  private boolean isIdle(
      PartialState partial, Interference.InterferingMove interfering, Collector collector) {
    MoveFrame frame = enumeration.frame();
    try {
      return model
          .geometry()
          .holdsWherever(
              partial.with(interfering.likeness()),
              larger -> {
                Move.Progress progress =
                    Move.run(new Attempt(interfering.move(), larger, partial.size()), frame);
                return progress == Move.Progress.BLOCKED
                    || progress == Move.Progress.DONE && collector.hasFreely(frame.partial());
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
      PartialState partial, Set<ContextThread> contextThreads, Collector collector) {
    int[] members = IntStream.range(0, partial.size()).toArray();
    int mover = partial.size();
    Consumer<PartialState> follow =
        larger -> {
          if (contextThreads.contains(model.contextThreads().of(larger, mover, members))) {
            for (CompiledSystem.Transition next :
                model.possible(partial.globals(), larger.word(mover))) {
              if (next.reach() == CompiledSystem.Reach.MOVER) {
                enumeration.pursue(new Attempt(next.move(), larger, mover), collector);
              }
            }
          }
        };
    enumeration
        .extensions()
        .of(partial, model.contextThreads().among(contextThreads, members), follow);
  }

  /** Adds the successors of a partial state under a move of its first member. */
  void add(Move move, PartialState partial) {
    enumeration.pursue(new Attempt(move, partial, 0), new Collector(partial.members()));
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
      return new Contexts(
          model.contextThreads(), known.precision().tracked(), enumeration, attempt, order);
    }
  }
}
