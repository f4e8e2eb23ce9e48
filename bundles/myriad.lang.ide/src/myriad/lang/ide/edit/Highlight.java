package myriad.lang.ide.edit;

/**
 * The highlighting of one token. It never spans two lines.
 *
 * @param ghost whether it is part of ghost code or of a ghost declaration
 */
public record Highlight(Region region, Style style, boolean ghost) {
  /** The first five styles are lexical. The others are semantic, and need name resolution. */
  public enum Style {
    COMMENT,
    KEYWORD,
    NUMBER,
    STRING,
    /** Punctuation, or an unresolved name. */
    PLAIN,
    SORT,
    /** A built-in operator that is written as a word. */
    OPERATOR,
    CONSTANT,
    FIELD,
    GLOBAL,
    /** A local, a parameter, or a variable of a claim. */
    LOCAL,
    GHOST_VARIABLE,
    PROCEDURE,
    LABEL,
    /** An invariant, an axiom, an item, a property or a diagram. */
    CLAIM,
    /** A node or a box of a diagram. */
    NODE
  }
}
