package myriad.lang.ide.edit;

import java.util.List;

/**
 * A content assist proposal.
 *
 * @param label what the list shows
 * @param detail a sort or a signature to show after the label, or nothing
 * @param documentation plain text, or nothing
 * @param replaced the part of the word before the caret
 * @param text what to put there. Its lines end in a line feed, and the client indents those after
 *     the first like the caret's line.
 * @param placeholders the parts of {@code text} that Tab visits, in order. Those with the same
 *     content are linked: typing in one changes all.
 */
public record Completion(
    String label,
    Kind kind,
    String detail,
    String documentation,
    Region replaced,
    String text,
    List<Region> placeholders) {

  public Completion {
    placeholders = List.copyOf(placeholders);
  }
}
