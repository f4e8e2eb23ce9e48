package myriad.ui.drawing;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import myriad.diagram.proof.Layout;
import myriad.diagram.proof.Scene;
import myriad.lang.Diagnostic;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sketch;
import myriad.ui.builder.Sources;

/**
 * The model of one drawing editor: its sketch, results and selection. It notifies its observers of
 * every change.
 */
final class DrawingState {
  private static final Sketch BLANK = new GraphSketch(List.of(), List.of(), List.of());

  private final SharedText text;
  private final Map<String, Positions> positions = new HashMap<>();
  private final List<Runnable> observers = new ArrayList<>();
  private Sheet sheet;

  /** The sketch. While the text has a syntax error, it is the last one that parsed. */
  private Sketch sketch;

  private List<Diagnostic> errors = List.of();
  private Scene.View view = Scene.View.FIRST;
  private Checks checks = Checks.none("");
  private Scene scene;
  private List<Part> selection = List.of();
  private String complaint = "";

  DrawingState(SharedText text, Sheet sheet, int caret) {
    this.text = text;
    this.sheet = sheet;
    sketch = sheet.sketchAt(caret).orElse(first());
    update();
  }

  void observe(Runnable observer) {
    observers.add(observer);
    observer.run();
  }

  void stopObserving() {
    observers.clear();
  }

  SharedText text() {
    return text;
  }

  Sheet sheet() {
    return sheet;
  }

  Sketch sketch() {
    return sketch;
  }

  Optional<DiagramSketch> diagram() {
    return sketch instanceof DiagramSketch diagram ? Optional.of(diagram) : Optional.empty();
  }

  Checks checks() {
    return checks;
  }

  Scene scene() {
    return scene;
  }

  Scene.View view() {
    return view;
  }

  Layout layout() {
    return positions().shown();
  }

  /** {@link Layout#NONE} while the layout is automatic. */
  Layout chosenLayout() {
    return positions().chosen();
  }

  List<Part> selection() {
    return selection;
  }

  <T extends Part> List<T> selected(Class<T> kind) {
    return selection.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Why the user's last action was rejected, or empty. */
  String complaint() {
    return complaint;
  }

  boolean isEditable() {
    return sketch != BLANK && sheet.whyReadOnly().isEmpty();
  }

  /** Shows a parsed sheet, unless the text has changed again. */
  void show(Sheet next, List<Diagnostic> itsErrors) {
    if (next.text().equals(text.get())) {
      sheet = next;
      errors = itsErrors;
      if (next.whyReadOnly().isEmpty()) {
        Sketch before = sketch;
        sketch = next.sketch(sketch.name()).orElse(first());
        keepSelection(before);
      }
      update();
    }
  }

  /** Edges are identified by their indices, which shift when others are added or removed. */
  private void keepSelection(Sketch before) {
    Set<Part> now = sketch.places().keySet();
    Set<Part> changed = Sets.symmetricDifference(before.places().keySet(), now);
    if (!changed.isEmpty()) {
      selection =
          selection.stream()
              .filter(part -> now.contains(part))
              .filter(part -> changed.stream().noneMatch(part.getClass()::isInstance))
              .toList();
    }
  }

  /** Keeps the errors that are known of the same text. */
  void show(Sheet next) {
    show(next, next.text().equals(sheet.text()) ? errors : List.of());
  }

  void choose(String name) {
    if (!name.equals(sketch.name())) {
      sketch = sheet.sketch(name).orElse(sketch);
      view = Scene.View.FIRST;
      selection = List.of();
      update();
    }
  }

  /** Selecting an acceptance condition shows its marks. */
  void select(List<? extends Part> parts) {
    selection = List.copyOf(parts);
    complaint = "";
    selected(Part.Condition.class).stream()
        .findFirst()
        .ifPresent(it -> view = new Scene.View(it.index(), view.bundled()));
    update();
  }

  void setBundled(boolean bundled) {
    view = new Scene.View(view.condition(), bundled);
    update();
  }

  void complain(String reason) {
    complaint = reason;
    observers.forEach(Runnable::run);
  }

  /**
   * Edits the text, or shows why the edit is rejected.
   *
   * @param arranged the positions to keep, with those of whatever is added
   */
  boolean apply(List<? extends Operation> operations, Layout arranged) {
    EditOutcome outcome =
        sheet.text().equals(text.get())
            ? sheet.apply(sketch.name(), operations)
            : new EditOutcome.Refused("The text has just changed. Try again.");
    if (!(outcome instanceof EditOutcome.Accepted accepted)) {
      complain(((EditOutcome.Refused) outcome).reason());
      return false;
    }
    if (!text.isWritable()) {
      complain(text.file().getName() + " is read-only.");
      return false;
    }
    complaint = "";
    if (!accepted.changes().isEmpty()) {
      positions().choose(arranged);
      text.apply(accepted.changes());
    }
    show(accepted.sheet());
    return true;
  }

  /** Undoes the last edit, and goes back to the positions before it. */
  void takeBack(Layout before) {
    text.undo();
    positions().choose(before);
    show(sheet.withText(text.get()));
  }

  /** Changes positions, as an undoable operation. {@link Layout#NONE} makes them automatic. */
  void arrange(String label, Layout next) {
    Positions ofThisDrawing = positions();
    String name = sketch.name();
    Consumer<Layout> show =
        layout -> {
          ofThisDrawing.choose(layout);
          if (!observers.isEmpty()) {
            choose(name);
            update();
          }
        };
    if (!next.equals(ofThisDrawing.chosen())) {
      text.remember(new Rearrangement(label, ofThisDrawing.chosen(), next, show));
    }
    show.accept(next);
  }

  /** Refreshes the proof results and the scene. */
  void update() {
    view = view.of(sketch);
    DrawingStatus before = checks.whole();
    checks =
        isEditable() ? Sources.get().checks(sheet, sketch).with(sketch, errors) : Checks.none("");
    // An error message replaces the verdict, and must not hide a new one.
    complaint = checks.whole().equals(before) ? complaint : "";
    scene = Scene.of(sketch, checks, view);
    positions().fit(scene);
    // A broken text may hide nodes, whose positions must not be lost.
    if (isEditable()) {
      positions().store();
    }
    observers.forEach(Runnable::run);
  }

  private Positions positions() {
    return positions.computeIfAbsent(sketch.name(), name -> new Positions(text, name));
  }

  private Sketch first() {
    return sheet.sketches().stream().findFirst().orElse(BLANK);
  }
}
