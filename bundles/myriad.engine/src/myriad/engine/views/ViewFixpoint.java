package myriad.engine.views;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Computes the least set of views that contains the initial ones and is closed under the abstract
 * post. New views are extended at once. An old one is extended again only when the index entries
 * that it read have grown.
 */
final class ViewFixpoint {
  /** With fewer views to extend, other threads cost more than they save. */
  private static final int WORTH_SHARING = 256;

  private static final int MOST_AT_ONCE = 2048;

  /** What the extension of a view has read of the index, and when. */
  private record Visit(Key key, int time, Set<Index.Entry> read, boolean deferred) {}

  private record Finding(Visit visit, Collection<View> views) {}

  private record Waiting(Key key, int contextThreads, int time) {}

  private final CompiledSystem model;
  private final ViewResources resources;
  private final ViewSet views;
  private final Interference interference;
  private final Index index = new Index();
  private final Map<Key, Visit> visits = new LinkedHashMap<>();
  private final Set<Key> queued = new HashSet<>();

  /** A view without contexts comes first, since it may make those of others needless. */
  private final Queue<Waiting> queue =
      new PriorityQueue<>(
          Comparator.comparingInt(Waiting::contextThreads).thenComparingInt(Waiting::time));

  private int time;

  /** A choice between contexts waits until nothing else is left. Most are needless by then. */
  private boolean patient = true;

  ViewFixpoint(CompiledSystem model, Precision precision, ViewResources resources) {
    this.model = model;
    this.resources = resources;
    this.views = new ViewSet(model.layout(), precision);
    this.interference = new Interference(model);
  }

  ViewSet compute(InitialViews initialViews) {
    return compute(initialViews, Integer.MAX_VALUE);
  }

  /** The same, but it gives up once it has extended so many views. */
  ViewSet compute(InitialViews initialViews, int mostExtensions) {
    int extended = 0;
    initialViews.lackingIn(views).forEach(this::add);
    while (!queue.isEmpty()) {
      while (!queue.isEmpty()) {
        for (Finding finding : resources.map(nextBatch(), this::extend)) {
          if (++extended > mostExtensions) {
            throw new BeyondViewsException("There are too many views");
          }
          visits.put(finding.visit().key(), finding.visit());
          finding.views().forEach(this::add);
        }
      }
      visits.values().stream().filter(this::isStale).forEach(visit -> enqueue(visit.key()));
      if (queue.isEmpty()) {
        patient = false;
        visits.values().stream().filter(Visit::deferred).forEach(visit -> enqueue(visit.key()));
      }
    }
    return views;
  }

  /** The quickest way to extend partial states by the views so far. */
  Extensions extensions(Consumer<Index.Entry> reader) {
    return views.precision().size() == 1
        ? new Extensions(model.geometry(), views, resources.budget())
        : index.extensions(model.geometry(), views, resources.budget(), reader);
  }

  private List<Key> nextBatch() {
    int most = queue.size() < WORTH_SHARING || resources.jobs() == 1 ? 1 : MOST_AT_ONCE;
    int contextThreads = queue.element().contextThreads();
    List<Key> batch = new ArrayList<>();
    while (batch.size() < most
        && !queue.isEmpty()
        && queue.element().contextThreads() == contextThreads) {
      batch.add(queue.remove().key());
      queued.remove(batch.get(batch.size() - 1));
    }
    return batch;
  }

  private Finding extend(Key key) {
    Set<Index.Entry> read = new HashSet<>();
    CaseEnumeration enumeration = new CaseEnumeration(model.frame(false), extensions(read::add));
    Successors successors = new Successors(model, enumeration, views, patient);
    successors.addSteps(views.get(key), interference);
    return new Finding(new Visit(key, time, read, successors.hasDeferred()), successors.lacking());
  }

  private boolean isStale(Visit visit) {
    return views.precision().size() == 1
        ? visit.time() < time
        : visit.read().stream().anyMatch(entry -> entry.changed() > visit.time());
  }

  private void add(View view) {
    Key key = views.keyOf(view);
    if (views.add(key, view)) {
      ViewLimits.checkRoom(views);
      index.note(view.partial(), ++time);
      interference.note(view.partial());
      enqueue(key);
    }
  }

  private void enqueue(Key key) {
    if (queued.add(key)) {
      int contextThreads = views.get(key).isFree() ? 0 : 1;
      queue.add(new Waiting(key, contextThreads, time));
    }
  }
}
