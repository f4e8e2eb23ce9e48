package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.lang.ide.proof.Mark;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Places;
import myriad.ui.editor.Margin;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IVerticalRulerColumn;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.texteditor.ITextEditor;

/** An open editor, as the user works it. A place is named by the first text that it starts. */
record Editor(ITextEditor part) {
  private static final List<String> SCOPES =
      List.of(
          "myriad.ui.editorScope",
          "org.eclipse.ui.textEditorScope",
          "org.eclipse.ui.contexts.window",
          "org.eclipse.ui.contexts.dialogAndWindow");

  static Editor of(IFile file) throws Exception {
    return new Editor(Workbench.open(file));
  }

  static Editor active() {
    return new Editor((ITextEditor) Workbench.page().getActiveEditor());
  }

  ProjectionViewer viewer() {
    return (ProjectionViewer) part.getAdapter(ITextOperationTarget.class);
  }

  StyledText widget() {
    return viewer().getTextWidget();
  }

  IDocument document() {
    return Places.documentOf(part);
  }

  String text() {
    return document().get();
  }

  String selected() {
    return ((ITextSelection) part.getSelectionProvider().getSelection()).getText();
  }

  int caret() {
    return viewer().getSelectedRange().x;
  }

  int offsetOf(String place) {
    assertTrue(text().contains(place), () -> place + " is not in\n" + text());
    return text().indexOf(place);
  }

  int lineOf(String place) throws BadLocationException {
    return document().getLineOfOffset(offsetOf(place));
  }

  Editor before(String place) {
    part.selectAndReveal(offsetOf(place), 0);
    return this;
  }

  Editor after(String place) {
    part.selectAndReveal(offsetOf(place) + place.length(), 0);
    return this;
  }

  Editor select(String place) {
    part.selectAndReveal(offsetOf(place), place.length());
    return this;
  }

  void replace(String place, String text) throws BadLocationException {
    document().replace(offsetOf(place), place.length(), text);
  }

  void type(String keys) {
    for (char key : keys.replace('\n', SWT.CR).toCharArray()) {
      Event event = new Event();
      event.character = key;
      event.keyCode = key;
      widget().notifyListeners(SWT.KeyDown, event);
    }
  }

  /** Runs the command of a key. The key itself would need a window manager to give the focus. */
  void press(String keys) throws Exception {
    KeySequence sequence = KeySequence.getInstance(keys);
    String command =
        List.of(part.getSite().getService(IBindingService.class).getBindings()).stream()
            .filter(it -> it.getTriggerSequence().equals(sequence))
            .filter(it -> SCOPES.contains(it.getContextId()) && it.getPlatform() == null)
            .filter(it -> it.getSchemeId().endsWith("defaultAcceleratorConfiguration"))
            .min(Comparator.comparingInt(it -> SCOPES.indexOf(it.getContextId())))
            .orElseThrow()
            .getParameterizedCommand()
            .getId();
    part.getSite().getService(IHandlerService.class).executeCommand(command, null);
  }

  StyleRange styleOf(String place) {
    return Optional.ofNullable(widget().getStyleRangeAtOffset(offsetOf(place)))
        .orElseGet(StyleRange::new);
  }

  /** The texts under the annotations whose type ends in a word, in alphabetical order. */
  List<String> annotated(String type) {
    IAnnotationModel model = viewer().getAnnotationModel();
    List<String> texts = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              Position at = model.getPosition(annotation);
              if (annotation.getType().endsWith(type) && at != null && !at.isDeleted()) {
                texts.add(text().substring(at.offset, at.offset + at.length));
              }
            });
    return texts.stream().sorted().toList();
  }

  Margin margin() {
    List<IVerticalRulerColumn> columns = new ArrayList<>();
    ((CompositeRuler) part.getAdapter(IVerticalRulerInfo.class))
        .getDecoratorIterator()
        .forEachRemaining(columns::add);
    return (Margin) columns.stream().filter(Margin.class::isInstance).findAny().orElseThrow();
  }

  ITextHoverExtension2 hover() throws ReflectiveOperationException {
    java.lang.reflect.Method hover =
        TextViewer.class.getDeclaredMethod("getTextHover", int.class, int.class);
    hover.setAccessible(true);
    return (ITextHoverExtension2)
        hover.invoke(viewer(), 0, ITextViewerExtension2.DEFAULT_HOVER_STATE_MASK);
  }

  Optional<Standing> standingOf(String place) throws BadLocationException {
    return margin().markAt(lineOf(place)).map(Mark::standing);
  }

  Set<Standing> standings() {
    return IntStream.range(0, document().getNumberOfLines())
        .boxed()
        .flatMap(line -> margin().markAt(line).stream())
        .map(Mark::standing)
        .collect(Collectors.toSet());
  }

  void awaitAll(Standing standing) throws Exception {
    Workbench.awaitEqual(Set.of(standing), this::standings);
  }

  void clickMargin(String place) throws Exception {
    before(place);
    await(() -> margin().markAt(lineOf(place)).flatMap(Mark::failure).isPresent());
    Event click = new Event();
    click.button = 1;
    click.y = widget().getLinePixel(lineOf(place)) + 1;
    margin().getControl().notifyListeners(SWT.MouseUp, click);
  }
}
