package myriad.lang.ide.edit;

import static myriad.lang.source.Wording.quoted;

import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.ide.analysis.Position;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.analysis.Word;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Expression;
import myriad.lang.source.Source;
import myriad.lang.syntax.Lexeme;

/**
 * The rename refactoring. It validates a rename by analysing the renamed texts and comparing their
 * bindings.
 */
final class Rename {
  private final Snapshot snapshot;
  private final List<Span> mentions;

  /** The offsets of the occurrences, in ascending order. */
  private final List<Position> places;

  private final Set<Path> files = new TreeSet<>();
  private final Set<Path> related = new TreeSet<>();

  Rename(Snapshot snapshot, Position caret) {
    this.snapshot = snapshot;
    this.mentions = new Navigation(snapshot, caret).references();
    this.places = mentions.stream().map(Position::of).sorted().toList();
    mentions.forEach(mention -> files.add(Proof.fileOf(mention)));
    files.forEach(file -> related.addAll(snapshot.related(file)));
  }

  /** Why the rename is impossible whatever the new name, if it is. */
  Optional<Renaming.Refused> obstacle() {
    if (mentions.isEmpty()) {
      return Optional.of(
          new Renaming.Refused("Only a name that these files define can be renamed."));
    }
    return related.stream()
        .flatMap(file -> snapshot.syntaxError(file).or(() -> unresolved(file)).stream())
        .findFirst()
        .map(
            span ->
                new Renaming.Refused(
                    "Mend the error " + place(span) + " first: it may hide a use of this name."));
  }

  /** A use of the old name that is unresolved because of a nearby error. */
  private Optional<Span> unresolved(Path file) {
    RunIndex index = snapshot.index(file);
    return index.words(file).values().stream()
        .filter(word -> word.text().equals(oldName()) && index.mention(word.span()).isEmpty())
        .filter(word -> !isBuiltIn(word, index))
        .map(Word::span)
        .findFirst()
        .filter(span -> !snapshot.diagnostics(file).isEmpty());
  }

  private static boolean isBuiltIn(Word word, RunIndex index) {
    return word.owner() instanceof Expression use
        ? index.sort(use).isPresent()
            || Placement.isAssigned(use) && PrimitiveUses.applied(use, index).isPresent()
        : Builtins.isSort(word);
  }

  Renaming to(String name) {
    Optional<Renaming.Refused> obstacle = obstacle();
    if (obstacle.isPresent()) {
      return obstacle.get();
    }
    List<Edit> edits =
        mentions.stream().map(span -> new Edit(Proof.fileOf(span), Region.of(span), name)).toList();
    Map<Path, String> texts = new HashMap<>();
    files.forEach(file -> texts.put(file, Edit.apply(edits, file, snapshot.source(file).text())));
    Snapshot renamed = snapshot.trying(texts);
    return misreading(renamed, name)
        .or(() -> newError(renamed, name))
        .or(() -> capture(renamed, name))
        .<Renaming>map(Renaming.Refused::new)
        .orElse(new Renaming.Accepted(edits));
  }

  private Optional<String> misreading(Snapshot renamed, String name) {
    if (!name.matches("[A-Za-z][A-Za-z0-9_']*")) {
      return Optional.of("A name is a letter followed by letters, digits, _ and '.");
    }
    for (Path file : files) {
      List<Lexeme> before = Lexeme.of(snapshot.source(file));
      Source source = renamed.source(file);
      List<Lexeme> after = Lexeme.of(source);
      for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
        Lexeme token = after.get(i);
        if (token.type() != before.get(i).type()) {
          String where = place(source.span(token.start(), token.end(), token.text()));
          return Optional.of(
              token.isKeyword()
                  ? quoted(token.text()) + " is a reserved word " + where + "."
                  : "With this name, "
                      + quoted(token.text())
                      + " "
                      + where
                      + " would mean something else.");
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> newError(Snapshot renamed, String name) {
    for (Path file : related) {
      Set<Position> known = new HashSet<>();
      errors(snapshot, file).forEach(error -> known.add(shifted(Position.of(error.span()), name)));
      Optional<Diagnostic> fresh =
          errors(renamed, file)
              .filter(error -> !known.contains(Position.of(error.span())))
              .findFirst();
      if (fresh.isPresent()) {
        return fresh.map(
            error ->
                "This name would cause an error "
                    + place(error.span())
                    + ": "
                    + error.message()
                    + ".");
      }
    }
    return Optional.empty();
  }

  private static Stream<Diagnostic> errors(Snapshot texts, Path file) {
    return texts.diagnostics(file).stream().filter(Diagnostic::isError);
  }

  private Optional<String> capture(Snapshot renamed, String name) {
    for (Path file : files) {
      List<RunIndex> before = snapshot.indexes(file);
      List<RunIndex> after = renamed.indexes(file);
      for (int i = 0; i < before.size(); i++) {
        Set<List<Position>> old = bindings(before.get(i), position -> shifted(position, name));
        Set<List<Position>> now = bindings(after.get(i), UnaryOperator.identity());
        Optional<Position> changed =
            Sets.symmetricDifference(old, now).stream()
                .map(pair -> pair.get(0))
                .sorted()
                .findFirst();
        if (changed.isPresent()) {
          int offset = changed.get().offset();
          Span span = renamed.source(changed.get().file()).span(offset, offset, "");
          return Optional.of(
              "With this name, a name " + place(span) + " would stand for something else.");
        }
      }
    }
    return Optional.empty();
  }

  /** Maps the position of each name to that of its definition. */
  private static Set<List<Position>> bindings(RunIndex index, UnaryOperator<Position> move) {
    return index.mentions().stream()
        .map(mention -> List.of(move.apply(mention.position()), move.apply(mention.target())))
        .collect(Collectors.toSet());
  }

  /** Where a position is after the renaming. */
  private Position shifted(Position position, String name) {
    int found = Collections.binarySearch(places, position);
    int firstInFile = Collections.binarySearch(places, new Position(position.file(), -1));
    int earlier = (found >= 0 ? found : ~found) - ~firstInFile;
    int growth = name.length() - oldName().length();
    return new Position(position.file(), position.offset() + earlier * growth);
  }

  private String oldName() {
    return mentions.get(0).text();
  }

  private static String place(Span span) {
    return "on line " + span.line() + " of " + Proof.fileOf(span).getFileName();
  }
}
