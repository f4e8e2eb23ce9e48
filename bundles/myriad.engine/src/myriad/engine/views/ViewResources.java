package myriad.engine.views;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import myriad.engine.work.Budget;

/** The time and the cores that the method may use. */
record ViewResources(Budget budget, Executor executor, int jobs) {
  private static final int LEAST_SHARE = 32;

  /** Does some work for each item, on several cores if there are many. */
  <T, R> List<R> map(List<T> items, Function<T, R> work) {
    int shares = Math.min(jobs, items.size() / LEAST_SHARE);
    if (shares <= 1) {
      return items.stream().map(work).toList();
    }
    List<CompletableFuture<List<R>>> parts = new ArrayList<>();
    for (int share = 0; share < shares; share++) {
      List<T> part =
          items.subList(share * items.size() / shares, (share + 1) * items.size() / shares);
      parts.add(CompletableFuture.supplyAsync(() -> part.stream().map(work).toList(), executor));
    }
    try {
      CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BeyondViewsException beyond ? beyond : e;
    }
    return parts.stream().flatMap(part -> part.join().stream()).toList();
  }
}
