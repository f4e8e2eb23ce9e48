package myriad.lang.ide.drawing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.lang.ide.edit.Edit;
import myriad.lang.model.Diagram;
import myriad.lang.model.Document;
import myriad.lang.source.Source;
import myriad.lang.syntax.Lexeme;

/**
 * The working copy of a text that operations edit. It is parsed again after every step, so each
 * step sees a current model, and none can leave a syntax error.
 */
final class Draft {
  private static final Pattern NAME = Pattern.compile("[a-zA-Z][a-zA-Z0-9_']*");

  private final Path file;
  private final String sketch;
  private final Surroundings surroundings;
  private final Function<String, Document> parser;
  private final List<List<Edit>> changes = new ArrayList<>();
  private Document document;

  Draft(
      Path file,
      String text,
      String sketch,
      Surroundings surroundings,
      Function<String, Document> parser) {
    this.file = file;
    this.sketch = sketch;
    this.surroundings = surroundings;
    this.parser = parser;
    this.document = parser.apply(text);
  }

  /** Makes one change. Elements of the model from before it must not be used after it. */
  void step(Consumer<Rewrite> change) {
    Rewrite rewrite = new Rewrite(Source.of(document));
    change.accept(rewrite);
    List<Edit> edits = rewrite.edits(file);
    if (!edits.isEmpty()) {
      document = parser.apply(Edit.apply(edits, file, text()));
      changes.add(edits);
    }
  }

  String text() {
    return Source.of(document).text();
  }

  List<List<Edit>> changes() {
    return List.copyOf(changes);
  }

  Document document() {
    return document;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  boolean isLeap() {
    return Source.isLeap(document);
  }

  Diagram diagram() {
    return Refusal.found(
        document.getDiagrams().stream().filter(each -> each.getName().equals(sketch)).findFirst(),
        "diagram",
        sketch);
  }

  DiagramSketch sketch() {
    return new DiagramReader(diagram()).sketch();
  }

  GraphReader graph() {
    Refusal.unless(sketch.equals(GraphSketch.NAME), "That can be done only in a proof graph.");
    return new GraphReader(document, surroundings);
  }

  /** Refuses a name that is taken, or that is not a legal name in a diagram of this file. */
  void requireFreeName(String name, Stream<String> taken) {
    Refusal.unless(
        NAME.matcher(name).matches(),
        "A name starts with a letter from a to z, and goes on with letters, digits, _ and '.");
    Source probe = new Source("", "Diagram[d] " + name, Source.of(document).dialect());
    Refusal.unless(Iterables.getLast(Lexeme.of(probe)).isName(), "'" + name + "' is a keyword.");
    Refusal.unless(taken.noneMatch(name::equals), "The name '" + name + "' is taken.");
  }

  /** A user's text on one line, checked not to escape from the brackets that it is put in. */
  static String enclosed(String text) {
    Refusal.unless(!text.contains("//"), "Write comments in the text editor.");
    int depth = 0;
    for (char each : text.toCharArray()) {
      depth += "([{".indexOf(each) >= 0 ? 1 : ")]}".indexOf(each) >= 0 ? -1 : 0;
      Refusal.unless(depth >= 0, "The bracket '" + each + "' closes nothing.");
    }
    Refusal.unless(depth == 0, "A bracket is not closed.");
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }
}
