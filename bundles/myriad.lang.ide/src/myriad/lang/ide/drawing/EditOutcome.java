package myriad.lang.ide.drawing;

import java.util.List;
import myriad.lang.ide.edit.Edit;

/** What became of some operations. */
public sealed interface EditOutcome {
  /**
   * They can be done.
   *
   * @param sheet the text after them
   * @param changes what leads there, in order. The edits of one change rise, and refer to the text
   *     that the change before it left.
   */
  record Accepted(Sheet sheet, List<List<Edit>> changes) implements EditOutcome {}

  /** Nothing is to be changed, and a sentence says why. */
  record Refused(String reason) implements EditOutcome {}
}
