package myriad.engine.search;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;

/**
 * The threads that do the work of a search.
 *
 * @param size how many there are, the calling one included
 */
public record SearchThreads(Executor executor, int size) {
  public static final SearchThreads ALONE = new SearchThreads(Runnable::run, 1);

  /** Does independent pieces of work, and returns when all are done. */
  void finish(List<? extends Runnable> pieces) {
    if (size == 1 || pieces.size() == 1) {
      pieces.forEach(Runnable::run);
      return;
    }
    // A task runs once, for whoever gets to it first, so nobody waits for a helper that is late.
    List<FutureTask<Void>> tasks =
        pieces.stream().map(piece -> new FutureTask<Void>(piece, null)).toList();
    for (int busy = 1; busy < Math.min(size, pieces.size()); busy++) {
      executor.execute(() -> tasks.forEach(Runnable::run));
    }
    tasks.forEach(Runnable::run);
    try {
      for (FutureTask<Void> task : tasks) {
        task.get();
      }
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
