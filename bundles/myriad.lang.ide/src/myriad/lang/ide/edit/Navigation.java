package myriad.lang.ide.edit;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.Folders;
import myriad.lang.ide.analysis.Mention;
import myriad.lang.ide.analysis.Position;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.analysis.Word;
import myriad.lang.model.Include;
import myriad.lang.source.Source;

/** Go to definition and find references, for the name at a caret. */
record Navigation(Snapshot snapshot, Position caret) {
  Optional<Region> link() {
    return word().filter(word -> !definitions().isEmpty()).map(word -> Region.of(word.span()));
  }

  private Optional<Word> word() {
    return snapshot.index(caret.file()).wordAt(caret);
  }

  List<Span> definitions() {
    Map<Position, Span> found = new TreeMap<>();
    for (RunIndex index : snapshot.indexes(caret.file())) {
      index.wordAt(caret).stream()
          .flatMap(word -> definitions(word, index))
          .forEach(span -> found.put(Position.of(span), span));
    }
    return List.copyOf(found.values());
  }

  private Stream<Span> definitions(Word word, RunIndex index) {
    if (word.isPath()) {
      return included((Include) word.owner(), index).map(file -> Source.startOf(file.toString()));
    }
    return Stream.concat(
        word.statement().flatMap(index::statement).stream(),
        index.mentionsAt(Position.of(word.span())).stream()
            .map(mention -> mention.definition().span()));
  }

  /** The file that is named, or the files that are read from the folder that is. */
  private Stream<Path> included(Include include, RunIndex index) {
    try {
      Path path = Folders.included(include).toAbsolutePath().normalize();
      return index.files().stream()
          .filter(file -> file.equals(path) || path.equals(file.getParent()));
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
  }

  /** A file may be part of several runs, and so tie a name in one to a definition in another. */
  List<Span> references() {
    Map<Position, Span> found = new TreeMap<>();
    Deque<Position> pending = new ArrayDeque<>();
    word().ifPresent(word -> pending.add(Position.of(word.span())));
    Set<List<Object>> followed = new HashSet<>();
    while (!pending.isEmpty()) {
      Position name = pending.remove();
      for (RunIndex index : snapshot.indexes(name.file())) {
        index.mentionsAt(name).stream()
            .map(Mention::target)
            .filter(target -> followed.add(List.of(index, target)))
            .flatMap(
                target -> index.mentions().stream().filter(each -> each.target().equals(target)))
            .filter(mention -> found.putIfAbsent(mention.position(), mention.span()) == null)
            .forEach(mention -> pending.add(mention.position()));
      }
    }
    return List.copyOf(found.values());
  }
}
