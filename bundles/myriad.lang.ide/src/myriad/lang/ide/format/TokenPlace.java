package myriad.lang.ide.format;

/**
 * Where a token stands in the formatted text. Columns count from 0.
 *
 * @param indent the column of the first token on its line
 */
record TokenPlace(int indent, int column) {

  boolean startsLine() {
    return column == indent;
  }
}
