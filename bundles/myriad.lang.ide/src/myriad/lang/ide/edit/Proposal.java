package myriad.lang.ide.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A content assist proposal that has no replacement region yet.
 *
 * @param template its text, with {@code ${...}} around each placeholder
 * @param sort the name of the sort or the enumeration of the term that it makes
 */
record Proposal(
    String label,
    Kind kind,
    String detail,
    String documentation,
    String template,
    Optional<String> sort) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^}]*)}");

  /** A proposal that inserts a word as it is. */
  static Proposal word(String word, Kind kind, String documentation) {
    return new Proposal(word, kind, "", documentation, word, Optional.empty());
  }

  /** A name with placeholders for its operands. */
  static String applied(String name, List<String> operands) {
    return name + "(" + placeholders(operands) + ")";
  }

  static String placeholders(List<String> names) {
    return names.stream().map(name -> "${" + name + "}").collect(Collectors.joining(", "));
  }

  Proposal inserting(String other) {
    return new Proposal(label, kind, detail, documentation, other, sort);
  }

  /** This local, indexed by a thread. */
  Proposal ofThread(String thread) {
    String text = label + "(" + thread + ")";
    return new Proposal(text, kind, detail, documentation, text, sort);
  }

  /** For a name that has its brackets or its colon already. */
  Proposal withoutOperands() {
    return kind == Kind.TEMPLATE ? this : inserting(label);
  }

  Completion at(Region replaced) {
    StringBuilder text = new StringBuilder();
    List<Region> placeholders = new ArrayList<>();
    Matcher matcher = PLACEHOLDER.matcher(template);
    while (matcher.find()) {
      matcher.appendReplacement(text, "$1");
      placeholders.add(new Region(text.length() - matcher.group(1).length(), text.length()));
    }
    return new Completion(
        label,
        kind,
        detail,
        documentation,
        replaced,
        matcher.appendTail(text).toString(),
        placeholders);
  }
}
