package myriad.ui.countermodel;

import java.util.ArrayList;
import java.util.List;
import myriad.ui.builder.Places;
import myriad.ui.builder.ProofFailure;
import myriad.ui.builder.Simulations;
import myriad.ui.picture.PictureTools;
import myriad.ui.widgets.Tool;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.PageBook;
import org.eclipse.ui.part.ViewPart;

/** The Counter-Model view: shows one failure, and reveals each of its steps in the editor. */
public final class CounterModelView extends ViewPart implements ProofFailure.Viewer {
  private static final String HINT =
      """
      When a proof fails, this view shows why.

      Click a failure's marker in the editor's margin, or open it in the Problems or Proofs view. \
      You will see the heap and the threads before and after the step, and the part of the claim that broke.""";

  private static final int HINT_WIDTH = 520;

  private final List<IAction> pictureTools = new ArrayList<>();
  private final List<IAction> stepTools = new ArrayList<>();
  private PageBook book;
  private FailureBrowser browser;

  @Override
  public void createPartControl(Composite parent) {
    book = new PageBook(parent, SWT.NONE);
    browser = new FailureBrowser(book, this::stepped);
    book.showPage(hint(book, HINT));
    for (StepCommand move : StepCommand.values()) {
      stepTools.add(new Tool(move.title(), move.icon(), () -> browser.move(move)));
    }
    pictureTools.addAll(PictureTools.install(browser.canvas(), "counter-model"));
    IToolBarManager bar = getViewSite().getActionBars().getToolBarManager();
    IAction simulate =
        new Tool(
            "Simulate from Here",
            "simulate",
            () ->
                Simulations.get()
                    .start(
                        getSite().getPage(),
                        browser.finding(),
                        browser.walk().orElseThrow().index()));
    bar.add(simulate);
    stepTools.forEach(bar::add);
    bar.add(new Separator());
    pictureTools.forEach(bar::add);
    pictureTools.add(simulate);
    enableTools();
  }

  /** The page of a view that has nothing to show yet. */
  static Composite hint(PageBook book, String text) {
    Composite centre = new Composite(book, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(centre);
    Label label = new Label(centre, SWT.WRAP | SWT.CENTER);
    label.setText(text);
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.CENTER)
        .grab(true, true)
        .hint(HINT_WIDTH, SWT.DEFAULT)
        .applyTo(label);
    return centre;
  }

  @Override
  public void show(ProofFailure finding) {
    browser.show(finding);
    book.showPage(browser.control());
    enableTools();
  }

  @Override
  public void setFocus() {
    if (browser.walk().isEmpty() || !browser.canvas().setFocus()) {
      book.setFocus();
    }
  }

  private void stepped() {
    enableTools();
    // Bringing up the editor would take the window away from this view.
    browser
        .walk()
        .flatMap(Walk::place)
        .filter(span -> !getSite().getPage().isPageZoomed())
        .ifPresent(
            span -> Places.reveal(getSite().getPage(), browser.finding().proof(), span, false));
  }

  private void enableTools() {
    pictureTools.forEach(tool -> tool.setEnabled(browser.walk().isPresent()));
    for (StepCommand move : StepCommand.values()) {
      stepTools.get(move.ordinal()).setEnabled(browser.canMove(move));
    }
  }
}
