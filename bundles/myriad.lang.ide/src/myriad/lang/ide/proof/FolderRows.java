package myriad.lang.ide.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the rows of runs into folders, and counts them. */
public final class FolderRows {
  /** The row of a run, and the names of the folders that it is in. */
  public record Entry(List<String> folders, Row row) {
    /**
     * Whether a text is a part of its path or of the name of a property, or starts the status of
     * either. Whatever is not proved matches "not proved".
     */
    public boolean matches(String filter) {
      Stream<String> texts =
          Stream.concat(
              Stream.of(String.join("/", folders) + "/" + row.label()),
              row.children().stream().map(Row::label));
      String wanted = filter.strip().toLowerCase(Locale.ROOT);
      Stream<String> statuses =
          Stream.concat(Stream.of(row), row.children().stream())
              .flatMap(it -> it.verdict().stream())
              .map(Row.Verdict::status);
      boolean isProved = row.verdict().orElseThrow().standing() == Standing.PROVED;
      return (isProved
                  ? statuses
                  : Stream.concat(
                      Stream.of("not proved"), statuses.filter(it -> !it.startsWith("proved"))))
              .anyMatch(it -> it.startsWith(wanted))
          || texts.anyMatch(it -> it.toLowerCase(Locale.ROOT).contains(wanted));
    }

    private Entry inside() {
      return new Entry(folders.subList(1, folders.size()), row);
    }
  }

  private FolderRows() {}

  /** Folders come first, and each has the status of the worst verified run in it. */
  public static List<Row> of(List<Entry> entries) {
    Map<String, List<Entry>> byFolder = new TreeMap<>();
    entries.stream()
        .filter(it -> !it.folders().isEmpty())
        .forEach(
            it ->
                byFolder
                    .computeIfAbsent(it.folders().get(0), name -> new ArrayList<>())
                    .add(it.inside()));
    return Stream.concat(
            byFolder.entrySet().stream().map(it -> folder(it.getKey(), it.getValue())),
            entries.stream().filter(it -> it.folders().isEmpty()).map(Entry::row))
        .toList();
  }

  private static Row folder(String name, List<Entry> entries) {
    List<Standing> standings =
        entries.stream().map(it -> it.row().verdict().orElseThrow().standing()).sorted().toList();
    Standing worst =
        standings.stream()
            .filter(it -> it != Standing.OUT_OF_DATE && it != Standing.PROVED)
            .findFirst()
            .orElse(standings.get(0));
    Row.Verdict verdict =
        new Row.Verdict(
            worst,
            Collections.frequency(standings, Standing.PROVED) + " of " + standings.size(),
            Optional.empty());
    return new Row(
        name + "/",
        name,
        Optional.of(verdict),
        totals(entries),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        of(entries));
  }

  /** Such as "12 proved, 1 running". */
  public static String totals(List<Entry> entries) {
    Map<String, Long> counts =
        entries.stream()
            .map(Entry::row)
            .sorted(
                Comparator.comparing((Row it) -> it.verdict().orElseThrow().standing()).reversed())
            .collect(
                Collectors.groupingBy(
                    FolderRows::status, LinkedHashMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .map(it -> it.getValue() + " " + it.getKey())
        .collect(Collectors.joining(", "));
  }

  private static String status(Row row) {
    return row.verdict().orElseThrow().status();
  }
}
