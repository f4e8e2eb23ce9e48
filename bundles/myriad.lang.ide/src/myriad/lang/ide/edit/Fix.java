package myriad.lang.ide.edit;

import java.util.List;
import myriad.engine.system.Span;

/**
 * A quick fix.
 *
 * @param problem the span of the diagnostic or marker that it fixes
 */
public record Fix(String title, Span problem, List<Edit> edits) {
  public Fix {
    edits = List.copyOf(edits);
  }
}
