package myriad.lang;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.result.Counts;
import myriad.engine.system.Span;
import myriad.engine.task.Task;
import myriad.lang.source.Wording;

/**
 * The unit of verification: one program with its claims, as loaded.
 *
 * @param main the file that names the run, as the request gave it
 * @param files every file and folder that the run read or tried to read, absolute and normalised
 * @param texts the text of each file that was read, by {@link Span#file()}
 * @param task present exactly if no diagnostic is an error
 * @param labels those of the task's program, in the order of the text
 * @param assumptions what a proof takes for granted of a Java class
 */
public record Run(
    Path main,
    Set<Path> files,
    Map<String, String> texts,
    List<Diagnostic> diagnostics,
    Optional<Task> task,
    List<Label> labels,
    List<String> assumptions) {

  /** A label, and the numbers of the first and the last statement that it names. */
  public record Label(String name, int first, int last) {}

  public Run {
    files = Set.copyOf(files);
    texts = Map.copyOf(texts);
    diagnostics = List.copyOf(diagnostics);
    labels = List.copyOf(labels);
  }

  /** The words that follow "proved", from a comma on, or nothing. */
  public String assuming() {
    return assumptions.isEmpty() ? "" : ", assuming that " + Counts.listed(assumptions, "and");
  }

  /** The Java file that has the program, if one has. */
  public Optional<String> javaFile() {
    return texts.keySet().stream().filter(it -> ForeignFormat.isJava(Path.of(it))).findAny();
  }

  /** This run with one more error, and so without a task. */
  public Run refused(Span span, String message) {
    List<Diagnostic> more = new ArrayList<>(diagnostics);
    more.add(new Diagnostic(Diagnostic.Severity.ERROR, span, message));
    return new Run(main, files, texts, more, Optional.empty(), List.of(), assumptions);
  }

  /** A diagnostic in the form of {@link #render(Span, String, String)}. */
  public String render(Diagnostic diagnostic) {
    String kind = diagnostic.severity().name().toLowerCase(Locale.ROOT);
    return render(diagnostic.span(), kind, diagnostic.message());
  }

  /**
   * The line {@code file:line:column: kind: message}, then the source line with carets under the
   * span. Each line ends in a line feed.
   */
  public String render(Span span, String kind, String message) {
    String place = span.file() + ":" + span.line() + ":" + span.column();
    return Wording.inert(place + ": " + kind + ": " + message) + "\n" + excerpt(span);
  }

  /** The source line with carets under the span, or nothing if the file has no text. */
  public String excerpt(Span span) {
    return Excerpt.of(texts.getOrDefault(span.file(), ""), span);
  }
}
