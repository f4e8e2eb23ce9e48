package myriad.engine.result;

import java.nio.file.Path;
import java.util.Optional;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;

/** The verification conditions on which a proved result rests. */
public interface Derivation {
  /** The task that they are about. It may have ghost code and invariants that the user's lacks. */
  Task task();

  /**
   * Writes the conditions as SMT-LIB, unless time runs out.
   *
   * @param prefix starts the name of each file
   */
  Optional<CertificatePart> write(Workers workers, Path folder, String prefix);
}
