package myriad.lang.ide.drawing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import myriad.lang.Diagnostic;
import myriad.lang.Diagnostics;
import myriad.lang.LargeStack;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Diagram;
import myriad.lang.model.Document;
import myriad.lang.source.Dialect;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;

/**
 * The text of a file with the drawings in it, each as a {@link Sketch}. It is immutable and
 * thread-safe.
 */
public final class Sheet {
  private final Parser parser;
  private final Path file;
  private final String text;
  private final Surroundings surroundings;
  private final Optional<Diagnostic> syntaxError;
  private final List<Sketch> sketches = new ArrayList<>();
  private final List<String> unproved = new ArrayList<>();

  /** Reads a text. The caller is on a large stack, and holds the parser's lock. */
  private Sheet(Parser parser, Path file, String text, Surroundings surroundings) {
    this.parser = parser;
    this.file = file;
    this.text = text;
    this.surroundings = surroundings;
    Diagnostics errors = new Diagnostics();
    Source source = source(text);
    Document document =
        errors
            .attempt(() -> parser.parse(source, new Diagnostics()))
            .orElseGet(() -> parser.parseLeniently(source, new Diagnostics()));
    syntaxError = errors.all().stream().findFirst();
    document.getDiagrams().forEach(diagram -> sketches.add(new DiagramReader(diagram).sketch()));
    boolean mayHaveGraph = source.dialect() == Dialect.MYR && surroundings.graph().isEmpty();
    if (mayHaveGraph || source.dialect() == Dialect.GRAPH || !document.getRules().isEmpty()) {
      sketches.add(new GraphReader(document, surroundings).sketch());
    }
    document.getProperties().forEach(property -> unproved.add(property.getName()));
    for (Diagram diagram : document.getDiagrams()) {
      unproved.removeIf(
          name -> diagram.getProperty() == null || diagram.getProperty().equals(name));
    }
  }

  static Sheet of(Parser parser, Path file, String text, Surroundings surroundings) {
    return using(parser, () -> new Sheet(parser, file, text, surroundings));
  }

  private static <T> T using(Parser parser, Supplier<T> work) {
    synchronized (parser) {
      return LargeStack.call(work);
    }
  }

  public Path file() {
    return file;
  }

  /** Without a byte-order mark. */
  public String text() {
    return text;
  }

  /**
   * The diagrams, then the proof graph. After a syntax error, what error recovery leaves of them.
   */
  public List<Sketch> sketches() {
    return List.copyOf(sketches);
  }

  public Optional<Sketch> sketch(String name) {
    return sketches.stream().filter(sketch -> sketch.name().equals(name)).findFirst();
  }

  /** The sketch that is written at an offset. */
  public Optional<Sketch> sketchAt(int offset) {
    return sketches.stream()
        .filter(
            sketch ->
                sketch instanceof DiagramSketch diagram
                    ? Region.of(diagram.span()).touches(offset)
                    : sketch.partAt(file, offset).isPresent())
        .findFirst();
  }

  /** The temporal properties of this file for which it has no diagram. */
  public List<String> propertiesWithoutDiagram() {
    return List.copyOf(unproved);
  }

  /** Another file of the run that has a proof graph. */
  public Optional<Path> otherGraph() {
    return surroundings.graph();
  }

  /** Why no operation is accepted, if the text has a syntax error. */
  public Optional<String> whyReadOnly() {
    return syntaxError.map(
        error ->
            "Read-only until the syntax error in line %s is mended: %s"
                .formatted(error.span().line(), error.message()));
  }

  /** The same file with another text. The other files are taken to be as they were. */
  public Sheet withText(String other) {
    return other.equals(text) ? this : of(parser, file, other, surroundings);
  }

  /** Applies operations to the named sketch, in order and atomically. */
  public EditOutcome apply(String sketch, List<? extends Operation> operations) {
    return whyReadOnly()
        .<EditOutcome>map(EditOutcome.Refused::new)
        .orElseGet(() -> using(parser, () -> attempt(sketch, operations)));
  }

  private EditOutcome attempt(String sketch, List<? extends Operation> operations) {
    Draft draft =
        new Draft(
            file, text, sketch, surroundings, it -> parser.parse(source(it), new Diagnostics()));
    try {
      operations.forEach(operation -> operation.write(draft));
    } catch (Refusal refusal) {
      return new EditOutcome.Refused(refusal.getMessage());
    } catch (InputError error) {
      return new EditOutcome.Refused("That would be a syntax error: " + error.getMessage());
    }
    return new EditOutcome.Accepted(
        new Sheet(parser, file, draft.text(), surroundings), draft.changes());
  }

  private Source source(String content) {
    return new Source(file.toString(), content, Snapshot.dialect(file));
  }
}
