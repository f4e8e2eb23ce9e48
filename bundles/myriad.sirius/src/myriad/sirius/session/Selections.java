package myriad.sirius.session;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.proof.Proof;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.model.Feature;
import myriad.sirius.model.ModelElement;
import myriad.ui.builder.Places;
import org.eclipse.core.resources.IFile;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;

/** Synchronises the selection between a Sirius diagram and the text editor. */
record Selections(IWorkbenchPage page, DrawnFile file) implements ISelectionListener {
  @Override
  public void selectionChanged(IWorkbenchPart part, ISelection selection) {
    if (selection instanceof ITextSelection caret && texts().anyMatch(text -> text == part)) {
      editors().filter(this::isDrawing).forEach(drawing -> selectAt(drawing, caret.getOffset()));
    } else if (part instanceof IEditorPart editor && isDrawing(editor)) {
      SiriusSession.editors().call("getSelection", editor).listOf(EObject.class).stream()
          .filter(SiriusSession::isLive)
          .map(Feature.TARGET::of)
          .findFirst()
          .ifPresent(item -> selectInText(new ModelElement(item)));
    }
  }

  private void selectAt(IEditorPart editor, int caret) {
    EObject diagram = SiriusSession.diagramIn(editor).orElseThrow();
    Optional<Part> part =
        new ModelElement(Feature.TARGET.of(diagram)).sketch().partAt(file.sheet().file(), caret);
    Streams.stream(diagram.eAllContents())
        .filter(SiriusSession::isLive)
        .filter(
            element ->
                part.filter(new ModelElement(Feature.TARGET.of(element)).written()::contains)
                    .isPresent())
        .findFirst()
        .ifPresent(
            element -> SiriusSession.editors().call("selectAndReveal", editor, List.of(element)));
  }

  private void selectInText(ModelElement shape) {
    shape.written().stream()
        .map(part -> shape.sketch().places().get(part).get(0))
        .filter(span -> Proof.fileOf(span).equals(file.sheet().file()))
        .findFirst()
        .ifPresent(
            span -> texts().forEach(text -> text.selectAndReveal(span.offset(), span.length())));
  }

  private boolean isDrawing(IEditorPart editor) {
    return SiriusSession.diagramIn(editor)
        .filter(diagram -> Feature.TARGET.of(diagram).eResource() == file)
        .isPresent();
  }

  /** The file's text editors, unless they have another text, in which offsets would mislead. */
  private Stream<ITextEditor> texts() {
    return editors()
        .filter(editor -> file.file().equals(editor.getEditorInput().getAdapter(IFile.class)))
        .flatMap(editor -> editor instanceof ITextEditor text ? Stream.of(text) : Stream.empty())
        .filter(text -> Places.documentOf(text).get().equals(file.sheet().text()));
  }

  private Stream<IEditorPart> editors() {
    return Stream.of(page.getEditorReferences())
        .flatMap(each -> Stream.ofNullable(each.getEditor(false)));
  }
}
