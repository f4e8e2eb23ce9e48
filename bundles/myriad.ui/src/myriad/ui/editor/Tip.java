package myriad.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The information control of hovers and proposals. It shows plain text, not HTML. */
final class Tip extends AbstractInformationControl implements IInformationControlExtension2 {
  private static final int MARGIN = 6;

  /**
   * What a pop-up shows, from top to bottom.
   *
   * @param code shown in the editor's font, unless it is empty
   */
  record Content(List<String> problems, String code, List<String> paragraphs) {
    @Override
    public String toString() {
      List<String> parts = new ArrayList<>(problems);
      parts.add(code);
      parts.addAll(paragraphs);
      parts.removeIf(String::isEmpty);
      return String.join("\n", parts);
    }
  }

  private StyledText text;

  Tip(Shell parent) {
    super(parent, false);
    create();
  }

  @Override
  protected void createContent(Composite parent) {
    text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.BORDER);
    text.setFont(JFaceResources.getDialogFont());
    text.setForeground(JFaceColors.getInformationViewerForegroundColor(parent.getDisplay()));
    text.setBackground(JFaceColors.getInformationViewerBackgroundColor(parent.getDisplay()));
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setLineSpacing(2);
  }

  @Override
  public void setInput(Object input) {
    text.setText(input.toString());
    if (input instanceof Content content && !content.code().isEmpty()) {
      int start = content.problems().stream().mapToInt(problem -> problem.length() + 1).sum();
      StyleRange code = new StyleRange(start, content.code().length(), null, null);
      code.font = JFaceResources.getTextFont();
      text.setStyleRange(code);
    }
  }

  @Override
  public boolean hasContents() {
    return text.getCharCount() > 0;
  }

  @Override
  public Point computeSizeHint() {
    Point natural = text.computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
    Point limit = getSizeConstraints();
    Rectangle trim = computeTrim();
    Point size =
        limit != null && natural.x + trim.width > limit.x
            ? text.computeSize(limit.x - trim.width - 2 * MARGIN, SWT.DEFAULT, true)
            : natural;
    return new Point(size.x + trim.width, size.y + trim.height);
  }

  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return Tip::new;
  }
}
