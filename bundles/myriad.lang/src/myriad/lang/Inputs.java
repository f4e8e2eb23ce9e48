package myriad.lang;

import java.nio.file.Path;
import java.util.Optional;
import myriad.lang.model.Document;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;

/** Where a {@link Frontend} gets texts and their models. */
public interface Inputs {
  /** The text to read in place of the one on disk, for an absolute and normalised path. */
  Optional<String> unsaved(Path file);

  /**
   * The model of a source.
   *
   * @throws InputError if it has none
   */
  Document parse(Source source, Reporter reporter);

  /** The same for a text derived from a file, which must not be cached under the file's name. */
  default Document parseDerived(Source source, Reporter reporter) {
    return parse(source, reporter);
  }
}
