package myriad.lang.ide.leap;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import myriad.lang.source.Dialect;
import myriad.lang.source.Stems;

/** Heuristics on the names of files and folders. */
final class FileNames {
  private FileNames() {}

  static boolean is(Path file, Dialect dialect) {
    return Dialect.ofFile(file.toString()).equals(Optional.of(dialect));
  }

  static boolean shareAWord(Path one, Path other) {
    return sharedWords(one, other) > 0;
  }

  /**
   * The candidate whose name is most similar to a given one: it shares the most words, has the
   * fewest others, and has the longest common prefix. The first wins a tie.
   */
  static Optional<Path> likest(Path model, Collection<Path> candidates) {
    return candidates.stream()
        .min(
            Comparator.comparingLong((Path candidate) -> -sharedWords(model, candidate))
                .thenComparingInt(candidate -> words(candidate).size())
                .thenComparingLong(candidate -> -sharedStart(words(model), words(candidate))));
  }

  private static long sharedWords(Path one, Path other) {
    return words(one).stream().filter(words(other)::contains).count();
  }

  private static long sharedStart(List<String> one, List<String> other) {
    return IntStream.range(0, Math.min(one.size(), other.size()))
        .takeWhile(index -> one.get(index).equals(other.get(index)))
        .count();
  }

  private static List<String> words(Path path) {
    return List.of(Stems.of(path).toLowerCase(Locale.ROOT).split("[-_. ]+"));
  }
}
