package myriad.lang.ide.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;
import myriad.lang.Frontend;
import myriad.lang.LargeStack;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.TextFiles;
import myriad.lang.ide.analysis.AnalysisCache;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.model.Document;
import myriad.lang.source.Limits;
import org.eclipse.emf.common.CommonPlugin;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;

/**
 * A source file as an EMF resource. Its one root is a {@link Document}. A save writes the text as
 * it was loaded, but for the names and values that the model has changed.
 */
public final class MyriadResource extends ResourceImpl {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private record Remark(Span span, String getMessage) implements Resource.Diagnostic {
    @Override
    public String getLocation() {
      return span.file();
    }

    @Override
    public int getLine() {
      return span.line();
    }

    @Override
    public int getColumn() {
      return span.column();
    }
  }

  private byte[] bytes;
  private ModelWriter spelling;

  MyriadResource(URI uri) {
    super(uri);
  }

  /** The program and the claims of the model as it is now, for a verifier. */
  public Run run() throws IOException {
    return Frontend.reading(Map.of(file(), spelling.text(this)))
        .load(new Request.Myr(file(), Request.Settings.DEFAULT))
        .get(0);
  }

  private Path file() {
    URI local = CommonPlugin.resolve(getURI());
    return Path.of(local.isFile() ? local.toFileString() : local.lastSegment())
        .toAbsolutePath()
        .normalize();
  }

  @Override
  protected void doLoad(InputStream input, Map<?, ?> options) throws IOException {
    bytes = input.readAllBytes();
    String text = new String(bytes, UTF_8).replaceFirst("^" + BYTE_ORDER_MARK, "");
    if (TextFiles.isTooLarge(text.length())) {
      throw new IOException(getURI() + " is larger than " + Limits.MOST_MEGABYTES + " MB");
    }
    Path file = file();
    Snapshot snapshot =
        new Snapshot(new AnalysisCache(), Map.of(file, text), List.of(file.getParent()));
    spelling =
        LargeStack.call(
            () -> {
              snapshot
                  .diagnostics(file)
                  .forEach(
                      it ->
                          (it.isError() ? getErrors() : getWarnings())
                              .add(new Remark(it.span(), it.message())));
              RunIndex index = snapshot.index(file);
              getContents().add(index.document(file));
              return new ModelWriter(
                  text, index.document(file), new Linker(index, file, this).link());
            });
  }

  /** A model that cannot be serialised must not truncate the file. */
  @Override
  public void save(Map<?, ?> options) throws IOException {
    written();
    super.save(options);
  }

  @Override
  protected void doSave(OutputStream output, Map<?, ?> options) throws IOException {
    output.write(written());
  }

  private byte[] written() throws IOException {
    if (spelling == null) {
      throw new IOException("only a resource that was loaded from text can be saved");
    }
    String loaded = new String(bytes, UTF_8);
    String text = (loaded.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + spelling.text(this);
    if (!text.equals(loaded) && !Arrays.equals(loaded.getBytes(UTF_8), bytes)) {
      throw new IOException(getURI() + " is not UTF-8");
    }
    return text.equals(loaded) ? bytes : text.getBytes(UTF_8);
  }
}
