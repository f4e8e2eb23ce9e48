package myriad.lang.ide.analysis;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import myriad.lang.Folders;
import myriad.lang.ForeignFormat;
import myriad.lang.model.Document;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/**
 * Caches parsed files and folder searches between editor requests. Call it from one thread at a
 * time.
 */
public final class AnalysisCache {
  private static final int MOST_RUNS = 12;

  /** A search that takes longer than this would be felt on every keystroke. */
  private static final Duration SLOW = Duration.ofMillis(250);

  private static final Duration SLOW_SEARCH_LIFETIME = Duration.ofSeconds(30);

  private final Parser parser = new Parser();
  private final Cache<String, Parsed> files = CacheBuilder.newBuilder().softValues().build();
  private final Cache<List<Document>, RunIndex> indexes =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_RUNS).softValues().build();
  private final Cache<Path, List<Path>> largeFolders =
      CacheBuilder.newBuilder().expireAfterWrite(SLOW_SEARCH_LIFETIME).build();

  Parser parser() {
    return parser;
  }

  /**
   * Parses a source unless it is cached.
   *
   * @param keep whether to cache it: true for the file's real text, false for a speculative one
   */
  Parsed parse(Source source, boolean keep) {
    Parsed known = files.getIfPresent(source.name());
    Parsed parsed = known != null && known.isOf(source) ? known : new Parsed(source, parser);
    if (keep) {
      files.put(source.name(), parsed);
    }
    return parsed;
  }

  RunIndex index(List<Document> documents, boolean keep) {
    return keep
        ? indexes.asMap().computeIfAbsent(documents, RunIndex::new)
        : new RunIndex(documents);
  }

  /** The {@code .myr} files under a folder, or none if it cannot be searched. */
  List<Path> myrFiles(Path folder) {
    List<Path> known = largeFolders.getIfPresent(folder);
    if (known != null) {
      return known;
    }
    long start = System.nanoTime();
    List<Path> found = search(folder);
    if (System.nanoTime() - start > SLOW.toNanos()) {
      largeFolders.put(folder, found);
    }
    return found;
  }

  private static List<Path> search(Path folder) {
    try {
      return Folders.reachableProgramFiles(folder).stream()
          .filter(file -> ForeignFormat.of(file).isEmpty())
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }
}
