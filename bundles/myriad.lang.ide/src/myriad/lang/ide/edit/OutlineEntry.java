package myriad.lang.ide.edit;

import java.util.List;

/**
 * An entry of the outline.
 *
 * @param name never empty
 * @param detail a sort or a signature to show after the name, or nothing
 * @param selection what to select when the entry is chosen. It lies within the whole.
 */
public record OutlineEntry(
    String name,
    String detail,
    Kind kind,
    Region whole,
    Region selection,
    List<OutlineEntry> children) {

  public OutlineEntry {
    children = List.copyOf(children);
  }
}
