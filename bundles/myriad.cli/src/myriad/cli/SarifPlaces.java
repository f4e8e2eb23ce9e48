package myriad.cli;

import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;
import myriad.lang.Run;
import myriad.lang.ide.proof.Proof;
import myriad.lang.source.Dialect;
import myriad.lang.source.Source;

/**
 * Turns the spans of a run into SARIF locations, relative to the working folder if they are in it.
 */
final class SarifPlaces {
  private static final String BASE = "SRCROOT";

  private final Run run;
  private final Map<String, Source> sources = new HashMap<>();
  private final Map<Path, List<String>> hashes = new HashMap<>();

  SarifPlaces(Run run) {
    this.run = run;
    run.texts().forEach((name, text) -> sources.put(name, new Source(name, text, Dialect.MYR)));
  }

  static SarifObject bases() {
    return new SarifObject().with(BASE, new SarifObject().with("uri", base().toASCIIString()));
  }

  /** Whether the span is in a text from the command line. */
  boolean isArgument(Span span) {
    return sources.containsKey(span.file()) && !run.files().contains(Proof.fileOf(span));
  }

  /**
   * GitHub rejects a result without a file and a line. So a command-line argument is located at the
   * start of the program, and an unreadable file at its own start.
   */
  SarifObject of(Span span) {
    SarifObject physical =
        new SarifObject()
            .with("artifactLocation", artifact(fileOf(span)))
            .with("region", hasLine(span) ? region(span, sources.get(span.file())) : firstLine());
    SarifObject location = new SarifObject().with("physicalLocation", physical);
    return isArgument(span)
        ? location.with("logicalLocations", List.of(new SarifObject().with("name", span.file())))
        : location;
  }

  /** The fingerprint of the line at which {@link #of} puts a span. */
  String lineHash(Span span) {
    List<String> lines = hashes.computeIfAbsent(fileOf(span), file -> LineHashes.of(textOf(file)));
    return lines.get(hasLine(span) ? span.line() - 1 : 0);
  }

  private boolean hasLine(Span span) {
    return sources.containsKey(span.file()) && !isArgument(span);
  }

  private Path fileOf(Span span) {
    return isArgument(span) ? run.main().toAbsolutePath().normalize() : Proof.fileOf(span);
  }

  private String textOf(Path file) {
    return run.texts().entrySet().stream()
        .filter(text -> Path.of(text.getKey()).toAbsolutePath().normalize().equals(file))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }

  private static SarifObject firstLine() {
    return new SarifObject().with("startLine", 1).with("endLine", 1);
  }

  private static SarifObject artifact(Path file) {
    URI uri = base().relativize(file.toUri());
    if (uri.isAbsolute()) {
      return new SarifObject().with("uri", uri.toASCIIString());
    }
    // A colon in the first segment would be read as the end of a URI scheme.
    String relative = uri.toASCIIString().replace(":", "%3A");
    return new SarifObject()
        .with("uri", relative.isEmpty() ? "./" : relative)
        .with("uriBaseId", BASE);
  }

  private static SarifObject region(Span span, Source source) {
    int stop = span.offset() + span.length();
    Span end = source.span(stop, stop, "");
    return new SarifObject()
        .with("startLine", span.line())
        .with("startColumn", span.column())
        .with("endLine", end.line())
        .with("endColumn", end.column());
  }

  private static URI base() {
    return Path.of("").toAbsolutePath().toUri();
  }
}
