package myriad.ui.drawing;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.edit.Kind;
import myriad.ui.builder.Sources;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.jface.fieldassist.ContentProposal;
import org.eclipse.jface.fieldassist.ContentProposalAdapter;
import org.eclipse.jface.fieldassist.IContentProposal;
import org.eclipse.jface.fieldassist.TextContentAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/**
 * Content assist in a formula field, as the text editor would give it where the formula will stand.
 */
final class FormulaCompletion {
  /** A placeholder name for the formula. */
  private static final String HOLE = "formulaToComplete";

  private final ContentProposalAdapter adapter;

  /** The function gives the sheet that some text in the field would lead to. */
  FormulaCompletion(Text field, Function<String, Optional<Sheet>> written) {
    adapter =
        new ContentProposalAdapter(
            field,
            new TextContentAdapter(),
            (typed, caret) ->
                written.apply(HOLE).stream()
                    .flatMap(sheet -> proposals(sheet, typed, caret))
                    .toArray(IContentProposal[]::new),
            KeyStroke.getInstance(SWT.CTRL, ' '),
            new char[] {'@', '.'});
    adapter.setProposalAcceptanceStyle(ContentProposalAdapter.PROPOSAL_REPLACE);
  }

  /** While the proposal pop-up is open, it gets Enter and Escape. */
  boolean isOpen() {
    return adapter.isProposalPopupOpen();
  }

  private static Stream<IContentProposal> proposals(Sheet sheet, String typed, int caret) {
    int start = sheet.text().indexOf(HOLE);
    return Sources.get()
        .editing()
        .complete(sheet.file(), sheet.text().replace(HOLE, typed), start + caret)
        .stream()
        .filter(it -> it.kind() != Kind.TEMPLATE && it.replaced().start() >= start)
        .map(
            it -> {
              String before = typed.substring(0, it.replaced().start() - start) + it.text();
              return new ContentProposal(
                  before + typed.substring(caret),
                  (it.label() + "  " + it.detail()).strip(),
                  it.documentation().isEmpty() ? null : it.documentation(),
                  before.length());
            });
  }
}
