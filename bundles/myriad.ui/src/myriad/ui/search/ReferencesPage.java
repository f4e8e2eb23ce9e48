package myriad.ui.search;

import java.util.Comparator;
import myriad.ui.builder.Places;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;

/** Lists the lines that mention a name, file by file. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
  private static final Comparator<MentionLine> ORDER =
      Comparator.comparing(MentionLine::file).thenComparingInt(MentionLine::line);

  public ReferencesPage() {
    super(FLAG_LAYOUT_FLAT);
  }

  @Override
  protected void configureTableViewer(TableViewer viewer) {
    IStructuredContentProvider mentions = input -> ((ReferenceResult) input).getElements();
    viewer.setContentProvider(mentions);
    viewer.setLabelProvider(ColumnLabelProvider.createTextProvider(it -> label((MentionLine) it)));
    viewer.setComparator(
        new ViewerComparator() {
          @Override
          public int compare(Viewer table, Object one, Object other) {
            return ORDER.compare((MentionLine) one, (MentionLine) other);
          }
        });
  }

  @Override
  protected void configureTreeViewer(TreeViewer viewer) {
    throw new IllegalStateException("this page has only a flat layout");
  }

  @Override
  protected void elementsChanged(Object[] mentions) {
    getViewer().refresh();
  }

  @Override
  protected void clear() {
    getViewer().refresh();
  }

  @Override
  protected void showMatch(Match match, int offset, int length, boolean activate) {
    Places.open(getSite().getPage(), ((MentionLine) match.getElement()).file(), activate)
        .ifPresent(editor -> editor.selectAndReveal(offset, length));
  }

  private static String label(MentionLine mention) {
    return mention.file().getFileName() + ":" + mention.line() + ":   " + mention.text();
  }
}
