package myriad.lang.ide.edit;

import java.util.List;

/**
 * The content of a hover.
 *
 * @param code a declaration, a signature or a statement, to show in the editor's font
 * @param paragraphs plain text
 */
public record Hover(Region region, String code, List<String> paragraphs) {
  public Hover {
    paragraphs = List.copyOf(paragraphs);
  }
}
