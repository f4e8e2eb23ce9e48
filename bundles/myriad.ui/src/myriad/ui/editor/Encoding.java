package myriad.ui.editor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Stream;
import myriad.lang.source.Wording;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.core.runtime.content.IContentDescription;

/**
 * Detects files in Latin-1 and opens them as such. Opened as UTF-8, they would lose their accents
 * on save.
 */
public final class Encoding implements IContentDescriber {
  /** Enough for any file that the editor opens. */
  private static final int MOST_BYTES = 1 << 22;

  @Override
  public int describe(InputStream contents, IContentDescription description) throws IOException {
    if (description != null) {
      byte[] bytes = contents.readNBytes(MOST_BYTES);
      Stream.of(
              IContentDescription.BOM_UTF_8,
              IContentDescription.BOM_UTF_16BE,
              IContentDescription.BOM_UTF_16LE)
          .filter(mark -> Arrays.equals(mark, Arrays.copyOf(bytes, mark.length)))
          .findAny()
          .ifPresentOrElse(
              mark -> description.setProperty(IContentDescription.BYTE_ORDER_MARK, mark),
              () -> describeUnmarked(bytes, description));
    }
    return INDETERMINATE;
  }

  private static void describeUnmarked(byte[] bytes, IContentDescription description) {
    String beyondAscii = new String(bytes, UTF_8).replaceAll("\\p{ASCII}+", "");
    // A file in valid UTF-8 may also contain the replacement character.
    if (beyondAscii.chars().allMatch(each -> each == Wording.NOT_DECODED)
        && !Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8))) {
      description.setProperty(IContentDescription.CHARSET, ISO_8859_1.name());
    }
  }

  @Override
  public QualifiedName[] getSupportedOptions() {
    return new QualifiedName[] {IContentDescription.BYTE_ORDER_MARK, IContentDescription.CHARSET};
  }
}
