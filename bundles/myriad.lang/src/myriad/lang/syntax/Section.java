package myriad.lang.syntax;

import java.util.Optional;
import java.util.Set;
import myriad.lang.source.Dialect;

/** The parts of the language that reserve different words. A LEAP file is one such part. */
enum Section {
  PROGRAM(
      "global ghost assume procedure begin end call return skip assert await noncritical critical"
          + " if then else endif while do endwhile choice endchoice"),
  INVARIANT("vars invariant specification"),
  GRAPH(""),
  DIAGRAM("Diagram Nodes Boxes Initial Edges Acceptance Bad Good"),
  SUPPORT("Tactics Facts"),
  PROPERTY("U");

  private final Set<String> keywords;

  Section(String keywords) {
    this.keywords = Set.of(keywords.split(" "));
  }

  static Section first(Dialect dialect) {
    return switch (dialect) {
      case MYR, PROGRAM -> PROGRAM;
      case INVARIANT -> INVARIANT;
      case GRAPH -> GRAPH;
      case DIAGRAM -> DIAGRAM;
      case SUPPORT -> SUPPORT;
      case PROPERTY -> PROPERTY;
    };
  }

  /** The section that a word starts. A {@code .myr} file reserves these words throughout. */
  static Optional<Section> openedBy(String word, Dialect dialect) {
    if (dialect != Dialect.MYR) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (word) {
          case "include", "global", "assume", "procedure" -> PROGRAM;
          case "vars", "invariant", "specification" -> INVARIANT;
          case "graph" -> GRAPH;
          case "diagram", "Diagram" -> DIAGRAM;
          case "property" -> PROPERTY;
          default -> null;
        });
  }

  Set<String> keywords() {
    return keywords;
  }

  boolean reserves(String word, Dialect dialect) {
    return keywords.contains(word)
        || openedBy(word, dialect).isPresent()
        || word.equals("atomic") && this == PROGRAM && dialect == Dialect.MYR;
  }
}
