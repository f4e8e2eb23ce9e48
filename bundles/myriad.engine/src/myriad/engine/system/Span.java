package myriad.engine.system;

import java.io.Serializable;

/**
 * A stretch of source text.
 *
 * @param file the path of the file, as the client named it
 * @param line counted from 1
 * @param column counted from 1
 * @param offset of the first character in the file's text, a byte-order mark not counted
 * @param length in characters of the file
 * @param text what it says, on one line and without comments
 */
public record Span(String file, int line, int column, int offset, int length, String text)
    implements Serializable {
  /** The same place, for something that is not written there in full. */
  public Span saying(String words) {
    return new Span(file, line, column, offset, length, words);
  }
}
