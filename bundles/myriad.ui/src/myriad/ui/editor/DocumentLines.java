package myriad.ui.editor;

import myriad.lang.ide.edit.Region;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;

/** Line operations on a document, for offsets that are known to be valid. */
final class DocumentLines {
  private DocumentLines() {}

  /** The whole lines that a region reaches into, with the end of the last. */
  static Region covering(IDocument document, Region region) {
    try {
      int first = document.getLineOfOffset(region.start());
      int last = document.getLineOfOffset(Math.max(region.start(), region.end() - 1));
      return new Region(
          document.getLineOffset(first),
          document.getLineOffset(last) + document.getLineLength(last));
    } catch (BadLocationException e) {
      throw new IllegalArgumentException(region + " is outside the text", e);
    }
  }

  /** The line at an offset, without its end. */
  static Region at(IDocument document, int offset) {
    Region whole = covering(document, new Region(offset, offset));
    int length = text(document, whole).lines().findFirst().orElse("").length();
    return new Region(whole.start(), whole.start() + length);
  }

  /** The white space that the line at an offset starts with. */
  static String indentAt(IDocument document, int offset) {
    String line = text(document, at(document, offset));
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  static String text(IDocument document, Region region) {
    try {
      return document.get(region.start(), region.length());
    } catch (BadLocationException e) {
      throw new IllegalArgumentException(region + " is outside the text", e);
    }
  }
}
