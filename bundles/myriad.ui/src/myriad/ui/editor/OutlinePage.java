package myriad.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.ide.edit.OutlineEntry;
import myriad.ui.widgets.Icons;
import myriad.ui.widgets.StableTree;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** The editor's page in the Outline view, and its quick outline. */
final class OutlinePage {
  private final EditedFile edited;
  private List<OutlineEntry> entries = List.of();

  /** Present while the Outline view shows this editor's page. */
  private Optional<StableTree<OutlineEntry>> tree = Optional.empty();

  OutlinePage(EditedFile edited) {
    this.edited = edited;
  }

  IContentOutlinePage page() {
    return new Page();
  }

  void show(List<OutlineEntry> analysed) {
    if (!analysed.equals(entries)) {
      entries = analysed;
      tree.ifPresent(shown -> shown.show(entries));
      followCaret();
    }
  }

  void followCaret() {
    int caret = edited.selection().start();
    tree.ifPresent(shown -> shown.select(entry -> entry.whole().touches(caret)));
  }

  /** Lets the user pick a part by typing its name. */
  void choose() {
    ElementListSelectionDialog dialog =
        new ElementListSelectionDialog(
            edited.page().getWorkbenchWindow().getShell(),
            LabelProvider.createTextImageProvider(
                entry -> label((OutlineEntry) entry).getString(),
                entry -> Icons.of(((OutlineEntry) entry).kind())));
    dialog.setTitle("Quick Outline");
    dialog.setMessage("Go to:");
    dialog.setHelpAvailable(false);
    dialog.setElements(flat(entries).toArray());
    if (dialog.open() == Window.OK) {
      edited.select(((OutlineEntry) dialog.getFirstResult()).selection());
    }
  }

  private static Stream<OutlineEntry> flat(List<OutlineEntry> level) {
    return level.stream().flatMap(entry -> Stream.concat(Stream.of(entry), flat(entry.children())));
  }

  private static StyledString label(OutlineEntry entry) {
    String detail = entry.detail().isEmpty() ? "" : "  " + entry.detail();
    return new StyledString(entry.name()).append(detail, StyledString.QUALIFIER_STYLER);
  }

  private final class Page extends ContentOutlinePage {
    @Override
    public void createControl(Composite parent) {
      super.createControl(parent);
      StableTree<OutlineEntry> rows =
          new StableTree<>(
              getTreeViewer(), OutlineEntry.class, OutlineEntry::name, OutlineEntry::children);
      getTreeViewer().setLabelProvider(new DelegatingStyledCellLabelProvider(new Labels(rows)));
      // Unlike the viewer, the widget fires no event when the selection only follows the caret.
      getControl()
          .addListener(
              SWT.Selection,
              event -> rows.selected().map(OutlineEntry::selection).ifPresent(edited::select));
      getControl().addDisposeListener(event -> tree = tree.filter(shown -> shown != rows));
      tree = Optional.of(rows);
      rows.show(entries);
      followCaret();
    }
  }

  private static final class Labels extends LabelProvider implements IStyledLabelProvider {
    private final StableTree<OutlineEntry> rows;

    Labels(StableTree<OutlineEntry> rows) {
      this.rows = rows;
    }

    @Override
    public StyledString getStyledText(Object element) {
      return label(rows.valueOf(element));
    }

    @Override
    public Image getImage(Object element) {
      return Icons.of(rows.valueOf(element).kind());
    }
  }
}
