package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.lang.Run;
import myriad.lang.ide.proof.Proof;
import myriad.lang.print.InferredSource;
import myriad.lang.print.PlacedItems;

/**
 * The quick fix that adds inferred invariants to the sources, so that induction alone proves the
 * goals.
 */
public final class InferenceFixes {
  private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*");
  private static final Pattern HEADER =
      Pattern.compile("(?s)vars\\s*:(.*?)\\s*\\b(invariant|specification)\\b");

  private InferenceFixes() {}

  /** The fix for the first property that inference has proved and that has a picked span. */
  static Optional<Fix> at(Predicate<Span> picked, Proof proof) {
    for (Result result : proof.report().map(Report::results).orElse(List.of())) {
      Optional<Inferred> inferred = Inferred.in(result);
      Span name = result.property().span();
      if (inferred.isPresent() && places(result.property(), proof.run()).anyMatch(picked)) {
        return Optional.of(edits(new InferredSource(proof.run(), inferred.get())))
            .filter(edits -> !edits.isEmpty())
            .map(edits -> new Fix("Add the inferred invariant", name, edits));
      }
    }
    return Optional.empty();
  }

  private static Stream<Span> places(Property property, Run run) {
    return Stream.concat(
        Stream.of(property.span()),
        run.task().orElseThrow().invariants().stream()
            .filter(invariant -> Property.of(invariant).equals(property))
            .flatMap(invariant -> invariant.clauses().stream())
            .map(Clause::span));
  }

  /**
   * Insertions into one file. A {@code .myr} file gets a new invariant at its end. An {@code .inv}
   * file holds only one, so that of a goal gets the items. There are none if there is no such goal.
   */
  public static List<Edit> edits(InferredSource source) {
    if (!source.canBeWritten()) {
      return List.of();
    } else if (!source.isForLeap()) {
      PlacedItems items = new PlacedItems(source);
      List<Edit> edits = new ArrayList<>();
      items
          .annotations()
          .forEach((statement, lines) -> edits.add(before(source.run(), statement, lines)));
      Stream.of(items.declaration())
          .filter(it -> !it.isEmpty())
          .forEach(it -> edits.add(atEnd(source.run(), source.run().main(), it)));
      return edits;
    }
    Task task = source.run().task().orElseThrow();
    return task.invariants().stream()
        .filter(each -> each.role() == Invariant.Role.GOAL && each.threads().equals(task.threads()))
        .findFirst()
        .map(goal -> extend(Path.of(goal.span().file()), source))
        .orElse(List.of());
  }

  private static List<Edit> extend(Path file, InferredSource source) {
    List<Edit> edits = new ArrayList<>();
    String code =
        COMMENT
            .matcher(textOf(source.run(), file))
            .replaceAll(it -> " ".repeat(it.group().length()));
    Matcher header = HEADER.matcher(code);
    if (header.find()) {
      List<String> declared = List.of(header.group(1).split("\\s+"));
      String lacking =
          source.parameters().entrySet().stream()
              .filter(it -> !declared.contains(it.getKey()))
              .map(it -> " " + it.getValue() + " " + it.getKey())
              .collect(Collectors.joining());
      if (!lacking.isEmpty()) {
        edits.add(Edit.insertion(whole(file), header.end(1), lacking));
      }
    }
    edits.add(atEnd(source.run(), file, "  // Inferred, to support the above.\n" + source.body()));
    return edits;
  }

  /** Inserts lines before a statement, replacing their indent of two with that of the statement. */
  private static Edit before(Run run, Span statement, String lines) {
    String text = textOf(run, run.main());
    String line = Lines.before(text, statement.offset());
    String gap =
        Lines.ending(text) + line.substring(0, line.length() - line.stripLeading().length());
    return Edit.insertion(
        whole(run.main()),
        statement.offset(),
        lines.lines().map(it -> it.substring(2) + gap).collect(Collectors.joining()));
  }

  /** Appends lines after an empty one, with the file's line delimiter. */
  static Edit atEnd(Run run, Path file, String lines) {
    String text = textOf(run, file);
    String gap = text.endsWith("\n") ? "\n" : "\n\n";
    return Edit.insertion(
        whole(file), text.length(), (gap + lines).replace("\n", Lines.ending(text)));
  }

  /** The text of a file of a run, as the run read it. */
  public static String textOf(Run run, Path file) {
    return run.texts().entrySet().stream()
        .filter(read -> whole(Path.of(read.getKey())).equals(whole(file)))
        .findAny()
        .orElseThrow()
        .getValue();
  }

  static Path whole(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
