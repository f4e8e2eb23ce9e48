package myriad.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import myriad.lang.TextFiles;
import myriad.lang.ide.edit.NumberedStatement;
import myriad.lang.ide.proof.Mark;
import myriad.lang.ide.proof.Marks;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.OffsetMapping;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;

/**
 * The statement number and status icon that the {@link Margin} shows for each line. Lines are
 * counted from 0.
 */
record Signs(Map<Integer, List<Integer>> numbers, Map<Integer, Mark> marks) {
  static final Signs NONE = new Signs(Map.of(), Map.of());

  /**
   * The signs of the text on screen.
   *
   * @param numbered the last analysis, which may be of an earlier text
   */
  static Signs of(Path file, String text, Optional<Analysis> numbered) {
    if (TextFiles.isTooLarge(text.length())) {
      return NONE;
    }
    return new Signs(numbered.map(it -> numbers(it, text)).orElse(Map.of()), marks(file, text));
  }

  private static Map<Integer, List<Integer>> numbers(Analysis analysis, String text) {
    Map<Integer, List<Integer>> numbers = new HashMap<>();
    OffsetMapping mapping = new OffsetMapping(analysis.text(), text);
    for (NumberedStatement statement : analysis.statements()) {
      mapping
          .lineOf(statement.region().start())
          .ifPresent(
              line ->
                  numbers.computeIfAbsent(line, key -> new ArrayList<>()).add(statement.number()));
    }
    return numbers;
  }

  /** Proofs that share the file may have read different texts of it. */
  private static Map<Integer, Mark> marks(Path file, String text) {
    Map<Integer, Mark> marks = new HashMap<>();
    Map<String, List<Proof>> byText = new HashMap<>();
    for (Proof proof : Proofs.get().all()) {
      proof
          .textOf(file)
          .ifPresent(read -> byText.computeIfAbsent(read, key -> new ArrayList<>()).add(proof));
    }
    byText.forEach(
        (read, proofs) -> {
          OffsetMapping mapping = new OffsetMapping(read, text);
          for (Mark mark : Marks.of(file, proofs, Sources.get()::newestText)) {
            mapping
                .lineOf(mark.span().offset())
                .ifPresent(it -> marks.merge(it, mark, Mark::worse));
          }
        });
    return marks;
  }

  Optional<Mark> markAt(int line) {
    return Optional.ofNullable(marks.get(line));
  }

  /** The number of the line's first statement, with a plus if more follow it. */
  String numberAt(int line) {
    List<Integer> all = numbers.getOrDefault(line, List.of());
    return all.isEmpty() ? "" : all.get(0) + (all.size() > 1 ? "+" : "");
  }

  Optional<String> tooltipAt(int line) {
    List<String> sentences = new ArrayList<>();
    List<Integer> all = numbers.getOrDefault(line, List.of());
    if (!all.isEmpty()) {
      sentences.add(
          (all.size() == 1 ? "Statement " : "Statements ")
              + all.stream().map(String::valueOf).collect(Collectors.joining(", ")));
    }
    markAt(line).map(Mark::text).ifPresent(sentences::add);
    markAt(line).flatMap(Mark::failure).ifPresent(it -> sentences.add("Click to see the states."));
    return Optional.of(String.join("\n", sentences)).filter(text -> !text.isEmpty());
  }
}
