package myriad.lang.ide.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Primitive;
import myriad.lang.ide.analysis.Word;
import myriad.lang.model.Reference;
import myriad.lang.source.Source;
import myriad.logic.Sort;

/** The documentation of built-in names, for hovers and content assist. */
final class Builtins {
  private static final String FIELD = ".";
  private static final String SORT = ":";
  private static final String PRIMITIVE = "!";

  static final String ANY = "any";

  /** The parameterised sorts, each with an example of its arguments. */
  static final Map<String, List<String>> SORT_CONSTRUCTORS =
      Map.of(
          "set", List.of("tid"),
          "seq", List.of("int"),
          "array", List.of("int"),
          "map", List.of("tid", "int"));

  /** The operators that {@link OperatorTable} does not list, since they are about a program. */
  private static final Map<String, Sort> OF_PROGRAMS =
      Map.of(
          "calling",
          Sort.BOOL,
          "remaining",
          Sort.INT,
          "left",
          Sort.TID,
          "right",
          Sort.TID,
          "parent",
          Sort.TID,
          "scanned",
          Sort.TID,
          "children",
          Sort.TID_SET);

  private static final Map<String, Meaning> MEANINGS = read();

  /** The description of a name, and the names of its operands. */
  record Meaning(List<String> operands, String sentence) {}

  /**
   * One overload of an operator or a field. The operands of a field leave out its record.
   *
   * @param result the sort of what it yields, if that is always the same
   */
  record Usage(String name, List<String> operands, String signature, Optional<Sort> result) {}

  private Builtins() {}

  /** Each line has some names, the operands and a sentence. */
  private static Map<String, Meaning> read() {
    Map<String, Meaning> meanings = new HashMap<>();
    try (InputStream table = Builtins.class.getResourceAsStream("meanings.txt")) {
      for (String line : new String(table.readAllBytes(), UTF_8).lines().toList()) {
        String[] columns = line.split("\\|");
        Meaning meaning = new Meaning(words(columns[1]), columns[2].strip());
        words(columns[0]).forEach(name -> meanings.put(name, meaning));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Map.copyOf(meanings);
  }

  private static List<String> words(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
  }

  static boolean isOperator(String word) {
    return !OperatorTable.named(word).isEmpty()
        || Generator.named(word).isPresent()
        || OF_PROGRAMS.containsKey(word);
  }

  /** What an operator, a constant or a symbol means. */
  static String meaning(String name) {
    return MEANINGS.containsKey(name) ? MEANINGS.get(name).sentence() : "";
  }

  static String meaning(Primitive word) {
    return meaning(PRIMITIVE + word.text());
  }

  /** What an infix operator means between operands of a sort. */
  static String meaning(String operator, Sort operands) {
    String special = meaning(operands.kind() + operator);
    return special.isEmpty() ? meaning(operator) : special;
  }

  /** Whether a word names a built-in sort, unless a declared type shadows it. */
  static boolean isSort(Word word) {
    return word.isSort() && !meaningOfSort(word.text()).isEmpty();
  }

  /** Whether a word is a nondeterministic choice, unless a declaration shadows it. */
  static boolean isAny(Word word) {
    return word.text().equals(ANY)
        && word.owner() instanceof Reference name
        && !name.isApplied()
        && Placement.isStored(name)
        && !Source.isLeap(name);
  }

  static String meaningOfField(String name) {
    return meaning(FIELD + name);
  }

  static String meaningOfSort(String name) {
    return meaning(SORT + name);
  }

  /** The overloads of a named operator. */
  static List<Usage> usages(String name) {
    if (OF_PROGRAMS.containsKey(name)) {
      List<String> operands = MEANINGS.get(name).operands();
      Sort result = OF_PROGRAMS.get(name);
      return List.of(new Usage(name, operands, signature(operands, result), Optional.of(result)));
    }
    return Generator.named(name)
        .map(generator -> List.of(usage(name, name, generator.operands(), generator.result())))
        .orElseGet(
            () ->
                OperatorTable.named(name).stream()
                    .map(form -> usage(name, name, form.operands(), form.result()))
                    .toList());
  }

  /** The overloads of a field, by the sort of its record. */
  static List<Usage> usagesOfField(String name, Sort record) {
    return Fields.named(name).stream()
        .filter(form -> form.operands().get(0) == record)
        .map(
            form ->
                usage(FIELD + name, name, form.operands().stream().skip(1).toList(), form.result()))
        .toList();
  }

  static Usage usage(Primitive word) {
    List<String> operands = MEANINGS.get(PRIMITIVE + word.text()).operands();
    Optional<Sort> result =
        switch (word) {
          case SIZE, FETCH_ADD -> Optional.of(Sort.INT);
          case ACYCLIC, FREED, CAS -> Optional.of(Sort.BOOL);
          case PRIVATE_TO -> Optional.of(Sort.TID);
          default -> Optional.empty();
        };
    String signature =
        result
            .map(sort -> signature(operands, sort))
            .orElse("(" + String.join(", ", operands) + ")");
    return new Usage(word.text(), operands, signature, result);
  }

  private static Usage usage(String key, String name, List<Sort> sorts, Sort result) {
    List<String> known = MEANINGS.containsKey(key) ? MEANINGS.get(key).operands() : List.of();
    List<String> operands = new ArrayList<>();
    List<String> declared = new ArrayList<>();
    for (int i = 0; i < sorts.size(); i++) {
      operands.add(i < known.size() ? known.get(i) : "x" + i);
      declared.add(operands.get(i) + ": " + sorts.get(i).keyword());
    }
    boolean bare = key.startsWith(FIELD) && sorts.isEmpty();
    return new Usage(
        name,
        operands,
        bare ? ": " + result.keyword() : signature(declared, result),
        Optional.of(result));
  }

  private static String signature(List<String> operands, Sort result) {
    return "(" + String.join(", ", operands) + "): " + result.keyword();
  }
}
