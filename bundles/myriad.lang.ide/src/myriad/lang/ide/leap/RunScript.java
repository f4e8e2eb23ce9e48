package myriad.lang.ide.leap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.lang.source.Dialect;
import myriad.lang.source.Stems;

/**
 * A shell script that starts LEAP, read as data and never executed. Each command with a program
 * among its words is a run. Without such a command, the usual variables describe one.
 */
final class RunScript {
  private static final int MOST_BYTES = 64 << 10;
  private static final Pattern WORD =
      Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\\\.|[^\\s\"';\\\\]++)++");
  private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)=(.*)");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}|\\$(\\w+)");

  /**
   * An input that goes with a program: LEAP's flag for it, and the variable that its scripts use.
   */
  private enum Part {
    INVARIANTS("-d", "INV_FOLDER"),
    AXIOMS("-a", "AXIOMS_FOLDER"),
    AXIOM_USES("-af", "AXIOM_FILE"),
    GRAPH("-g", "GRAPH"),
    DIAGRAM("-pvd", "PVD"),
    SUPPORT("-ps", "SUPP");

    private final String flag;
    private final String variable;

    Part(String flag, String variable) {
      this.flag = flag;
      this.variable = variable;
    }
  }

  private final Path script;
  private final Map<String, String> variables = new HashMap<>();
  private final List<LeapRun> runs = new ArrayList<>();

  private RunScript(Path script) {
    this.script = script;
  }

  static boolean isScript(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".sh") && Files.isRegularFile(file);
  }

  /** The runs of a script. It has none if it names no program. */
  static List<LeapRun> runs(Path script) throws IOException {
    if (Files.size(script) > MOST_BYTES) {
      throw new IOException("it is larger than " + (MOST_BYTES >> 10) + " KB");
    }
    RunScript reader = new RunScript(script);
    String text = new String(Files.readAllBytes(script), UTF_8).replace("\uFEFF", "");
    text.replaceAll("\\\\\\R", " ").lines().forEach(reader::read);
    if (reader.runs.isEmpty() && reader.variables.containsKey("PRG")) {
      reader.add(
          reader.variables.get("PRG"),
          Stream.of(Part.values()).map(part -> reader.variables.getOrDefault(part.variable, "")));
    }
    return reader.runs;
  }

  private void read(String line) {
    List<String> command = new ArrayList<>();
    for (String word : words(line)) {
      Matcher assignment = ASSIGNMENT.matcher(word);
      if (assignment.matches()) {
        variables.put(assignment.group(1), value(assignment.group(2)));
      } else if (VARIABLE.matcher(word).matches() && value(word).startsWith("-")) {
        // A variable of options stands for several words.
        command.addAll(words(value(word)));
      } else {
        command.add(value(word));
      }
    }
    if (Stream.of(Part.values()).anyMatch(part -> command.contains(part.flag))) {
      command.stream()
          .filter(word -> Dialect.ofFile(word).equals(Optional.of(Dialect.PROGRAM)))
          .findFirst()
          .ifPresent(
              program -> add(program, Stream.of(Part.values()).map(part -> after(part, command))));
    }
  }

  private static List<String> words(String line) {
    return WORD.matcher(line)
        .results()
        .map(MatchResult::group)
        .takeWhile(word -> !word.startsWith("#"))
        .toList();
  }

  /** A word without its quotes. A variable that has no value stays as it is written. */
  private String value(String word) {
    return VARIABLE
        .matcher(word.replaceAll("\"([^\"]*+)\"|'([^']*+)'|\\\\(.)", "$1$2$3"))
        .replaceAll(
            use -> {
              String name = use.group(use.group(1) == null ? 2 : 1);
              String known = variables.getOrDefault(name, use.group());
              // Variables that double one another would soon fill the memory.
              return Matcher.quoteReplacement(
                  known.length() * word.length() > MOST_BYTES ? use.group() : known);
            });
  }

  private static String after(Part part, List<String> command) {
    return command.stream()
        .dropWhile(word -> !word.equals(part.flag))
        .skip(1)
        .findFirst()
        .orElse("");
  }

  private void add(String program, Stream<String> others) {
    List<Path> parts =
        Stream.concat(Stream.of(program), others.filter(name -> !name.isEmpty()))
            .map(name -> script.resolveSibling(name).normalize())
            .toList();
    String name = Stems.of(script).replaceFirst("^run($|[-_.]+)", "");
    runs.add(
        new LeapRun(
            name.isEmpty() ? Stems.of(parts.get(0)) : name,
            script.getParent(),
            Optional.of(script),
            parts));
  }
}
