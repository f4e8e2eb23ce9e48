package myriad.ui.editor;

import java.nio.file.Path;
import java.util.List;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Region;
import myriad.ui.widgets.Icons;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IWorkbenchPage;

/**
 * The quick assist processor. It offers the fixes at the caret, or else those anywhere on its line.
 */
record QuickFixes(EditedFile edited) implements IQuickAssistProcessor {

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    Region selection = edited.selection();
    Region line = DocumentLines.at(edited.document(), selection.start());
    return edited
        .file()
        .flatMap(
            file ->
                BackgroundQuery.within(
                    BackgroundQuery.PATIENCE, it -> fixes(it, file, selection, line)))
        .orElse(List.of())
        .stream()
        .map(fix -> new Offer(edited.page(), fix))
        .toArray(ICompletionProposal[]::new);
  }

  private static List<Fix> fixes(EditingService service, Path file, Region caret, Region line) {
    List<Fix> here = service.fixes(file, caret);
    return here.isEmpty() ? service.fixes(file, line) : here;
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return true;
  }

  /** Called while the ruler is painted, which must not wait for an analysis. */
  @Override
  public boolean canFix(Annotation annotation) {
    return false;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }

  private record Offer(IWorkbenchPage page, Fix fix) implements ICompletionProposal {
    @Override
    public void apply(IDocument document) {
      TextEdits.apply(page, fix.edits());
    }

    @Override
    public String getDisplayString() {
      return fix.title();
    }

    @Override
    public Image getImage() {
      return Icons.fix();
    }

    @Override
    public Point getSelection(IDocument document) {
      return null;
    }

    @Override
    public String getAdditionalProposalInfo() {
      return null;
    }

    @Override
    public IContextInformation getContextInformation() {
      return null;
    }
  }
}
