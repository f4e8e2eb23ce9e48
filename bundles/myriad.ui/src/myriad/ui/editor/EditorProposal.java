package myriad.ui.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import myriad.lang.ide.edit.Completion;
import myriad.lang.ide.edit.Region;
import myriad.ui.widgets.Icons;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;

/** A content assist proposal. If it has placeholders, applying it enters linked mode. */
final class EditorProposal
    implements ICompletionProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {
  private final Completion completion;
  private final ITextViewer viewer;
  private final int askedAt;
  private Point selection;

  EditorProposal(Completion completion, ITextViewer viewer, int askedAt) {
    this.completion = completion;
    this.viewer = viewer;
    this.askedAt = askedAt;
  }

  /** Whether it still fits, now that more has been typed. */
  @Override
  public boolean validate(IDocument document, int offset, DocumentEvent event) {
    int start = completion.replaced().start();
    if (offset == askedAt || offset < start || offset > document.getLength()) {
      return offset == askedAt;
    }
    String typed = DocumentLines.text(document, new Region(start, offset)).toLowerCase(Locale.ROOT);
    return completion.label().toLowerCase(Locale.ROOT).startsWith(typed)
        || completion.text().toLowerCase(Locale.ROOT).startsWith(typed);
  }

  @Override
  public void apply(IDocument document) {
    apply(viewer, '\0', 0, askedAt);
  }

  @Override
  public void apply(ITextViewer target, char trigger, int modifiers, int caret) {
    IDocument document = viewer.getDocument();
    int start = completion.replaced().start();
    String lineBreak =
        TextUtilities.getDefaultLineDelimiter(document) + DocumentLines.indentAt(document, start);
    String text = completion.text().replace("\n", lineBreak);
    try {
      document.replace(start, caret - start, text);
      selection = new Point(start + text.length(), 0);
      if (!completion.placeholders().isEmpty()) {
        link(start, lineBreak, start + text.length());
      }
    } catch (BadLocationException e) {
      ILog.of(EditorProposal.class).error("A completion does not fit its text", e);
    }
  }

  private void link(int start, String lineBreak, int end) throws BadLocationException {
    String text = completion.text();
    List<Region> placeholders = completion.placeholders();
    Map<Object, LinkedPositionGroup> groups = new LinkedHashMap<>();
    for (Region part : placeholders) {
      String content = text.substring(part.start(), part.end());
      int at = start + text.substring(0, part.start()).replace("\n", lineBreak).length();
      LinkedPositionGroup group =
          groups.computeIfAbsent(
              content.isEmpty() ? part : content, key -> new LinkedPositionGroup());
      int stop = group.isEmpty() ? placeholders.indexOf(part) : LinkedPositionGroup.NO_STOP;
      group.addPosition(new LinkedPosition(viewer.getDocument(), at, part.length(), stop));
    }
    LinkedModeModel model = new LinkedModeModel();
    for (LinkedPositionGroup group : groups.values()) {
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI mode = new EditorLinkedModeUI(model, viewer);
    mode.setExitPosition(viewer, end, 0, Integer.MAX_VALUE);
    mode.enter();
    selection =
        new Point(mode.getSelectedRegion().getOffset(), mode.getSelectedRegion().getLength());
  }

  @Override
  public Point getSelection(IDocument document) {
    return selection;
  }

  @Override
  public StyledString getStyledDisplayString() {
    String detail = completion.detail().isEmpty() ? "" : "  " + completion.detail();
    return new StyledString(completion.label()).append(detail, StyledString.QUALIFIER_STYLER);
  }

  @Override
  public String getDisplayString() {
    return getStyledDisplayString().getString();
  }

  @Override
  public String getAdditionalProposalInfo() {
    return completion.documentation().isEmpty() ? null : completion.documentation();
  }

  @Override
  public Image getImage() {
    return Icons.of(completion.kind());
  }

  @Override
  public IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer target, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer target) {}
}
