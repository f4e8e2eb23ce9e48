package myriad.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.lang.Folders;

/**
 * One command line to time.
 *
 * @param exits the exit statuses that are right
 * @param peer the time that the table states
 * @param note what the table remarks
 */
record Case(
    String name,
    String group,
    List<Integer> exits,
    Optional<PeerTime> peer,
    Optional<String> note,
    List<String> arguments) {
  static final String EXAMPLES = "examples";

  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

  /**
   * The rows of a table that has the columns {@code case}, {@code group}, {@code exit}, {@code
   * peer_s} and {@code arguments}, and perhaps a {@code note}.
   */
  static List<Case> ofTable(Path table) throws IOException {
    List<String> lines = Files.readAllLines(table);
    List<String> names = List.of(lines.get(0).split("\t"));
    return lines.stream()
        .skip(1)
        .filter(row -> !row.isBlank())
        .map(row -> List.of(row.split("\t")))
        .map(
            cells ->
                ofRow(
                    name ->
                        names.contains(name)
                            ? cells.stream().skip(names.indexOf(name)).findFirst().orElse("")
                            : "",
                    table.getParent()))
        .toList();
  }

  /** Whether a word is its name, its group, or the folder of an example. */
  boolean isCalled(String word) {
    return name.equals(word) || group.equals(word) || name.startsWith(word + "/");
  }

  List<String> withoutCache() {
    return Stream.concat(arguments.stream(), Stream.of("--no-cache")).toList();
  }

  /** A file that needs no options. */
  static Case ofFile(String name, String group, int exit, Path file) {
    return new Case(
        name,
        group,
        List.of(exit),
        Optional.empty(),
        Optional.empty(),
        List.of("verify", file.toString()));
  }

  static List<Case> ofExamples(Path folder) throws IOException {
    return Folders.programFiles(folder).stream()
        .map(file -> ofExample(file, folder.relativize(file)))
        .toList();
  }

  private static Case ofExample(Path file, Path name) {
    return ofFile(name.toString(), EXAMPLES, name.startsWith("broken") ? 1 : 0, file);
  }

  private static Case ofRow(UnaryOperator<String> cell, Path folder) {
    List<String> arguments = new ArrayList<>();
    WORD.matcher(cell.apply("arguments"))
        .results()
        .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
        // A warm run cannot change its working folder, so the table's paths are made absolute.
        .map(word -> Files.exists(folder.resolve(word)) ? folder.resolve(word).toString() : word)
        .forEach(arguments::add);

    return new Case(
        cell.apply("case"),
        cell.apply("group"),
        Stream.of(cell.apply("exit").split("\\|")).map(Integer::valueOf).toList(),
        Optional.of(cell.apply("peer_s"))
            .filter(it -> !it.isEmpty())
            .map(it -> new PeerTime(Double.parseDouble(it), "stated")),
        Optional.of(cell.apply("note")).filter(it -> !it.isEmpty()),
        arguments);
  }
}
