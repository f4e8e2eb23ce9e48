package myriad.engine.task;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.smt.library.UserCache;

/**
 * The resources of a run. They change whether an answer is reached, never which.
 *
 * @param budget for the whole run
 * @param searchBudget the part of it that the search for violations may take; zero for no search
 * @param cacheFolder where answers are kept between runs; empty for nowhere
 * @param queryFolder an existing folder that gets every query as SMT-LIB; empty for none
 * @param methods those that may be tried
 * @param keepsDerivations whether results keep what a certificate is made from. Those cannot be
 *     serialised.
 */
public record Options(
    int jobs,
    Duration budget,
    Duration searchBudget,
    String cacheFolder,
    String queryFolder,
    Set<Method> methods,
    boolean keepsDerivations)
    implements Serializable {

  public Options {
    methods = Set.copyOf(methods);
  }

  /** Options that allow every method. */
  public Options(
      int jobs, Duration budget, Duration searchBudget, String cacheFolder, String queryFolder) {
    this(jobs, budget, searchBudget, cacheFolder, queryFolder, Set.of(Method.values()), false);
  }

  /** Options that neither read nor write any file. */
  public Options(int jobs, Duration budget, Duration searchBudget) {
    this(jobs, budget, searchBudget, "", "");
  }

  /** The same in every client. */
  public static Options defaults() {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Options(cores, Duration.ofSeconds(120), Duration.ofSeconds(5), userCache(), "");
  }

  /** These options with one method for safety. Inference hands its guesses to induction. */
  public Options only(Method method) {
    Set<Method> alone =
        method == Method.INFER
            ? Set.of(Method.INDUCTION, Method.INFER, Method.DIAGRAMS)
            : Set.of(method, Method.DIAGRAMS);
    return (method == Method.SEARCH ? timed(budget, budget) : this).using(alone);
  }

  /** These options with one more method. */
  public Options and(Method method) {
    Set<Method> more = EnumSet.of(method);
    more.addAll(methods);
    return using(more);
  }

  /** These options with other budgets. The search gets no more than the whole run. */
  public Options timed(Duration run, Duration search) {
    return new Options(
        jobs,
        run,
        Collections.min(List.of(run, search)),
        cacheFolder,
        queryFolder,
        methods,
        keepsDerivations);
  }

  private Options using(Set<Method> allowed) {
    return new Options(
        jobs, budget, searchBudget, cacheFolder, queryFolder, allowed, keepsDerivations);
  }

  public Options keepingDerivations() {
    return new Options(jobs, budget, searchBudget, cacheFolder, queryFolder, methods, true);
  }

  public boolean allowsSearch() {
    return methods.contains(Method.SEARCH) && !searchBudget.isZero();
  }

  /** The cache to use. A run that writes its queries asks them all anew. */
  public Optional<Path> cache() {
    return cacheFolder.isEmpty() || !queryFolder.isEmpty()
        ? Optional.empty()
        : Optional.of(Path.of(cacheFolder));
  }

  public Optional<Path> queries() {
    return queryFolder.isEmpty() ? Optional.empty() : Optional.of(Path.of(queryFolder));
  }

  private static String userCache() {
    return UserCache.folder().map(folder -> folder.resolve("proofs").toString()).orElse("");
  }
}
