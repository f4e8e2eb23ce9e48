package myriad.lang.ide.edit;

import java.util.List;

/** The result of a rename. */
public sealed interface Renaming {
  /** Edits after which every name resolves as it did before. */
  record Accepted(List<Edit> edits) implements Renaming {
    public Accepted {
      edits = List.copyOf(edits);
    }
  }

  /** The rename is rejected, with a message for the user. */
  record Refused(String reason) implements Renaming {}
}
