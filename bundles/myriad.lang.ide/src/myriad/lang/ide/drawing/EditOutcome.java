package myriad.lang.ide.drawing;

import java.util.List;
import myriad.lang.ide.edit.Edit;

/** The result of applying operations to a sheet. */
public sealed interface EditOutcome {
  /**
   * The operations succeeded.
   *
   * @param sheet the text after them
   * @param changes the text changes, in order. The edits of one change ascend, and refer to the
   *     text after the change before it.
   */
  record Accepted(Sheet sheet, List<List<Edit>> changes) implements EditOutcome {}

  /** The operations are rejected, with a message for the user. */
  record Refused(String reason) implements EditOutcome {}
}
